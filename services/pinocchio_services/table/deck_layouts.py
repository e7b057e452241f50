"""The two ways in which people write a deck: a table with a card a row, or a list with a prompt a line."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pinocchio_services.errors import BadInput

PROMPTS = 4
SEPARATORS = "\t;,|"

_ORDER = re.compile(r"(?:card\s*|no\.?\s*|#)?(\d{1,6})(?:[.,]0+|[.:)])?", re.IGNORECASE | re.ASCII)
_ORDER_COLUMN = re.compile(r"(card|order)?[\s_-]*(order|number|no\.?|#|id|card)", re.IGNORECASE)
_PROMPT_COLUMN = re.compile(r"(prompt|subject|question|topic)s?[\s_-]*\w?", re.IGNORECASE)
_BULLET = re.compile(r"([-*•]|\d[.)])\s+")

Row = tuple[int, list[str]]


class Card(NamedTuple):
    line: int
    order: int | None
    prompts: list[str]


def read_cards(text: str, name: Path | str) -> Iterator[Card]:
    """It is a table if a separator gives most of its rows a card's worth of cells."""
    rows = max((_rows(text, separator) for separator in SEPARATORS), key=_full_rows)
    if any(_is_header(cells) for _, cells in rows) or 2 * _full_rows(rows) >= len(rows) > 0:
        return _table(rows, name)
    return _list(text, name)


def _rows(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [" ".join(cell.split()) for cell in row]) for row in reader]
    except csv.Error:
        return []
    return [(line, cells) for line, cells in rows if any(cells) and not _is_comment(cells)]


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell]


def _full_rows(rows: list[Row]) -> int:
    return sum(len(_filled(cells)) >= PROMPTS for _, cells in rows)


def _is_comment(cells: list[str]) -> bool:
    return cells[0].startswith("# ") or (cells[0].startswith("sep=") and len(_filled(cells)) == 1)


def _is_header(cells: list[str]) -> bool:
    return sum(bool(_PROMPT_COLUMN.fullmatch(cell)) for cell in cells) > 1


def _order(cell: str) -> int | None:
    return int(number[1]) if (number := _ORDER.fullmatch(cell)) else None


def _table(rows: list[Row], name: Path | str) -> Iterator[Card]:
    start = next((index for index, (_, cells) in enumerate(rows) if _is_header(cells)), None)
    if start is None:
        start = next(index for index, (_, cells) in enumerate(rows) if len(_filled(cells)) > 2)
        yield from (_bare_card(line, _filled(cells)) for line, cells in rows[start:])
        return
    header = rows[start][1]
    prompt_columns = [index for index, cell in enumerate(header) if _PROMPT_COLUMN.fullmatch(cell)]
    prompt_columns.sort(key=lambda index: header[index].lower())
    order_column = next((index for index, cell in enumerate(header) if _ORDER_COLUMN.fullmatch(cell)), None)
    for line, cells in rows[start + 1 :]:
        if _is_header(cells):
            continue
        if any(cells[len(header) :]):
            raise BadInput("more cells than columns; put a prompt that has a comma in quotes", name, line)
        cells += [""] * len(header)
        order = "" if order_column is None else cells[order_column]
        if order and _order(order) is None:
            raise BadInput(f"the order must be a whole number, not {order[:40]!r}", name, line)
        yield Card(line, _order(order), _filled([cells[index] for index in prompt_columns]))


def _bare_card(line: int, cells: list[str]) -> Card:
    if (order := _order(cells[0])) is not None:
        return Card(line, order, cells[1:])
    if (order := _order(cells[-1])) is not None:
        return Card(line, order, cells[:-1])
    return Card(line, None, cells)


def _list(text: str, name: Path | str) -> Iterator[Card]:
    lines = [(number, _plain(line)) for number, line in enumerate(text.split("\n"), 1)]
    lines = [(number, line) for number, line in lines if line and not _is_comment([line])]
    starts = [index for index, (_, line) in enumerate(lines) if _order(line) is not None]
    if starts:  # whatever stands above the first number is a title
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
            number, order = lines[start]
            yield Card(number, _order(order), [line for _, line in lines[start + 1 : end]])
        return
    title = len(lines) % PROMPTS
    if title and (len(lines) == title or lines[title][0] == lines[title - 1][0] + 1):
        cause = (
            f"a card is a row of {PROMPTS} prompts, or {PROMPTS} lines, and the lines here come to "
            f"{len(lines)}. A title needs an empty line below it."
        )
        raise BadInput(cause, name, lines[-1][0])
    for start in range(title, len(lines), PROMPTS):
        yield Card(lines[start][0], None, [line for _, line in lines[start : start + PROMPTS]])


def _plain(line: str) -> str:
    """Without a list's bullet, or the quotes and empty cells that a spreadsheet adds to one column."""
    line = " ".join(line.strip(SEPARATORS + " ").split())
    if len(line) > 1 and line[0] == line[-1] == '"':
        line = line[1:-1].replace('""', '"')
    return line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
