"""A game of Master Bluff in words: what happens next, and what an undo would take back."""

from pinocchio_firmware.engine.game import Room
from pinocchio_firmware.games.master_bluff.state import State


def hint(state: State, room: Room) -> str:
    name = room.name
    if state.phase == "starter":
        return "The oldest player deals, and presses the big button."
    if state.free and state.phase != "over":
        return _free_hint(state, room)
    player, declared = name(state.turn), state.declared
    if declared is None:
        return f"{player} leads with any family. {_how_to_declare(state)}"
    declarer = name(declared.seat)
    if state.phase == "over":
        return f"{declarer} wins! Press Next for the lobby, to play again or change games."
    if state.caller:
        called = f"{name(state.caller)} calls Bluff on {declarer}!"
        if state.cards:
            return f"{called} It was {'a lie' if state.lied else 'true'}."
        return f"{called} Turn the cards over: whoever takes the pile presses their small button."
    claim = f"{declarer} says {_cards(state, declared.count, declared.family)}"
    if declared.last_cards:
        ending = "press Next to let it win" if state.wins_from is None else "it wins"
        return f"{claim}: the last cards! Call Bluff with your big button now, or {ending}."
    if state.count:
        laying = _cards(state, state.count, state.choice)
        return f"{claim}. {player}'s big button now declares {laying}; anyone else's calls Bluff."
    return f"{claim}. A big button calls Bluff, or {player} plays on. {_how_to_declare(state)}"


def step_name(before: State, after: State, room: Room) -> str:
    if before.phase == "starter":
        return "the deal"
    if after.caller and (not before.caller or after.since != before.since):
        return f"{room.name(after.caller)}'s call"
    if after.declarer and after.going_out and not before.about_to_win and not before.caller:
        return f"{room.name(after.declarer)}'s last cards"
    if after.phase == "over":
        return "the win"
    if after.declarer and after.phase == "doubt" and (after.declared != before.declared or before.caller):
        return f"{room.name(after.declarer)}'s declaration"
    if (after.phase, after.turn) != (before.phase, before.turn):
        return "the moving of the light" if before.free else "the taking of the pile"
    return "the last card counted" if after.count != before.count else "the change of family"


def _free_hint(state: State, room: Room) -> str:
    player, button = room.name(state.turn), "big" if room.one_button else "small"
    plays = "then somebody presses Next" if room.one_button else "and presses the small button"
    if state.about_to_win and state.declarer:
        ending = "press Next to let them win" if state.wins_from is None else "they win"
        return f"{room.name(state.declarer)}'s last cards! Call Bluff with your big button now, or {ending}."
    if not state.caller:
        return f"{player} lays cards, {plays}. A big button calls Bluff. Last cards? Hold the {button} one."
    called = f"{room.name(state.caller)} calls Bluff! Turn the cards over, and hand out the pile."
    if state.going_out and state.declarer:
        return (
            f"{called} If they were true, {room.name(state.declarer)} holds the {button} button again to win."
        )
    return f"{called} Then {player} plays on, or whoever your rules say."


def _cards(state: State, count: int, family: str) -> str:
    return f"{state.counted(count) or 'some'} × {family}"


def _how_to_declare(state: State) -> str:
    if state.cards:
        return "Pick cards on your phone."
    if state.count:
        return f"The big button declares {_cards(state, state.count, state.choice)}."
    return "The small button counts cards" + (
        ", and Fell changes the family." if state.may_change_family else "."
    )
