"""What the wall makes of a message. Anybody may have sent it, so one that is not sound raises `Unfit`."""

from typing import Annotated, Any, TypeVar

from msgspec import DecodeError, Meta, Struct, json

STATE_BYTES, EVENT_BYTES = 16 * 1024, 4 * 1024
DEPTH = 4

T = TypeVar("T")
Word = Annotated[str, Meta(max_length=64)]
Count = Annotated[int, Meta(ge=0, le=9999)]
Seats = Annotated[list[Count], Meta(max_length=16)]
BySeat = Annotated[dict[Count, T], Meta(max_length=16)]


class Unfit(Exception):
    """The message is passed over."""


class Shown(Struct):
    """The part of `state` that a tile shows. A game that has none of the scores is still given a tile."""

    game: Word
    phase: Word
    paused: bool = False
    seats: Seats = []
    waiting_for: Seats = []
    winners: Seats = []
    hint: Annotated[str, Meta(max_length=1000)] = ""
    names: BySeat[Word] = {}
    scale: Word = "ok"
    durable: bool = True
    stuck: Annotated[list[Word], Meta(max_length=40)] = []
    storyteller: Count | None = None
    angels: BySeat[Count] | None = None
    height: Count | None = None
    turn: Count | None = None
    family: Word | None = None
    hands: BySeat[Count] | None = None
    pile: Count | None = None


class Position(Struct):
    stream: Word = ""
    seq: int = 0


class Head(Struct):
    stream: Word
    seq: Annotated[int, Meta(ge=1)]
    event_type: Word


def read_status(payload: bytes) -> bool:
    """Whether the board is online."""
    if payload not in (b"online", b"offline"):
        raise Unfit
    return payload == b"online"


def read_heartbeat(payload: bytes) -> None:
    _decoded(payload, dict[str, Any], EVENT_BYTES)


def read_state(payload: bytes) -> tuple[Position, Shown]:
    return _decoded(payload, Position, STATE_BYTES), _decoded(payload, Shown, STATE_BYTES)


def read_event(payload: bytes) -> tuple[Head, dict[str, Any]]:
    head, event = _decoded(payload, Head, EVENT_BYTES), _decoded(payload, dict[str, Any], EVENT_BYTES)
    if _deeper_than(event, DEPTH):
        raise Unfit
    return head, event


def _decoded(payload: bytes, kind: type[T], limit_bytes: int) -> T:
    if len(payload) > limit_bytes:
        raise Unfit
    try:
        return json.decode(payload, type=kind)
    except (DecodeError, ValueError, RecursionError):
        raise Unfit from None


def _deeper_than(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper_than(item, depth - 1) for item in inner)
