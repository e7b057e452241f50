"""What may be seen of a game of Pinocchio, as data and as a sentence."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Struct

from pinocchio_firmware.engine.game import View, listed, means
from pinocchio_firmware.games.pinocchio.rules import Card, losers, share
from pinocchio_firmware.games.pinocchio.state import Go, State

Namer = Callable[[int], str]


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
    falls: Annotated[int, means("How many falls this game has had")]
    faller: Annotated[int | None, means("Who got the last fall's Angel; null for nobody")]
    winners: Annotated[list[int], means("Empty until the game is over")]
    losers: Annotated[list[int], means("Empty until the game is over")]


def waiting_for(state: State) -> list[int]:
    match state.phase:
        case "starter":
            return list(state.seats)
        case "story" | "question":
            return [state.teller]
        case "grab":
            return state.guessers
        case "cards":
            return [seat for seat in state.seats if seat not in state.cards]
        case "stacking":
            return [state.go.seat] if state.go else sorted(state.may_claim)
    return []


def view(state: State, viewer: int | None) -> View:
    go = state.go
    face_up = dict(sorted(state.cards.items())) if state.phase == "stacking" else {}
    lost = losers(state.rules, state.angels) if state.phase == "over" else []
    public: View = {
        "waiting_for": waiting_for(state),
        "storyteller": None if state.phase in ("starter", "over") else state.teller,
        "story_number": state.story_number,
        "angels": {str(seat): count for seat, count in state.angels.items()},
        "angels_to_lose": state.rules.angels_to_lose,
        "entering": state.entering,
        "grabber": state.grabber,
        "margin_ms": state.margin_ms,
        "story": face_up.pop(state.teller, None),
        "guesses": {str(seat): card for seat, card in face_up.items()},
        "stackers": list(state.stackers),
        "still_to_stack": sorted(state.waiting),
        "stacker": go and go.seat,
        "blocks_each": share(len(state.seats)),
        "counted": go.counted if go else state.unclaimed,
        "asking": bool(go and go.asking),
        "height": state.height,
        "nose_full": state.nose_full,
        "own_up": state.fall.own_up == "open",
        "falls": state.fall.number,
        "faller": state.fall.seat,
        "winners": [seat for seat in state.seats if seat not in lost] if lost else [],
        "losers": lost,
    }
    return public if viewer is None else public | {"my_card": state.cards.get(viewer)}


def hint(state: State, name: Namer) -> str:
    own_up = "Nobody's fall: hold your small button to own up. " if state.fall.own_up == "open" else ""
    clear = "Every block stands! Clear the nose. " if state.nose_full and state.phase != "over" else ""
    return own_up + clear + _phase_hint(state, name)


def _phase_hint(state: State, name: Namer) -> str:
    teller, awaited = name(state.teller), [name(seat) for seat in waiting_for(state)]
    match state.phase:
        case "starter":
            return "Whoever has the longest nose presses their big button, and tells first."
        case "story" if state.needs_secret:
            return f"{teller} chooses in secret: big button for Truth, small for Lie."
        case "story":
            return f"{teller} tells a story, then presses the big button."
        case "grab":
            return "Grab the doll! The first big button asks one question."
        case "question":
            asks = "Nobody grabbed" if state.grabber is None else f"{name(state.grabber)} asks one question"
            return f"{asks}. Then {teller} presses the big button."
        case "cards" if awaited:
            return f"Enter your card: big button for Truth, small for Lie. Waiting for {listed(awaited)}."
        case "cards":
            return "Press Next to reveal." if state.last_card_at is None else "All cards are in…"
        case "stacking" if state.go:
            return _go_hint(state, state.go, awaited[0])
        case "stacking":
            story = "It was true!" if state.cards[state.teller] == "truth" else "It was a lie!"
            return f"{story} {listed(awaited)} must stack: press your big button to begin."
    lost = [name(seat) for seat in losers(state.rules, state.angels)]
    result = "Everybody loses" if len(lost) == len(state.seats) else f"{listed(lost)} lost; the rest win"
    return f"{result}! Press Next to play again."


def _go_hint(state: State, go: Go, stacker: str) -> str:
    left = share(len(state.seats)) - go.counted
    if go.asking:
        return f"Did anything fall? Press Fell for yes. For no, {stacker} presses the big button."
    if left > 0:
        return f"{stacker} stacks {left} block{'s' * (left > 1)}. The big button ends the go."
    return "Press Next to end the go." if go.waits_for_press else "Hands off! Will it stand?"
