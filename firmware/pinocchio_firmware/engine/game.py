"""What a game is, to the rest of the board: pure functions over one frozen state."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from pinocchio_firmware.engine.events import Event
from pinocchio_firmware.engine.moves import Choice, Move
from pinocchio_firmware.input.controls import Button
from pinocchio_firmware.input.race import Heat
from pinocchio_firmware.output.lights import Lights
from pinocchio_firmware.output.sounds import Tune
from pinocchio_firmware.scale.verdicts import Feel


class GameState(Struct, frozen=True, kw_only=True):
    """Stored after every step, secrets and all. A field added later needs a default."""

    seats: tuple[int, ...]
    phase: str = "starter"
    """The board knows one by name: in `over`, `next` leads to the lobby."""
    since: float = 0.0
    """When the phase began."""


S = TypeVar("S", bound=GameState)

View = dict[str, Any]
"""A state as somebody may see it, ready to be sent as JSON."""


@dataclass(slots=True)
class Moment:
    """What the rules may know beside the state, and where they put the events that follow."""

    now: float
    chance: Random
    scale: Feel | None
    """None unless there is a scale and it works."""
    events: list[Event] = field(default_factory=list)
    sealed: bool = False
    """Set by a step that shows a secret, so that undo stops here."""

    def emit(self, event: Event) -> None:
        self.events.append(event)


Timer = tuple[float, Callable[[S, Moment], S]]
"""When it fires, and what it does. What it does must also put an end to it."""


class Plan(NamedTuple):
    """What a simulated player will do, unless its view changes first."""

    after_s: float
    deed: Button | Choice | Literal["stack"]


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S]):
    name: str
    title: str
    players: range
    rules: type[Struct]
    """Its fields are settings under `[rules]`, and each has a default."""
    state: type[S]
    events: Sequence[type[Event]] = ()

    start: Callable[[tuple[int, ...], Any], S]
    """From the seats and the rules."""
    act: Callable[[S, Move, Moment], S | None]
    """The state after a move, or None to refuse it."""
    view: Callable[[S, int | None], View]
    """What a seat, or the public, may see. It has at least `waiting_for`."""
    hint: Callable[[S, Callable[[int], str]], str]
    """One public sentence that says what happens next, given a way to name a seat."""
    lights: Callable[[S], Lights]
    emblem: Lights
    """The centre lights while this game is chosen in the lobby."""
    resume: Callable[[S, float], S]
    """Start every timer again from this time, after an undo or a restart."""

    timers: Callable[[S, Feel | None], Iterable[Timer[S]]] = lambda state, scale: ()
    hold_s: Callable[[S, Button], float | None] = lambda state, button: None
    """How long a button is held for its second meaning. Infinity has it act on release, with no hold."""
    heat: Callable[[S], Heat | None] = lambda state: None
    """The race that is open, if one is."""
    tune: Callable[[Event], Tune] = lambda event: ()
    plan: Callable[[View, int, Random], Plan | None] = lambda view, seat, chance: None
    """A simulated player. It is given its own view and nothing more, so it cannot cheat."""
    corrections: bool = False
    """Whether `undo`, held with a seat's button, changes that seat's score."""
    falls: bool = False
    """Whether `fell` reports a fall."""


def left_of(seat: int, seats: Sequence[int]) -> int:
    """The next occupied seat clockwise. `seat` itself may be empty."""
    return next((other for other in seats if other > seat), seats[0])


def listed(names: Iterable[str]) -> str:
    """As in a sentence: "Ann, Bo and Cy"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
