"""What one phone is told beside the state: where it stands, and which of its controls would act."""

from dataclasses import dataclass, field

from pinocchio_firmware.engine.readiness import Conditions, Control, ready_at
from pinocchio_firmware.engine.snapshot import Snapshot
from pinocchio_services.runtime.status import Status
from pinocchio_services.table.preferences import LONGEST_NAME
from pinocchio_services.web.messages import message, missing_phone


@dataclass
class Tokens:
    join: str = ""
    seat: str = ""
    spare: list[str] = field(default_factory=list)
    """Seat tokens that the same browser was given in other tabs."""


def seat_message(status: Status, tokens: Tokens) -> bytes:
    seats = status.seats
    seat = seats.seat_of(tokens.seat)
    plays = seats.playing(tokens.seat, status.snapshot.table) is not None
    invited = seats.admits(tokens.join)
    free = status.free_seats if invited and seat is None else []
    yours = [] if seat else sorted({own for own in map(seats.seat_of, tokens.spare) if own})
    if seat is None:
        hint = _hint_with_no_seat(status, tokens, invited, bool(free or yours))
    elif plays:
        hint = missing_phone(status) or status.snapshot.phone_hint(seat)
    else:
        hint = "Somebody else played this seat in this game. It is yours from the next."
    named = seat is not None and seats.phones[seat].named
    return message(
        "seat",
        seat=seat,
        plays=plays,
        invited=invited,
        free=free,
        yours=yours,
        named=named,
        longest_name=LONGEST_NAME,
        hint=hint,
    )


def _hint_with_no_seat(status: Status, tokens: Tokens, invited: bool, has_choice: bool) -> str:
    lost = "You lost your seat: the host freed it, or the table was cleared. " * bool(tokens.seat)
    if not (invited or has_choice):
        code = "Your code is out of date. " * bool(tokens.join and not lost)
        return f"{lost}{code}To take a seat, scan the board's QR code. The host has it."
    if not has_choice:
        return f"{lost}No seat is free just now. Ask the host to free one."
    if lost:
        return f"{lost}You can take a free one."
    in_play = " If it is in play already, ask the host to let you in."
    return "Which seat is yours?" + in_play * (status.snapshot.table.phase not in ("lobby", "over"))


class Controls:
    """One phone's `controls` messages. Each gives the seconds until a control acts, for the page to count."""

    def __init__(self) -> None:
        self._asked: tuple[Snapshot, Conditions | None, int | None] | None = None
        self._ready_at: dict[Control, float] = {}
        self._told: dict[Control, float] | None = None

    def news(self, status: Status, seat: int | None, now: float) -> bytes | None:
        """None while the last message still holds."""
        if (asked := (status.snapshot, status.conditions, seat)) != self._asked:
            self._asked = asked
            self._ready_at = (
                ready_at(status.snapshot, status.conditions or Conditions(), seat) if seat else {}
            )
        waits = {control: when if when > now else 0.0 for control, when in self._ready_at.items()}
        if waits == self._told:
            return None
        self._told = waits
        wait_s = {control: round(max(0.0, when - now), 3) for control, when in self._ready_at.items()}
        return message("controls", wait_s=wait_s)
