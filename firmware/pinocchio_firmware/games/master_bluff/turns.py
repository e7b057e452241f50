"""What the rulebook lets happen: dealing, declaring, calling Bluff, taking the pile, winning."""

from msgspec.structs import replace

from pinocchio_firmware.engine.events import GameEnded, TurnStarted
from pinocchio_firmware.engine.game import Moment, left_of
from pinocchio_firmware.engine.moves import RaceWon
from pinocchio_firmware.games.master_bluff import cards
from pinocchio_firmware.games.master_bluff.events import (
    BluffCalled,
    CardsShown,
    Dealt,
    Declared,
    LastCards,
    PileTaken,
)
from pinocchio_firmware.games.master_bluff.rules import FAMILIES
from pinocchio_firmware.games.master_bluff.state import Declaration, State


def deal(state: State, dealer: int, moment: Moment) -> State:
    rules = state.rules
    hand_size, pile = divmod(rules.deck_size, len(state.seats))
    moment.emit(Dealt(dealer, state.counted(hand_size), state.counted(pile)))
    if rules.count_cards:
        state = replace(state, hands=dict.fromkeys(state.seats, hand_size), pile=pile)
    if rules.hands == "dealt":
        state = replace(state, cards=cards.deal(rules.deck_size, state.seats, moment.chance))
    return _lead(state, left_of(dealer, state.seats), moment)


def declare(state: State, moment: Moment) -> State:
    """The player whose turn it is lays `count` cards as `choice`."""
    seat, count = state.turn, state.count
    token = state.family not in (None, state.choice)
    moment.emit(Declared(seat, state.counted(count), state.choice, token))
    if state.hands:
        state = replace(state, hands=state.hands | {seat: state.hands[seat] - count}, pile=state.pile + count)
    state = replace(
        state,
        phase="doubt",
        since=moment.now,
        turn=left_of(seat, state.seats),
        count=0,
        claimed=count + (state.claimed if state.family == state.choice else 0),
        tokens=tuple(other for other in state.tokens if not (token and other == seat)),
        declared=Declaration(seat, count, state.choice, last_cards=False),
    )
    if state.hands.get(seat) == 0:
        return last_cards(state, moment)
    moment.emit(TurnStarted(state.turn))
    return state


def last_cards(state: State, moment: Moment) -> State:
    assert state.declared
    moment.emit(LastCards(state.declared.seat))
    declared = replace(state.declared, last_cards=True)
    return replace(state, declared=declared, wins_from=moment.now, count=0, choice=declared.family)


def call(state: State, won: RaceWon, moment: Moment) -> State:
    assert state.declared
    moment.emit(BluffCalled(won.seat, state.declared.seat, won.margin_ms))
    if state.cards:
        moment.emit(CardsShown(state.declared.seat, list(state.laid)))
        moment.sealed = True  # or calling and undoing would be a way to peek
    state = replace(state, count=0, choice=state.declared.family, wins_from=None)
    return replace(state, phase="verdict", since=moment.now, caller=won.seat)


def judge(state: State, moment: Moment) -> State:
    return settle(state, state.lied, moment)


def settle(state: State, lied: bool, moment: Moment) -> State:
    assert state.declared
    assert state.caller
    declarer = state.declared.seat
    taker, winner = (declarer, state.caller) if lied else (state.caller, declarer)
    moment.emit(PileTaken(taker, state.counted(state.pile), lied))
    if state.hands:
        state = replace(state, hands=state.hands | {taker: state.hands[taker] + state.pile}, pile=0)
    if state.cards:
        state = replace(state, cards=state.cards.take_pile(taker))
    if state.going_out and not lied:
        return win(state, moment)
    leaders = {"left": left_of(declarer, state.seats), "winner": winner, "taker": taker}
    return _lead(state, leaders[state.rules.after_challenge], moment)


def win(state: State, moment: Moment) -> State:
    assert state.declared
    winner = state.declared.seat
    moment.emit(GameEnded([winner], [seat for seat in state.seats if seat != winner]))
    return replace(state, phase="over", since=moment.now, caller=None, wins_from=None)


def _lead(state: State, seat: int, moment: Moment) -> State:
    moment.emit(TurnStarted(seat))
    state = replace(state, declared=None, claimed=0, caller=None, count=0, choice=FAMILIES[0])
    return replace(state, phase="declare", since=moment.now, turn=seat)
