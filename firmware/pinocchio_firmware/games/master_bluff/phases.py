"""Master Bluff's state machine: one function for each phase. None refuses the move."""

from collections.abc import Callable, Iterator
from math import inf

from msgspec import Struct, ValidationError, convert
from msgspec.structs import replace

from pinocchio_firmware.engine.game import Moment, Timer
from pinocchio_firmware.engine.moves import Choice, Hold, Move, Press, RaceWon
from pinocchio_firmware.engine.timing import passed
from pinocchio_firmware.games.master_bluff import turns
from pinocchio_firmware.games.master_bluff.rules import Family, next_family
from pinocchio_firmware.games.master_bluff.state import State
from pinocchio_firmware.input import race
from pinocchio_firmware.input.controls import Button, main
from pinocchio_firmware.scale.verdicts import Feel

DOUBT_S = 2.0
"""Everyone has at least this long to call before the next declaration."""
LAST_CARDS_S = 5.0
SAY_LAST_S = 1.0
SHOWN_S = 3.0
"""How long challenged cards lie face up, where the board judges."""


class Lay(Struct, forbid_unknown_fields=True):
    """A phone's choice, in a dealt game."""

    cards: list[Family]
    family: Family


def starter(state: State, move: Move, moment: Moment) -> State | None:
    match move:
        case Press(Button("main", seat)) if seat in state.seats:
            return turns.deal(state, seat, moment)
    return None


def declare(state: State, move: Move, moment: Moment) -> State | None:
    if state.cards:
        return _lay(state, move, moment) if isinstance(move, Choice) and move.seat == state.turn else None
    match move:
        case Press(Button("side", state.turn)) if not state.rules.count_cards:
            return replace(state, count=1)
        case Press(Button("side", state.turn)) if state.count < state.hands[state.turn]:
            return replace(state, count=state.count + 1)
        case Press(Button("fell")) if state.family is None or state.turn in state.tokens:
            return replace(state, choice=next_family(state.choice))
        case Press(Button("main", state.turn)) if state.count:
            return turns.declare(state, moment)
    return None


def doubt(state: State, move: Move, moment: Moment) -> State | None:
    match move:
        case RaceWon(state.turn) if state.count:  # it raced the callers, so the earlier press stands
            return turns.declare(state, moment)
        case RaceWon():
            return turns.call(state, move, moment)
        case Hold(button) if hold_s(state, button):
            return turns.last_cards(state, moment)
        case Press(Button("next")) if state.going_out and state.wins_from is None:
            return turns.win(state, moment)
        case Choice() if not passed(DOUBT_S, state.since, moment.now):
            return None
    return None if state.going_out else declare(state, move, moment)


def verdict(state: State, move: Move, moment: Moment) -> State | None:
    assert state.declared
    match move:
        case Press(Button("side", seat)) if not state.cards and seat in (state.declared.seat, state.caller):
            return turns.settle(state, seat == state.declared.seat, moment)
    return None


PHASES: dict[str, Callable[[State, Move, Moment], State | None]] = {
    "starter": starter,
    "declare": declare,
    "doubt": doubt,
    "verdict": verdict,
    "over": lambda state, move, moment: None,
}


def act(state: State, move: Move, moment: Moment) -> State | None:
    return PHASES[state.phase](state, move, moment)


def heat(state: State) -> race.Heat | None:
    if state.phase != "doubt" or state.declared is None:
        return None
    return race.Heat(
        [seat for seat in state.seats if seat != state.declared.seat],
        opens=state.since,
        closes=inf if state.wins_from is None else state.wins_from + LAST_CARDS_S,
        not_before={state.turn: state.since + DOUBT_S} if state.count else {},
    )


def hold_s(state: State, button: Button) -> float | None:
    """A board that does not count has to be told of last cards."""
    if state.phase != "doubt" or state.declared is None or state.rules.count_cards or state.going_out:
        return None
    return SAY_LAST_S if button == main(state.declared.seat) else None


def timers(state: State, scale: Feel | None) -> Iterator[Timer[State]]:
    if state.wins_from is not None:
        yield state.wins_from + LAST_CARDS_S + race.WAIT_S, turns.win
    if state.phase == "verdict" and state.cards:
        yield state.since + SHOWN_S, turns.judge


def _lay(state: State, choice: Choice, moment: Moment) -> State | None:
    assert state.cards
    try:
        lay = convert(choice.values, Lay)
    except ValidationError:
        return None
    may_name = state.family in (None, lay.family) or choice.seat in state.tokens
    if not (lay.cards and may_name and state.cards.holds(choice.seat, lay.cards)):
        return None
    cards = state.cards.lay(choice.seat, lay.cards)
    return turns.declare(replace(state, cards=cards, count=len(lay.cards), choice=lay.family), moment)
