"""Reads the `labels.jsonl` that says what a folder's photos or videos show."""

from pathlib import Path
from typing import TypeVar

import click
from pydantic import BaseModel, ValidationError

from acehigh_game.errors import AceHighError, first_fault

_Label = TypeVar("_Label", bound=BaseModel)


def read_labels(folder: Path, kind: type[_Label]) -> list[_Label]:
    """Returns a label for each line that is not blank."""
    path, labels = folder / "labels.jsonl", []
    try:
        lines = path.read_text("utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise click.ClickException(f"{path} cannot be read as UTF-8 text: {error}") from None
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                labels.append(kind.model_validate_json(line))
        except ValidationError as invalid:
            if invalid.errors()[0]["type"] in ("json_invalid", "model_type"):
                raise click.ClickException(f"Line {number} of {path} is not one whole JSON object.") from None
            raise click.ClickException(first_fault(invalid, f"Line {number} of {path}")) from None
        except AceHighError as error:
            raise click.ClickException(f"Line {number} of {path}: {error}") from None
    return labels
