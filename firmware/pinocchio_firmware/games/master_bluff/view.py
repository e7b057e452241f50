"""What may be seen of a game of Master Bluff, as data and as a sentence."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Struct

from pinocchio_firmware.engine.game import View, means
from pinocchio_firmware.games.master_bluff.rules import Family
from pinocchio_firmware.games.master_bluff.state import State


class MasterBluffView(Struct):
    turn: Annotated[int | None, means("The seat that is to declare", "Turn", "account-arrow-right")]
    family: Annotated[Family | None, means("The family to follow; null while it is free", "Family", "cards")]
    hands: Annotated[
        dict[int, int] | None, means("How many cards each player holds; null if uncounted", "Cards", "cards")
    ]
    pile: Annotated[int | None, means("How many cards are in the pile; null if uncounted", "Pile", "layers")]
    deck_size: Annotated[int, means("How many cards there are in all")]
    dealt_to_phones: Annotated[bool, means("The board deals, and there are no real cards")]
    tokens: Annotated[list[int], means("The seats that still have their token")]
    count: Annotated[int, means("The cards counted so far towards the next declaration")]
    choice: Annotated[Family, means("The family chosen so far for it")]
    declarer: Annotated[int | None, means("Who made the declaration that can be called")]
    declared_count: Annotated[int | None, means("How many cards that was")]
    claimed: Annotated[int | None, means("How many cards have been declared since the family was set")]
    last_cards: Annotated[bool, means("The declarer has laid their last cards")]
    caller: Annotated[int | None, means("Who called Bluff")]
    shown: Annotated[list[Family], means("Where the board deals: the cards that a challenge turned over")]
    winners: Annotated[list[int], means("Empty until the game is over")]
    losers: Annotated[list[int], means("Empty until the game is over")]


def waiting_for(state: State) -> list[int]:
    match state.phase:
        case "starter":
            return list(state.seats)
        case "declare" | "doubt" if not state.going_out:
            return [state.turn]
        case "verdict" if state.declared and state.caller and not state.cards:
            return sorted([state.declared.seat, state.caller])
    return []


def view(state: State, viewer: int | None) -> View:
    declared = state.declared
    winners = [declared.seat] if declared and state.phase == "over" else []
    public: View = {
        "waiting_for": waiting_for(state),
        "turn": None if state.phase in ("starter", "over") else state.turn,
        "family": state.family,
        "hands": {str(seat): size for seat, size in state.hands.items()} if state.rules.count_cards else None,
        "pile": state.counted(state.pile),
        "deck_size": state.rules.deck_size,
        "dealt_to_phones": state.rules.hands == "dealt",
        "tokens": list(state.tokens),
        "count": state.count,
        "choice": state.choice,
        "declarer": declared and declared.seat,
        "declared_count": declared and state.counted(declared.count),
        "claimed": state.counted(state.claimed),
        "last_cards": state.going_out,
        "caller": state.caller,
        "shown": list(state.laid) if state.phase == "verdict" else [],
        "winners": winners,
        "losers": [seat for seat in state.seats if seat not in winners] if winners else [],
    }
    if viewer is None or state.cards is None:
        return public
    return public | {"my_hand": list(state.cards.hands[viewer])}


def hint(state: State, name: Callable[[int], str]) -> str:
    if state.phase == "starter":
        return "The oldest player deals, and presses the big button."
    player, declared = name(state.turn), state.declared
    if declared is None:
        return f"{player} leads with any family. {_how_to_declare(state)}"
    declarer = name(declared.seat)
    if state.phase == "over":
        return f"{declarer} wins! Press Next to play again."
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
