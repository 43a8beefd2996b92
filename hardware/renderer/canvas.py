"""Just enough SVG for drawings to scale."""

from html import escape

Point = tuple[float, float]

INK = "#1c2230"
FAINT = "#8a93a3"
RED = "#d0312d"
BLUE = "#1f66c1"
GREEN = "#238b45"
ORANGE = "#e8820c"
PURPLE = "#8146b5"


class Canvas:
    def __init__(self, corner: Point, size: Point, px_per_unit: float) -> None:
        self._corner, self._size, self._px_per_unit = corner, size, px_per_unit
        self._hairline = 1.2 / px_per_unit
        self._shapes: list[str] = []
        # Without a background, a dark page would swallow the lettering.
        self.box(corner, size, "white", "none")

    def box(self, corner: Point, size: Point, fill: str, edge: str = INK, radius: float = 0) -> None:
        self._shapes.append(
            f'<rect x="{corner[0]:g}" y="{corner[1]:g}" width="{size[0]:g}" height="{size[1]:g}" rx="{radius:g}" '
            f'fill="{fill}" stroke="{edge}"/>'
        )

    def disc(self, centre: Point, radius: float, fill: str, edge: str = INK) -> None:
        self._shapes.append(
            f'<circle cx="{centre[0]:g}" cy="{centre[1]:g}" r="{radius:g}" fill="{fill}" stroke="{edge}"/>'
        )

    def line(self, points: list[Point], colour: str = INK, width: float = 0, dash: float = 0) -> None:
        dashes = f' stroke-dasharray="{dash:g}" stroke-linecap="butt"' if dash else ""
        self._shapes.append(
            f'<polyline points="{_listed(points)}" fill="none" stroke="{colour}" '
            f'stroke-width="{width or self._hairline:g}"{dashes}/>'
        )

    def wire(self, points: list[Point], colour: str, width: float) -> None:
        """Draws a wire with a white edge, which shows which is on top where two cross."""
        self.line(points, "white", width * 1.6)
        self.line(points, colour, width)
        for end in (points[0], points[-1]):
            self.disc(end, width * 1.1, colour, "none")

    def area(self, points: list[Point], fill: str, edge: str = "none") -> None:
        self._shapes.append(f'<polygon points="{_listed(points)}" fill="{fill}" stroke="{edge}"/>')

    def text(
        self, at: Point, words: str, size_px: float = 14, colour: str = INK, anchor: str = "middle", turn: float = 0
    ) -> None:
        """Writes one line, with the middle of its height at `at`."""
        self._shapes.append(
            f'<text transform="translate({at[0]:g} {at[1]:g}) rotate({turn:g}) scale({1 / self._px_per_unit:g})" '
            f'y="{size_px * 0.35:g}" font-size="{size_px:g}" fill="{colour}" text-anchor="{anchor}">'
            f"{escape(words)}</text>"
        )

    def svg(self) -> str:
        width, height = self._size
        head = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * self._px_per_unit:g}" '
            f'height="{height * self._px_per_unit:g}" viewBox="{self._corner[0]:g} {self._corner[1]:g} {width:g} '
            f'{height:g}" font-family="Liberation Sans, Arial, sans-serif" stroke-width="{self._hairline:g}" '
            'stroke-linecap="round" stroke-linejoin="round">'
        )
        return "\n".join([head, *self._shapes, "</svg>", ""])


def _listed(points: list[Point]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)
