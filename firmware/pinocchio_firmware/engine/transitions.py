"""A game's rules as a table: in this stage, this input from these seats has this effect."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, TypeAlias

from pinocchio_firmware.engine.game import Moment, S
from pinocchio_firmware.engine.moves import GameMove, Hold, Press
from pinocchio_firmware.scale.verdicts import Verdict

Effect: TypeAlias = Callable[[S, Any, Moment], S | None]
"""From the state and the move to the next state. None refuses the move."""

Transition: TypeAlias = tuple[str, object, Callable[[S], Collection[int]] | None, float, Effect[S]]
"""Its stages, parted by spaces; its input; the seats that it may come from, or None for anywhere; the
seconds at the start of the phase in which it is refused; and its effect.

An input is a button's kind, that and the seconds of a hold, a verdict's event, or a move's class.
"""


def transition(
    table: Iterable[Transition[S]], stage: str, state: S, move: GameMove, moment: Moment
) -> S | None:
    """Follow the first row that fits. With none, the move is refused."""
    given = _input(move)
    for stages, wanted, seats, not_before_s, effect in table:
        if wanted == given and stage in stages.split() and (not seats or _seat(move) in seats(state)):
            too_soon = not_before_s and moment.too_soon(not_before_s, state.since)
            return None if too_soon else effect(state, move, moment)
    return None


def _input(move: GameMove) -> object:
    match move:
        case Press(button):
            return button.kind
        case Hold(button, seconds):
            return button.kind, seconds
        case Verdict(event):
            return event
    return type(move)


def _seat(move: GameMove) -> int:
    return getattr(move, "seat", 0)
