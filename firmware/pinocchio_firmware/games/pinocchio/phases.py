"""Pinocchio's state machine: what holds in any phase, then the phase's own function."""

from collections.abc import Callable, Iterator
from math import inf

from msgspec.structs import replace

from pinocchio_firmware.engine.game import Moment, Timer
from pinocchio_firmware.engine.moves import Correction, Hold, Move, Press, Touch, Weighed
from pinocchio_firmware.games.pinocchio import falls, stacking, story, turns
from pinocchio_firmware.games.pinocchio.state import State
from pinocchio_firmware.input.controls import Button, side
from pinocchio_firmware.scale.verdicts import Feel, Verdict

PHASES: dict[str, Callable[[State, Move, Moment], State | None]] = {
    "starter": story.starter,
    "story": story.story,
    "grab": story.grab,
    "question": story.question,
    "cards": story.cards,
    "stacking": stacking.stacking,
}


def act(state: State, move: Move, moment: Moment) -> State | None:
    match move:
        case Correction(seat, change):
            possible = seat in state.seats and state.angels[seat] + change >= 0
            return turns.change_angels(state, seat, change, moment) if possible else None
        case Weighed(height):
            return replace(state, height=height)
        case _ if state.phase == "over":
            return None
        case Press(Button("fell")):
            return falls.fell_pressed(state, moment)
        case Verdict("collapse" | "unsure"):
            return falls.scale_spoke(state, move, moment)
        case Hold(Button("side", seat), falls.OWN_UP_S) if seat in state.seats:
            return falls.own_up(state, seat, moment)
        case Touch() if state.go is None:
            return falls.touched(state)
    return PHASES[state.phase](state, move, moment)


def hold_s(state: State, button: Button) -> float | None:
    if button.seat not in state.seats:
        return story.JOIN_S if button.kind == "main" and state.phase == "story" else None
    if button.kind == "side":
        if state.unowned_at is not None:
            return falls.OWN_UP_S
        return story.LEAVE_S if state.phase == "story" else None
    # Where Lie acts on release, Truth must too, or the moment of the answering light gives the card away.
    return inf if button.seat in state.entering and hold_s(state, side(button.seat)) else None


def timers(state: State, scale: Feel | None) -> Iterator[Timer[State]]:
    yield from story.timers(state)
    yield from stacking.timers(state, scale)
    yield from falls.timers(state)
