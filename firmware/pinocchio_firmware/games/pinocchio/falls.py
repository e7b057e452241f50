"""Whose fall it is. One fall gives one Angel at most, however many report it."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from pinocchio_firmware.engine.game import Moment, Timer
from pinocchio_firmware.games.pinocchio import stacking, turns
from pinocchio_firmware.games.pinocchio.events import Collapsed, ScaleUnsure
from pinocchio_firmware.games.pinocchio.state import State
from pinocchio_firmware.scale.verdicts import Verdict

SAME_FALL_S = 5.0
LATE_FALL_S = 10.0
OWN_UP_WINDOW_S = 10.0
OWN_UP_S = 1.0

Source = Literal["scale", "button"]


def fell_pressed(state: State, moment: Moment) -> State:
    if state.go:
        return _stackers_fall(state, state.go.seat, "button", moment)
    if last := state.last_go:
        if not last.fall_seen:
            state = _fall(state, last.seat, "button", moment)
        return _late_angel(replace(state, fell_at=moment.now), last.seat, moment)
    if state.fell_at is not None:
        return state
    return _nobodys_fall(state, "button", moment)


def scale_spoke(state: State, verdict: Verdict, moment: Moment) -> State | None:
    """A `collapse` or an `unsure`."""
    go = state.go
    if state.clearing:
        return None
    if go is None:
        return _nobodys_fall(state, "scale", moment) if verdict.event == "collapse" else None
    if verdict.event == "collapse" and not state.wary and verdict.at >= go.since:
        return _stackers_fall(state, go.seat, "scale", moment)
    if go.asking:
        return None
    moment.emit(ScaleUnsure(go.seat))
    return replace(state, go=replace(go, asking=True))


def own_up(state: State, seat: int, moment: Moment) -> State | None:
    return _late_angel(state, seat, moment) if state.may_own_up else None


def touched(state: State) -> State:
    """Somebody else has been at the nose, so a fall from now on is not the last stacker's."""
    return replace(state, last_go=None) if state.last_go and not state.last_go.fall_seen else state


def timers(state: State) -> Iterator[Timer[State]]:
    # Windows are closed by timers, not by reading the clock, so that a resume reopens only open ones.
    if state.last_go:
        yield state.last_go.ended_at + LATE_FALL_S, lambda state, _: replace(state, last_go=None)
    if state.fell_at is not None:
        yield state.fell_at + SAME_FALL_S, lambda state, _: replace(state, fell_at=None)
    if state.unowned_at is not None:
        yield state.unowned_at + OWN_UP_WINDOW_S, lambda state, _: replace(state, unowned_at=None)


def _fall(state: State, seat: int | None, source: Source, moment: Moment) -> State:
    moment.emit(Collapsed(seat, source))
    height = state.height if moment.scale else 0  # a working scale will weigh what is left
    return replace(state, fell_at=moment.now, clearing=True, wary=True, unclaimed=0, height=height)


def _stackers_fall(state: State, seat: int, source: Source, moment: Moment) -> State:
    state = turns.change_angels(_fall(state, seat, source, moment), seat, +1, moment)
    return stacking.close_go(state, moment)


def _nobodys_fall(state: State, source: Source, moment: Moment) -> State:
    last_go = state.last_go and replace(state.last_go, fall_seen=True)
    return replace(_fall(state, None, source, moment), unowned_at=moment.now, owned=False, last_go=last_go)


def _late_angel(state: State, seat: int, moment: Moment) -> State:
    return turns.change_angels(replace(state, last_go=None, owned=True), seat, +1, moment)
