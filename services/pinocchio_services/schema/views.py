"""The fields of the public `state`, with their meanings.

A field with a `title` also becomes a sensor in Home Assistant; a map by seat becomes one for each seat.
A game that is not in `GAME_VIEWS` still works: its own fields are published, but have no type or sensor.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from pinocchio_firmware.games.master_bluff.rules import Family
from pinocchio_firmware.games.pinocchio.rules import Card


def means(description: str, sensor: str | None = None, icon: str | None = None) -> Meta:
    return Meta(description=description, title=sensor, extra={"icon": icon})


class CommonView(Struct):
    game: Annotated[str, means("The game being played, or chosen in the lobby", "Game", "dice-multiple")]
    game_id: Annotated[str | None, means("As in that game's events; null in the lobby")]
    phase: Annotated[str, means("`lobby`, or one of the game's own phases", "Phase", "progress-clock")]
    paused: Annotated[bool, means("The game was restored after a restart, and waits for `next`")]
    seats: Annotated[list[int], means("The seats that are taken")]
    waiting_for: Annotated[list[int], means("The seats that can move the game on")]
    hint: Annotated[str, means("A sentence that says what happens next; its wording may change")]
    names: Annotated[dict[int, str], means("The players' names, where the host has given them")]
    can_undo: Annotated[bool, means("There is a step to take back")]
    scale: Annotated[Literal["ok", "fault", "none"], means("The scale's health", "Scale", "scale")]
    scale_reason: Annotated[str | None, means("What is wrong with the scale")]
    stream: Annotated[str, means("As in events")]
    seq: Annotated[int, means("The last event that has happened, which may not have been sent yet")]
    durable: Annotated[bool, means("False while storage fails and events are held back")]
    stuck: Annotated[list[str], means("Buttons that are stuck down")]
    brightness: Annotated[float, means("Of the lights, from 0 to 1")]
    mute: Annotated[bool, means("The buzzer is off")]


class PinocchioView(Struct):
    storyteller: Annotated[int | None, means("The teller's seat", "Teller", "account-voice")]
    story_number: Annotated[int, means("Which story of this game it is")]
    angels: Annotated[dict[int, int], means("How many Angels each player has", "Angels", "star-four-points")]
    angels_to_lose: Annotated[int, means("How many Angels end the game")]
    entering: Annotated[list[int], means("The seats whose buttons now enter a card")]
    grabber: Annotated[int | None, means("Who grabbed the doll in this story")]
    margin_ms: Annotated[float | None, means("By how much; null with no close second")]
    story: Annotated[Card | None, means("The teller's card; null until the reveal")]
    guesses: Annotated[dict[int, Card], means("The others' cards; empty until the reveal")]
    stackers: Annotated[list[int], means("All who must stack after this story")]
    still_to_stack: Annotated[list[int], means("Those of them who have yet to claim their go")]
    stacker: Annotated[int | None, means("Whose go it is")]
    blocks_each: Annotated[int, means("The blocks that each stacker adds")]
    counted: Annotated[int, means("The blocks counted in this go")]
    asking: Annotated[bool, means("The scale is unsure, and asks whether anything fell")]
    height: Annotated[int, means("The blocks now standing", "Nose height", "ruler")]
    nose_full: Annotated[bool, means("Every block stands, and the nose is to be cleared")]
    own_up: Annotated[bool, means("A fall was nobody's, and a player may still own up to it")]
    winners: Annotated[list[int], means("Empty until the game is over")]
    losers: Annotated[list[int], means("Empty until the game is over")]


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


GAME_VIEWS: dict[str, type[Struct]] = {"pinocchio": PinocchioView, "master_bluff": MasterBluffView}
