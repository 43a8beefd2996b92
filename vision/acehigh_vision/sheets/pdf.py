"""Prints the seat sheets."""

import io

import numpy as np
from reportlab.lib import pagesizes
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from acehigh_vision.sheets.layout import CELLS, MARKER_BITS, MARKER_MM, PAGE_MM, PAGES, STRIP_MM, Cell, marker_pattern

PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
_CORNERS = ("top left", "top right", "bottom left", "bottom right")
_HINTS = {"Inspiration": "Turn inspiration cards over here", "More groups": "Groups with no place, in dealing order"}


def seat_sheets(paper: str) -> bytes:
    width, height = pagesizes.landscape(PAPERS[paper])
    output = io.BytesIO()
    canvas = Canvas(output, pagesize=(width, height), invariant=True)
    canvas.setTitle("Ace High seat sheets")
    for page in PAGES:
        canvas.translate((width - PAGE_MM[0] * mm) / 2, (height + PAGE_MM[1] * mm) / 2)
        canvas.scale(mm, mm)
        for cell in CELLS:
            if cell.page == page:
                _draw_cell(canvas, cell)
        canvas.setFillGray(0.45)
        canvas.setFont("Times-Roman", 3.2)
        caption = f"Ace High seat sheet {page + 1} of {len(PAGES)}: {_CORNERS[page]}. Print at actual size."
        canvas.drawCentredString(PAGE_MM[0] / 2, -PAGE_MM[1] - 3.5, caption)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _draw_cell(canvas: Canvas, cell: Cell) -> None:
    """PDF's y runs upward, so the layout's is negated."""
    left, top, width, height = cell.ground
    canvas.setFillGray(0.86)
    canvas.roundRect(left, -top - height, width, height, 5, stroke=0, fill=1)
    canvas.setFillGray(0.5)
    canvas.setFont("Times-Italic", 4.5)
    canvas.drawCentredString(cell.card_centre[0], -cell.card_centre[1], _HINTS.get(cell.title, ""))
    canvas.setFillGray(0)
    bit = MARKER_MM / MARKER_BITS
    for marker, corners in cell.markers.items():
        path = canvas.beginPath()
        for row, column in np.argwhere(marker_pattern(marker) == 0):
            path.rect(corners[0][0] + column * bit, -corners[0][1] - (row + 1) * bit, bit, bit)
        canvas.drawPath(path, stroke=0, fill=1)
    canvas.saveState()
    canvas.translate(cell.origin[0] + STRIP_MM / 2 + 4, -cell.card_centre[1])
    canvas.rotate(90)
    canvas.setFont("Times-Bold", 7 if len(cell.title) > 8 else 10)
    canvas.drawCentredString(0, 0, cell.title)
    canvas.restoreState()
