"""Goes at the nose: claiming one, counting its blocks, and ending it without a fall."""

from collections.abc import Iterator
from math import inf

from msgspec.structs import replace

from pinocchio_firmware.engine.game import Moment, Timer
from pinocchio_firmware.engine.moves import Move, Press, Touch
from pinocchio_firmware.engine.timing import passed
from pinocchio_firmware.games.pinocchio import turns
from pinocchio_firmware.games.pinocchio.events import BlockPlaced, BlockRemoved, StackerStarted
from pinocchio_firmware.games.pinocchio.rules import share
from pinocchio_firmware.games.pinocchio.state import Go, LastGo, State
from pinocchio_firmware.input.controls import NEXT, Button, main
from pinocchio_firmware.scale.verdicts import Feel, Verdict

SHORTEST_GO_S = 1.0
STANDS_S = 3.0
"""How long a full share must stand, untouched, for the go to end by itself."""
REST_S = 1.0
"""A touch after this much rest is the next player, who forgot to claim."""
SKIP_GUARD_S = 2.0
SAY_S = 10.0
"""A scale that stays unsteady for this long no longer holds up the game."""


def stacking(state: State, move: Move, moment: Moment) -> State | None:
    return _in_go(state, state.go, move, moment) if state.go else _between_goes(state, move, moment)


def timers(state: State, scale: Feel | None) -> Iterator[Timer[State]]:
    if state.go is None or not _ends_by_itself(state, state.go):
        return
    due = max(state.go.counted_at, scale.hand_left_at if scale else -inf) + STANDS_S
    if scale and scale.unsteady_since is not None:  # it may be the start of a fall
        due = max(due, scale.unsteady_since + SAY_S)
    yield due, _stood


def close_go(state: State, moment: Moment) -> State:
    state = replace(state, go=None, go_ended_at=moment.now)
    return state if state.waiting else turns.pass_turn(state, moment)


def _between_goes(state: State, move: Move, moment: Moment) -> State | None:
    match move:
        case Press(Button("main", seat)) if seat in state.may_claim:
            return _claim(state, seat, moment)
        case Press(Button("next")):
            if state.go_ended_at is None or passed(SKIP_GUARD_S, state.go_ended_at, moment.now):
                return turns.pass_turn(state, moment)
        case Verdict("placed") if not state.clearing:
            return replace(state, unclaimed=state.unclaimed + move.blocks, height=move.height)
        case Verdict("removed") if state.unclaimed:
            return replace(state, unclaimed=max(0, state.unclaimed - move.blocks), height=move.height)
    return None


def _in_go(state: State, go: Go, move: Move, moment: Moment) -> State | None:
    match move:
        case Press() if _hand_has_say(moment):
            return None
        case Press(button) if button in (main(go.seat), NEXT):
            return _stood(state, moment) if passed(SHORTEST_GO_S, go.since, moment.now) else None
        case Press(Button("main", seat)) if seat in state.may_claim:
            # An eager claim frees nobody. Blocks that went on while the scale was out show in the height.
            if moment.scale and not go.counted and state.height <= go.began_at_height:
                state = replace(state, waiting=tuple(sorted([*state.waiting, go.seat])))
            return _claim(state, seat, moment)
        case Verdict("placed"):
            return _count(replace(state, height=move.height), go, move.blocks, moment)
        case Verdict("removed"):
            moment.emit(BlockRemoved(go.seat, move.height))
            go = replace(go, counted=max(0, go.counted - move.blocks))
            return replace(state, height=move.height, go=go)
        case Touch(rested_s) if _ends_by_itself(state, go) and passed(REST_S, 0, rested_s):
            return close_go(state, moment)
    return None


def _claim(state: State, seat: int, moment: Moment) -> State:
    moment.emit(StackerStarted(seat))
    height = moment.scale.height if moment.scale else state.height
    go, landed = Go(seat, moment.now, height), min(state.unclaimed, height)
    state = replace(
        state,
        go=go,
        waiting=tuple(other for other in state.waiting if other != seat),
        height=height,
        unclaimed=0,
        last_go=None,
        fell_at=None,
        clearing=False,
    )
    return _count(state, go, landed, moment) if landed else state


def _count(state: State, go: Go, blocks: int, moment: Moment) -> State:
    for height in range(state.height - blocks + 1, state.height + 1):
        moment.emit(BlockPlaced(go.seat, height))
    go = replace(go, counted=go.counted + blocks, counted_at=moment.now)
    state = replace(state, go=go, wary=state.nose_full)  # a full nose is cleared, like a fallen one
    return _stood(state, moment) if state.nose_full and not go.asking else state


def _stood(state: State, moment: Moment) -> State:
    assert state.go
    return close_go(replace(state, last_go=LastGo(state.go.seat, moment.now)), moment)


def _ends_by_itself(state: State, go: Go) -> bool:
    return go.counted >= share(len(state.seats)) and not go.asking and not go.waits_for_press


def _hand_has_say(moment: Moment) -> bool:
    scale = moment.scale
    if scale is None or scale.hand_since is None:
        return False
    began = scale.hand_since if scale.unsteady_since is None else scale.unsteady_since
    return not passed(SAY_S, began, moment.now)
