"""Text in and out: small files, however an editor saved them, and lines of JSON."""

import codecs
import unicodedata
from pathlib import Path

from msgspec import json

from pinocchio_services.errors import BadInput

TEXT_DIRECTION = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))


def encoding_of(start: bytes) -> str:
    """From a file's first bytes. Windows editors write UTF-16, with or without a byte order mark."""
    if start.startswith(codecs.BOM_UTF16_LE) or start[1:2] == b"\0":
        return "utf-16-le"
    if start.startswith((codecs.BOM_UTF16_BE, b"\0")):
        return "utf-16-be"
    return "utf-8"


def decode(content: bytes, name: Path | str) -> str:
    """The text, with no byte order mark and with plain line ends."""
    try:
        text = content.decode(encoding_of(content[:2]))
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")
    text = text.removeprefix("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise BadInput("this is not a text file", name, text.count("\n", 0, text.index("\0")) + 1)
    return text


def read_text(path: Path, limit_kib: int) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(limit_kib * 1024 + 1)
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}", path) from error
    if len(content) > limit_kib * 1024:
        raise BadInput(f"the file is over the limit of {limit_kib} KiB", path)
    return decode(content, path)


def one_line(text: str) -> str:
    """With nothing that could steer a terminal, or turn the words around it back to front."""
    steers = {one for one in text if unicodedata.category(one) == "Cc"} | TEXT_DIRECTION
    plain = "".join(" " if one in steers else one for one in text)
    return unicodedata.normalize("NFC", " ".join(plain.split()))


def json_line(value: object) -> bytes:
    """`play` and `history --json` print an event alike, so that their output can be compared."""
    return json.format(json.encode(value), indent=0) + b"\n"
