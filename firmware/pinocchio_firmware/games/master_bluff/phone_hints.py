"""What one player's phone can do in a game of Master Bluff, or else what it is waiting for."""

from pinocchio_firmware.engine.game import Room
from pinocchio_firmware.games.master_bluff.state import State


def hint(state: State, room: Room, seat: int) -> str:
    if seat not in state.seats:
        return "This game began without you, and nobody can join it now. You can play in the next."
    if state.phase == "starter":
        return "The oldest player deals. If that is you, tap the big button."
    if state.about_to_win:
        waits = state.wins_from is None
        if seat == state.declarer:
            ending = "press Next on the table to win" if waits else "you win in a moment"
            return f"Your last cards are down. If nobody calls Bluff, {ending}."
        ending = "let them win with Next on the table" if waits else "they win in a moment"
        return f"The last cards! Tap Bluff now, or {ending}."
    return (_free_hint if state.free else _guided_hint)(state, room, seat)


def _free_hint(state: State, room: Room, seat: int) -> str:
    if state.caller and state.going_out and seat == state.declarer:
        return "Turn your last cards over. If they were true, hold the small button to win."
    if state.caller:
        return "Turn the cards over, and hand out the pile. Then just play on."
    if seat == state.turn:
        return "Lay your cards, then tap the small button. Hold it if they are your last."
    return f"It is {room.name(state.turn)}'s turn. Tap Bluff if you doubt the cards just laid."


def _guided_hint(state: State, room: Room, seat: int) -> str:
    if state.caller and state.cards:
        return "The cards are turned over. Play goes on in a moment."
    if state.caller and seat in (state.caller, state.declarer):
        return "Turn the cards over. If the pile is yours, tap the small button."
    if state.caller:
        return "The cards are turned over. Wait for the pile to be taken."
    if seat != state.turn:
        may_call = state.declarer not in (None, seat)
        return f"It is {room.name(state.turn)}'s turn.{' Until they declare, you can tap Bluff.' * may_call}"
    or_call = " Or tap Bluff." if state.declared and not state.count else ""
    if state.cards:
        return f"Your turn: tap the cards to lay, then Declare.{or_call}"
    family = " Fell, on the table, changes the family." * state.may_change_family
    counts = "Tap Declare when all are counted." if state.count else "Count your cards with the small button."
    return f"{counts}{or_call}{family}"
