"""What may be seen of a game of Master Bluff."""

from typing import Annotated

from msgspec import Struct

from pinocchio_firmware.engine.flow import Flow
from pinocchio_firmware.engine.game import View, means
from pinocchio_firmware.games.master_bluff.rules import Family
from pinocchio_firmware.games.master_bluff.state import State


class MasterBluffView(Struct):
    flow: Annotated[Flow, means("How it is played; dealt hands are `guided`", "Flow", "swap-horizontal")]
    turn: Annotated[int | None, means("The seat that is to declare", "Turn", "account-arrow-right")]
    family: Annotated[Family | None, means("The family to follow; null while it is free", "Family", "cards")]
    hands: Annotated[
        dict[int, int] | None, means("How many cards each player holds; null if uncounted", "Cards", "cards")
    ]
    pile: Annotated[int | None, means("How many cards are in the pile; null if uncounted", "Pile", "layers")]
    deck_size: Annotated[int, means("How many cards there are in all")]
    dealt_to_phones: Annotated[bool, means("The board deals, and there are no real cards")]
    tokens: Annotated[list[int], means("The seats that still have their token; empty in free play")]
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
        case "verdict" if state.free:
            return [state.turn]
        case "verdict" if state.declared and state.caller and not state.cards:
            return sorted([state.declared.seat, state.caller])
    return []


def view(state: State, viewer: int | None) -> View:
    declared = state.declared
    winners = [declared.seat] if declared and state.phase == "over" else []
    public: View = {
        "waiting_for": waiting_for(state),
        "flow": "free" if state.free else "guided",
        "turn": None if state.phase in ("starter", "over") else state.turn,
        "family": state.family,
        "hands": {str(seat): size for seat, size in state.hands.items()} if state.counts_cards else None,
        "pile": state.counted(state.pile),
        "deck_size": state.rules.deck_size,
        "dealt_to_phones": state.rules.hands == "dealt",
        "tokens": [] if state.free else list(state.tokens),
        "count": state.count,
        "choice": state.choice,
        "declarer": state.declarer,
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
