"""From the first teller to the reveal: one function for each phase. None refuses the move."""

from collections.abc import Iterator

from msgspec.structs import replace

from pinocchio_firmware.engine.game import Moment, Timer
from pinocchio_firmware.engine.moves import Hold, Move, Press, RaceWon
from pinocchio_firmware.engine.timing import passed
from pinocchio_firmware.games.pinocchio import turns
from pinocchio_firmware.games.pinocchio.events import DollGrabbed, GrabOpened, Revealed
from pinocchio_firmware.games.pinocchio.rules import Card, share, who_stacks
from pinocchio_firmware.games.pinocchio.state import State
from pinocchio_firmware.input import race
from pinocchio_firmware.input.controls import NEXT, Button, main

SHORTEST_STORY_S = 2.0
GUARD_S = 1.0
"""A phase ignores presses at first, so that a late or double press for the last phase does no harm."""
JOIN_S = 2.0
LEAVE_S = 3.0
GRAB_S = 5.0
LOCKOUT_S = 1.0
REVEAL_S = 1.5


def starter(state: State, move: Move, moment: Moment) -> State | None:
    match move:
        case Press(Button("main", seat)) if seat in state.seats:
            return turns.first_story(state, seat, moment)
        case Press(Button("next")):
            return turns.first_story(state, moment.chance.choice(state.seats), moment)
    return None


def story(state: State, move: Move, moment: Moment) -> State | None:
    match move:
        case Press(button) if state.needs_secret:
            if button.seat == state.teller:
                return replace(state, cards={state.teller: _card(button)}, since=moment.now)
        case Press(button) if _moves_on(state, button, SHORTEST_STORY_S, moment):
            moment.emit(GrabOpened())
            return _enter(state, "grab", moment)
        case Hold(Button("main", seat)) if seat not in state.seats:
            return turns.join(state, seat, moment)
        case Hold(Button("side", seat), seconds) if seconds == LEAVE_S and seat in state.seats:
            return turns.leave(state, seat, moment) if state.unowned_at is None else None
    return None


def grab(state: State, move: Move, moment: Moment) -> State | None:
    if not isinstance(move, RaceWon):
        return None
    moment.emit(DollGrabbed(move.seat, move.margin_ms))
    return _enter(replace(state, grabber=move.seat, margin_ms=move.margin_ms), "question", moment)


def question(state: State, move: Move, moment: Moment) -> State | None:
    if isinstance(move, Press) and _moves_on(state, move.button, GUARD_S, moment):
        return _enter(state, "cards", moment)
    return None


def cards(state: State, move: Move, moment: Moment) -> State | None:
    match move:
        case Press(button) if button.seat in state.entering and passed(GUARD_S, state.since, moment.now):
            return replace(state, cards=state.cards | {button.seat: _card(button)}, last_card_at=moment.now)
        case Press(Button("next")) if state.teller in state.cards and len(state.cards) > 1:
            return _reveal(state, moment)
    return None


def heat(state: State) -> race.Heat | None:
    if state.phase != "grab":
        return None
    guessers = [seat for seat in state.seats if seat != state.teller]
    return race.Heat(guessers, opens=state.since, closes=state.since + GRAB_S, lockout_s=LOCKOUT_S)


def timers(state: State) -> Iterator[Timer[State]]:
    if state.phase == "grab":
        yield state.since + GRAB_S + race.WAIT_S, lambda state, moment: _enter(state, "question", moment)
    if state.phase == "cards" and state.last_card_at is not None and len(state.cards) == len(state.seats):
        yield state.last_card_at + REVEAL_S, _reveal


def _moves_on(state: State, button: Button, guard_s: float, moment: Moment) -> bool:
    return button in (main(state.teller), NEXT) and passed(guard_s, state.since, moment.now)


def _enter(state: State, phase: str, moment: Moment) -> State:
    return replace(state, phase=phase, since=moment.now)


def _card(button: Button) -> Card:
    return "truth" if button.kind == "main" else "lie"


def _reveal(state: State, moment: Moment) -> State:
    guesses = dict(sorted(state.cards.items()))
    told = guesses.pop(state.teller)
    stackers = who_stacks(state.rules, state.teller, told, guesses)
    moment.emit(Revealed(told, guesses, stackers, share(len(state.seats))))
    waiting = moment.chance.sample(stackers, len(stackers)) if state.rules.order == "lot" else stackers
    state = replace(state, stackers=tuple(stackers), waiting=tuple(waiting), last_card_at=None)
    return _enter(state, "stacking", moment)
