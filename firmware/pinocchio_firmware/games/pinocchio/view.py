"""What may be seen of a game of Pinocchio, as data and as a sentence."""

from collections.abc import Callable

from pinocchio_firmware.engine.game import View, listed
from pinocchio_firmware.games.pinocchio.rules import losers, share
from pinocchio_firmware.games.pinocchio.state import Go, State

Namer = Callable[[int], str]


def waiting_for(state: State) -> list[int]:
    match state.phase:
        case "starter":
            return list(state.seats)
        case "story" | "question":
            return [state.teller]
        case "grab":
            return [seat for seat in state.seats if seat != state.teller]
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
        "own_up": state.may_own_up,
        "winners": [seat for seat in state.seats if seat not in lost] if lost else [],
        "losers": lost,
    }
    return public if viewer is None else public | {"my_card": state.cards.get(viewer)}


def hint(state: State, name: Namer) -> str:
    own_up = "Nobody's fall: hold your small button to own up. " if state.may_own_up else ""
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
