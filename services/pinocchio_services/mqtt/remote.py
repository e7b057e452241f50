"""Remote control: what a message on `command` may ask for, and the answer that it gets."""

import logging
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Any

from msgspec import DecodeError, json

from pinocchio_services.errors import Refused
from pinocchio_services.inputs.rate_limit import RateLimit
from pinocchio_services.runtime import handler as orders
from pinocchio_services.runtime.board import Board, Job

log = logging.getLogger(__name__)

LIMIT_BYTES = 1024
LONGEST_ID = 128
BURST = 20
PER_SECOND = 5
IDS_REMEMBERED = 1000

Id = str | int


def _brightness(board: Board, value: object) -> Job:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise Refused("brightness needs a `value` from 0 to 1")
    return lambda now: setattr(board, "brightness", float(value))


def _mute(board: Board, value: object) -> Job:
    if not isinstance(value, bool):
        raise Refused("mute needs a `value` of true or false")
    return lambda now: setattr(board, "mute", value)


COMMANDS: dict[str, Callable[[Board, object], Job]] = {
    "undo": lambda board, value: partial(orders.undo, board),
    "fall": lambda board, value: partial(orders.fall, board),
    "fell": lambda board, value: partial(orders.fall, board),
    "abandon": lambda board, value: partial(orders.abandon, board),
    "brightness": _brightness,
    "mute": _mute,
}


class Remote:
    """Hears on the link's thread, acts on the loop, and calls `respond` from either."""

    def __init__(
        self, board: Board, respond: Callable[[bytes], None], clock: Callable[[], float] = monotonic
    ) -> None:
        self._board, self._respond = board, respond
        self._allowance = RateLimit(PER_SECOND, BURST, clock)
        self._answers: dict[Id, bytes] = {}
        """Only the loop writes here, so it also catches a repeat that came before the first was obeyed."""

    def hear(self, payload: bytes, retained: bool) -> None:
        if retained or not payload:  # an empty message is how a retained one is cleared
            return
        command_id = None
        try:
            fields = _fields(payload)
            command_id = _id(fields)
            job = self._job(fields)
            if (answer := self._answers.get(command_id)) is not None:
                self._respond(answer)
                return
            if not self._allowance.take():
                raise Refused(f"too many commands: the limit is {PER_SECOND} a second")
        except Refused as refusal:
            self._respond(_answer(command_id, str(refusal)))
        else:
            self._board.post(partial(self._obey, command_id, job))

    def _job(self, fields: dict[str, Any]) -> Job:
        if any(isinstance(value, list | dict) for value in fields.values()):
            raise Refused("a command holds no lists or objects")
        if (name := fields.get("command")) not in COMMANDS:
            raise Refused(f"`command` must be one of: {', '.join(COMMANDS)}")
        return COMMANDS[name](self._board, fields.get("value"))

    def _obey(self, command_id: Id, job: Job, now: float) -> None:
        if command_id not in self._answers:
            self._answers[command_id] = _answer(command_id, _outcome(job, now))
            if len(self._answers) > IDS_REMEMBERED:
                del self._answers[next(iter(self._answers))]
        self._respond(self._answers[command_id])


def _fields(payload: bytes) -> dict[str, Any]:
    if len(payload) > LIMIT_BYTES:
        raise Refused(f"a command is at most {LIMIT_BYTES} bytes")
    try:
        return json.decode(payload, type=dict[str, Any])
    except (DecodeError, ValueError, RecursionError):
        raise Refused('a command is a JSON object, such as {"id": "a1", "command": "undo"}') from None


def _id(fields: dict[str, Any]) -> Id:
    given = fields.get("id")
    if isinstance(given, bool) or not isinstance(given, Id) or not 0 < len(str(given)) <= LONGEST_ID:
        raise Refused(f"a command needs an `id`: a whole number, or text of 1 to {LONGEST_ID} characters")
    return given


def _outcome(job: Job, now: float) -> str | None:
    try:
        job(now)
    except Refused as refusal:
        return str(refusal)
    except Exception:
        log.exception("A remote command failed, and play goes on")
        return "the command failed: see the board's log"
    return None


def _answer(command_id: Id | None, error: str | None) -> bytes:
    return json.encode({"id": command_id, "ok": error is None} | ({"error": error} if error else {}))
