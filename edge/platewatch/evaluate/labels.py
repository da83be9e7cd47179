"""A labelled folder's index.jsonl. docs/figures.md gives the format."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ValidationError

from platewatch.errors import InputError
from platewatch.geometry import Box

Text = Annotated[str, AfterValidator(lambda text: re.sub("[^A-Z0-9]", "", text.upper()))]


class LabelledPlate(BaseModel):
    text: Text | None = None
    box: Box | None = None


class Pass(BaseModel):
    text: Text
    first_s: float
    last_s: float
    sure: bool = True


class Labels(BaseModel):
    file: str
    plates: list[LabelledPlate] | None = None
    passes: list[Pass] | None = None
    complete: bool = True


def same(a: str | None, b: str | None) -> bool:
    """O and 0 are one: many plates draw them alike."""
    return bool(a and b and a.replace("O", "0") == b.replace("O", "0"))


def read_index(folder: Path) -> list[Labels]:
    path = folder / "index.jsonl"
    try:
        lines = path.read_text("utf-8-sig").splitlines()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text: save it as UTF-8") from None
    rows = []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            rows.append(Labels.model_validate_json(line))
        except ValidationError as error:
            first = error.errors()[0]
            key = ".".join(map(str, first["loc"]))
            raise InputError(f"{path}, line {number}: {key} {first['msg']}") from None
        if (rows[-1].plates is None) == (rows[-1].passes is None):
            raise InputError(f'{path}, line {number}: give either "plates" or "passes"')
    if not rows:
        raise InputError(f"{path}: lists no files")
    return rows
