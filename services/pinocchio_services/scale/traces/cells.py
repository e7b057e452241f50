"""The cells of a trace's rows, however a spreadsheet or a locale has spelt them."""

import csv
import re
from math import isfinite

SEPARATORS = "\t;|, "
"""In order of trust: a comma may be a decimal mark, and a space mere padding."""

_SPELLINGS = str.maketrans("−", "-", "'’ \xa0\u202f\ufeff")
_PLAIN = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.IGNORECASE)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*")


def split(line: str, separator: str) -> list[str]:
    if separator == " ":
        return [cell.strip('"') for cell in line.split()]
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


def decimal_mark(cell: str) -> str:
    """The last point or comma in a number, or "" if it has neither."""
    place = max(cell.rfind("."), cell.rfind(","))
    return cell[place] if place >= 0 else ""


def number(cell: str) -> float | None:
    """A finite number with either decimal mark. Where both marks appear, the first groups thousands."""
    text = cell.translate(_SPELLINGS)
    if mark := decimal_mark(text):
        whole, _, fraction = text.rpartition(mark)
        if mark not in whole and _GROUPED.fullmatch(whole):
            whole = re.sub("[.,]", "", whole)
        text = f"{whole}.{fraction}"
    return float(text) if _PLAIN.fullmatch(text) and isfinite(float(text)) else None


def whole_number(cell: str, decimal: str) -> int | None:
    """An integer. `decimal` is the mark that the row's time uses, which settles what 131.000 means."""
    text = cell.translate(_SPELLINGS)
    grouped = _GROUPED.fullmatch(text)
    if grouped and grouped[1] != decimal:
        return int(text.replace(grouped[1], ""))
    value = number(text)
    return int(value) if value is not None and value.is_integer() else None
