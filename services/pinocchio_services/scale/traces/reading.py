"""Reads a trace as people save it, one row at a time."""

import io
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from math import inf
from pathlib import Path
from typing import NamedTuple

from pinocchio_firmware.scale.verdicts import Calibration
from pinocchio_services.errors import BadInput
from pinocchio_services.inputs.text import encoding_of
from pinocchio_services.scale.traces import cells

LINE_BYTES = 4096
CHUNK_CHARS = 16384
HEADER_LINES = 200
STEP_BACK_S = 1.0
TIME_LIMIT_S = 1e11
COUNTS_LIMIT = 1 << 23
SETTING_RANGES = {
    "counts_per_gram": (1e-3, 1e7),
    "block_grams": (1e-2, 1e4),
    "zero_counts": (0, COUNTS_LIMIT),
}
"""The least and greatest size of each. Only a block's weight must also be positive."""

_PADDING = cells.SEPARATORS + '"\r\n\xa0\ufeff\x1a'
_NOTE = re.compile(r"#\s*([^:=]+?)\s*[:=](.*)")
_SETTING = re.compile(r"#?\s*(counts.per.gram|block.grams|zero.counts)\b[\s\":=;,|]*(.*)", re.IGNORECASE)
_NO_SAMPLE = re.compile(r"#(?![A-Z/0]+[!?]|N/[AV]|##)|#+$|[(\[]?s(ec|econds)?[)\]]?([\t;|,]\D*)?$")
"""A comment or a row of units, but not a spreadsheet's #N/A or #VALUE!."""
_OTHER_UNIT = re.compile(r"(t|time|timestamp)?[ _(\[]*(ms|us|µs|ns|millis)[)\]\"]*[\t;|,]", re.IGNORECASE)
_TIME_NAMES = {"times", "time", "t", "seconds"}
_COUNTS_NAMES = {"counts", "count"}


class Columns(NamedTuple):
    separator: str
    time: int
    counts: int
    width: int


