"""What a board checks before it builds on a journal, in a time that does not grow with the history."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from pinocchio_services.storage.journal import layout
from pinocchio_services.storage.journal.layout import Damaged, Head, Row
from pinocchio_services.storage.journal.reading import (
    NewerFormat,
    Reader,
    connect,
    reading,
    rollback_file,
    telling_damage,
)
from pinocchio_services.storage.store import MOST_IN_MEMORY

WHOLE_BYTES = 1 << 20
"""A file up to this size is checked from end to end."""
NEWEST_EVENTS = 500
"""In a larger one these are, with the game under way. Older pages are never written to again."""


class Found(NamedTuple):
    head: Head
    records: list[Row]
    events: list[Row]
    """From the start of the last game."""
    schema_version: int = len(layout.TABLES)


def examine(path: Path) -> Found | None:
    """None if there is no journal. Raises what `reading` does."""
    if not path.exists():
        return None
    flaw = header_flaw(path)
    whole = path.stat().st_size <= WHOLE_BYTES
    if not rollback_file(path).exists():
        if flaw:
            raise Damaged(flaw)
        return _read(path, whole)
    # A write was cut short, which may explain a flaw. `reading` takes it back in a copy, and so leaves a
    # damaged file as it was found. But a copy takes time and room.
    if flaw:
        return _read(path, whole)
    if whole:
        with suppress(OSError):
            return _read(path, whole)
    with suppress(sqlite3.Error, UnicodeDecodeError), closing(connect(path, "rw")) as database:
        database.execute("PRAGMA user_version")
    return _read(path, whole)


def header_flaw(path: Path) -> str | None:
    """Refuses a newer format from the bytes alone: SQLite may write to a file merely by opening it."""
    with path.open("rb") as file:
        header = file.read(100)
    if not header:
        return "it is empty"
    if len(header) < 100 or not header.startswith(b"SQLite format 3\0"):
        return "it is not a database"
    page_bytes, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    version, application = int.from_bytes(header[60:64]), int.from_bytes(header[68:72])
    if application == layout.APPLICATION_ID and version in layout.NEWER_FORMATS:
        raise NewerFormat(path, version)
    if header[18] > 2:  # SQLite would take this for a file that it may read but never write
        return "its header is garbled"
    return "it is cut short" if path.stat().st_size < page_bytes * pages else None


def examine_all(path: Path) -> None:
    """For a file that nothing is writing to, however large it is. Raises what `reading` does."""
    if flaw := header_flaw(path):
        raise Damaged(flaw)
    with reading(path) as reader, telling_damage():
        if reader.database.execute("SELECT count(*) FROM sqlite_master").fetchone() != (len(layout.TABLES),):
            raise Damaged("it holds more than a journal")
    _read(path, whole=True)


def last_game(reader: Reader) -> tuple[Head, list[Row]]:
    """The head and the records, as of one moment."""
    ask = reader.database.execute
    with telling_damage():
        ask("BEGIN")
        head = reader.head()
        records = [_checked(*row) for row in ask("SELECT id, body, crc FROM records ORDER BY id")]
        ask("COMMIT")
    if [record[0] for record in records] != list(range(head.records)):
        raise Damaged("part of the last game is missing")
    return head, records


def _read(path: Path, whole: bool) -> Found:
    with reading(path) as reader, telling_damage():
        ask = reader.database.execute
        if whole and ask("PRAGMA quick_check(1)").fetchall() != [(b"ok",)]:
            raise Damaged("its pages are garbled")
        head, records = last_game(reader)
        events: list[Row] = []
        newest = "SELECT id, body, crc FROM events ORDER BY id DESC LIMIT ?"
        for row in ask(newest, (-1 if whole else NEWEST_EVENTS,)):
            event = _checked(*row)
            if not events and event[0] != head.seq:
                raise Damaged("its newest events are missing")
            if not events or (len(events) < MOST_IN_MEMORY and not layout.starts_a_game(events[-1])):
                events.append(event)
        return Found(head, records, events[::-1], ask("PRAGMA schema_version").fetchone()[0])


def _checked(number: int, body: object, crc: int) -> Row:
    return number, layout.checked(number, body, crc).decode(), crc
