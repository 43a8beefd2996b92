const REFRESH_MS = 350;

// Asks for the next picture only once the last has come, and only while someone is looking.
export function keepFresh(image, wanted = () => true) {
  function refresh() {
    if (document.hidden || !wanted()) return setTimeout(refresh, REFRESH_MS);
    image.src = `/gm/camera.jpg?at=${performance.now()}`;
  }
  image.onload = image.onerror = (event) => {
    image.hidden = event.type === "error";
    setTimeout(refresh, image.hidden ? 2000 : REFRESH_MS);
  };
  refresh();
}
