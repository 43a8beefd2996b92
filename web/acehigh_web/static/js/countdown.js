// Calls draw with the share and the whole seconds left, each frame, while the node is on the page.
export function countDown(node, readyWindow, draw) {
  function tick() {
    const left = Math.max(0, Math.min(readyWindow.length_ms, readyWindow.ends - performance.now()));
    draw(left / readyWindow.length_ms, Math.max(1, Math.ceil(left / 1000)));
    if (left > 0) requestAnimationFrame(() => node.isConnected && tick());
  }
  tick();
  return node;
}
