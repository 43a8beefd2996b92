"""The files that a factory needs, and the guide's pictures."""

import csv
import shutil
from pathlib import Path

from boards.exporter.programs import kicad, run
from boards.exporter.projects import BoardError, Project
from renderer.places import PICTURES

_GERBER_LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.Paste,F.SilkS,B.SilkS,Edge.Cuts"

# KiCad's name for each column, and the name that assemblers look for.
_BOM_COLUMNS = {
    "Reference": "Designator",
    "${QUANTITY}": "Quantity",
    "Value": "Comment",
    "Footprint": "Footprint",
    "Manufacturer": "Manufacturer",
    "MPN": "MPN",
    "Description": "Description",
    "Checked": "Checked",
}
_POSITION_COLUMNS = {"Ref": "Designator", "PosX": "Mid X", "PosY": "Mid Y", "Side": "Layer", "Rot": "Rotation"}

_RENDER_FRAMES = {
    "pi-board": "--width 1200 --height 860 --zoom 1.35",
    "hub": "--width 1600 --height 820 --zoom 1.95",
    "pod": "--width 600 --height 620 --zoom 0.93",
}


def export_factory_files(project: Project, folder: Path, scratch: Path) -> None:
    folder.mkdir(parents=True)
    _export_bom(project, folder / f"{project.name}-bom.csv")
    _export_positions(project, folder / f"{project.name}-positions.csv", scratch)
    _export_gerbers(project, folder / f"{project.name}-gerbers", scratch)
    kicad("sch export pdf --no-background-color --output", folder / f"{project.name}-schematic.pdf", project.schematic)
    _export_assembly_drawing(project, folder / f"{project.name}-assembly.pdf", scratch)


def draw_pictures(project: Project, folder: Path) -> None:
    """Draws the board from above, and the schematic from its PDF among the factory files."""
    schematic = f"{project.name}-schematic"
    run("pdftoppm", "-png", "-singlefile", "-r", "160", folder / f"{schematic}.pdf", PICTURES / schematic)
    kicad(f"pcb render {_RENDER_FRAMES[project.name]} --output", PICTURES / f"{project.name}-top.png", project.layout)


def _export_gerbers(project: Project, archive: Path, scratch: Path) -> None:
    plots = scratch / f"{project.name}-gerbers"
    plots.mkdir()
    options = "--no-x2 --no-netlist --subtract-soldermask --use-drill-file-origin"  # older tools stumble on X2
    kicad(f"pcb export gerbers --layers {_GERBER_LAYERS} {options} --output", plots, project.layout)
    kicad("pcb export drill --drill-origin plot --excellon-separate-th --output", plots, project.layout)
    shutil.make_archive(str(archive), "zip", plots)


def _export_bom(project: Project, target: Path) -> None:
    columns = f"--fields {','.join(_BOM_COLUMNS)} --labels {','.join(_BOM_COLUMNS.values())}"
    options = ["--group-by", "MPN,Value,Footprint", "--ref-range-delimiter", "", "--exclude-dnp"]
    kicad(f"sch export bom {columns}", *options, "--output", target, project.schematic)
    for row in _read_csv(target):
        for field in ("Manufacturer", "MPN", "Checked"):
            if not row[field]:
                raise BoardError(f"{project.name}: fill in the field {field} of {row['Designator']}.")


def _export_positions(project: Project, target: Path, scratch: Path) -> None:
    exported = scratch / "positions.csv"
    kicad("pcb export pos --format csv --units mm --use-drill-file-origin --exclude-dnp -o", exported, project.layout)
    with target.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(_POSITION_COLUMNS.values())
        writer.writerows([row[column] for column in _POSITION_COLUMNS] for row in _read_csv(exported))


def _export_assembly_drawing(project: Project, target: Path, scratch: Path) -> None:
    """Draws where each part goes: the top on one page, and on the next the underside, seen through the board."""
    pages = "--mode-multipage --layers F.Fab,B.Fab --common-layers Edge.Cuts"
    style = "--sketch-pads-on-fab-layers --black-and-white --include-border-title"
    kicad(f"pcb export pdf {pages} {style} --output", scratch, project.layout)
    shutil.move(scratch / f"{project.name}.pdf", target)


def _read_csv(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