class Trace:
    """An open trace. Iterating gives each `(t, counts)` once; a bad row raises `BadInput` when reached."""

    def __init__(self, name: Path | str, file: io.BufferedReader, given: dict[str, float | None]) -> None:
        self.name = name
        self.notes: dict[str, str] = {}
        self.size_bytes = os.fstat(file.fileno()).st_size
        self._file = file
        self._number = 0
        """The last line read."""
        self._latest = -inf
        self._first_rows: list[tuple[int, str]] = []
        self._settings: dict[str, tuple[str, int | None]] = {}
        with self._reading():
            self._text = io.TextIOWrapper(file, encoding_of(file.peek(4)), errors="replace")
        self._columns, self.header_end = self._read_header()
        self._settings |= {key: (repr(value), None) for key, value in given.items() if value is not None}

    @property
    def calibration(self) -> Calibration:
        zero = self._setting("zero_counts") if "zero_counts" in self._settings else None
        return Calibration(self._setting("counts_per_gram"), self._setting("block_grams"), zero)

    @property
    def bytes_read(self) -> int:
        return self._file.tell() if self._file.seekable() else 0

    def __iter__(self) -> Iterator[tuple[float, int]]:
        return chain.from_iterable(self._read_chunks())

    def _read_chunks(self) -> Iterator[Iterable[tuple[float, int]]]:
        yield self._read_rows(self._first_rows)
        separator, time_at, _, width = self._columns
        plain = re.compile(rf"(?:\d{{1,10}}(?:\.\d{{1,20}})?{re.escape(separator)}-?\d{{1,7}}\n)*+")
        while chunk := self._read_text(CHUNK_CHARS):
            first = self._number + 1
            self._number += chunk.count("\n")
            # Nearly every row is two plain numbers in order, and those are read far faster in bulk.
            if (time_at, width) == (0, 2) and plain.fullmatch(chunk):
                numbers = chunk.replace(separator, " ").split()
                times, counts = list(map(float, numbers[::2])), list(map(int, numbers[1::2]))
                fits = min(counts) >= -COUNTS_LIMIT and max(counts) < COUNTS_LIMIT
                if fits and self._latest <= times[0] and times == sorted(times):
                    self._latest = times[-1]
                    yield zip(times, counts, strict=True)
                    continue
            yield self._read_rows(enumerate(chunk.split("\n"), first))

    def _read_rows(self, lines: Iterable[tuple[int, str]]) -> Iterator[tuple[float, int]]:
        for number, line in lines:
            self._check_length(line, number)
            if not (sample := self._read_row(line, number)):
                continue
            t, counts = sample
            if not -COUNTS_LIMIT <= counts < COUNTS_LIMIT:
                raise BadInput(f"counts of {counts!s:.40} do not fit a signed 24-bit word", self.name, number)
            if self._latest - t > STEP_BACK_S:
                cause = f"time runs back from {self._latest:.13g} s to {t:.13g} s, by over {STEP_BACK_S:g} s"
                raise BadInput(cause, self.name, number)
            self._latest = max(self._latest, t)
            yield sample

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise BadInput(f"cannot be read: {error.strerror}", self.name, self._number + 1) from error

    def _read_text(self, at_least: int) -> str:
        """Read on to the end of a line, or just far enough to know that the line is too long."""
        with self._reading():
            return self._text.read(at_least) + self._text.readline(LINE_BYTES + 1)

    def _check_length(self, line: str, number: int) -> None:
        if len(line.rstrip("\n").encode()) > LINE_BYTES:
            raise BadInput("the line is over 4 KiB long, so this is no trace", self.name, number)

    def _read_header(self) -> tuple[Columns, int]:
        """Read up to the column names or, where there are none, up to the first sample."""
        number = seen = 0
        unread: tuple[int, str] | None = None
        while line := self._read_text(0):
            number = self._number = number + 1
            self._check_length(line, number)
            if not (text := line.strip(_PADDING)):
                continue
            if "\0" in text:
                raise BadInput("this is not text; save the trace as CSV", self.name, number)
            if (seen := seen + 1) > HEADER_LINES:
                break
            if self._read_note(text, number):
                continue
            if columns := _named_columns(line):
                return columns, number
            if columns := _bare_columns(line):
                self._first_rows = [unread, (number, line)] if unread else [(number, line)]
                return columns, number
            if _OTHER_UNIT.match(text):
                raise BadInput("times must be in seconds, under the name time_s", self.name, number)
            if not unread and re.match(r"[-+.,\d]+([,;|\t]|$)", text):
                unread = number, line  # A damaged first row, unless column names follow.
        at = unread[0] if unread else max(number, 1)
        raise BadInput("found no samples; expected rows of two columns, time_s,counts", self.name, at)

    def _read_note(self, text: str, number: int) -> bool:
        if setting := _SETTING.fullmatch(text):
            self._settings[re.sub("[^a-z]", "_", setting[1].lower())] = setting[2], number
        elif note := _NOTE.fullmatch(text):
            self.notes[note[1]] = note[2].strip(_PADDING)
        return bool(setting) or text.startswith("#")

    def _setting(self, key: str) -> float:
        if key not in self._settings:
            flag = "--" + key.replace("_", "-")
            cause = f"no calibration: put a line '# {key}: NUMBER' above this one, or give detect {flag}"
            raise BadInput(cause, self.name, self.header_end)
        text, number = self._settings[key]
        value = cells.number(text.replace('"', ""))
        least, most = SETTING_RANGES[key]
        signed = key != "block_grams"
        if value is None or not least <= (abs(value) if signed else value) <= most:
            wanted = f"a number from {least:g} to {most:.0f}" + (", of either sign" if signed else "")
            raise BadInput(f"{key} must be {wanted}, not {text[:40]!r}", self.name, number)
        return value

    def _read_row(self, line: str, number: int) -> tuple[float, int] | None:
        """None for a row with no sample in it."""
        text = line.strip(_PADDING)
        if not text or _NO_SAMPLE.match(text) or (text[0].isalpha() and _named_columns(line)):
            return None
        separator, time_at, counts_at, width = self._columns
        row = cells.split(line, separator)
        if len(row) <= max(time_at, counts_at) or any(row[width:]):
            cause = f"expected {width} columns parted by {separator!r}, not {text[:40]!r}"
            raise BadInput(cause, self.name, number)
        t = cells.number(row[time_at])
        if t is None or abs(t) >= TIME_LIMIT_S:
            raise BadInput(
                f"time_s must be a number of seconds, not {row[time_at][:40]!r}", self.name, number
            )
        counts = cells.whole_number(row[counts_at], cells.decimal_mark(row[time_at]))
        if counts is None:
            raise BadInput(f"counts must be a whole number, not {row[counts_at][:40]!r}", self.name, number)
        return t, counts


@contextmanager
def open_trace(
    path: Path | str, counts_per_gram: float | None = None, block_grams: float | None = None
) -> Iterator[Trace]:
    """Open a trace and read its header. A value given here wins over the header's."""
    try:
        file = Path(path).open("rb")  # noqa: SIM115 - closed below, where the caller's errors pass unchanged
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}", path) from error
    with file:
        yield Trace(path, file, {"counts_per_gram": counts_per_gram, "block_grams": block_grams})


def _named_columns(line: str) -> Columns | None:
    for separator in cells.SEPARATORS:
        names = [re.sub("[^a-z]", "", cell.lower()) for cell in cells.split(line, separator)]
        time = [at for at, name in enumerate(names) if name in _TIME_NAMES]
        counts = [at for at, name in enumerate(names) if name in _COUNTS_NAMES]
        if time and counts and (separator != " " or len(names) == 2):
            return Columns(separator, time[0], counts[0], len(names))
    return None


def _bare_columns(line: str) -> Columns | None:
    for separator in cells.SEPARATORS:
        row = cells.split(line, separator)
        if len(row) >= 2 and not any(row[2:]) and all(cells.number(cell) is not None for cell in row[:2]):
            return Columns(separator, 0, 1, 2)
    return None
