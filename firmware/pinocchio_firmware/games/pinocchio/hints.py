"""A game of Pinocchio in words: what happens next, and what an undo would take back."""

from collections.abc import Iterable

from pinocchio_firmware.engine.game import Room, listed
from pinocchio_firmware.games.pinocchio.rules import losers, share
from pinocchio_firmware.games.pinocchio.state import Go, State
from pinocchio_firmware.games.pinocchio.view import waiting_for

MOST_NAMED = 4


def hint(state: State, room: Room) -> str:
    own_up = "Nobody's fall: hold your small button to own up. " if state.fall.own_up == "open" else ""
    clear = "Every block stands! Clear the nose. " if state.nose_full and state.phase != "over" else ""
    follows = state.free and state.phase not in ("starter", "over")
    return own_up + clear + (_free_hint if follows else _phase_hint)(state, room)


def step_name(before: State, after: State, room: Room) -> str:
    if changed := {*before.seats} ^ {*after.seats}:
        return f"{room.name(min(changed))} {'joining' if min(changed) in after.seats else 'leaving'}"
    for seat, angels in after.angels.items():
        if angels != before.angels[seat]:
            return f"{'the removal of ' * (angels < before.angels[seat])}{room.name(seat)}'s Angel"
    if before.phase == "starter":
        return "the choice of the first teller"
    if after.grabber and (after.grabber, after.story_number) != (before.grabber, before.story_number):
        return f"{room.name(after.grabber)}'s grab"
    if before.free:
        return "the end of the game" if after.phase == "over" else "the passing of the turn"
    if after.fall.number != before.fall.number:
        return "the fall"
    if after.go and after.go.seat != (before.go and before.go.seat):
        return f"the start of {room.name(after.go.seat)}'s go"
    if before.go:
        return f"the last step of {room.name(before.go.seat)}'s go"
    names = {"story": "the end of the story", "question": "the end of the question"}
    return "the last card" if before.entering else names.get(before.phase, "the last step")


def named(names: Iterable[str]) -> str:
    """A crowd is only counted: its lights show who is in it, and a hint has to fit on a screen."""
    everyone = list(names)
    return listed(everyone) if len(everyone) <= MOST_NAMED else f"{len(everyone)} players"


def _free_hint(state: State, room: Room) -> str:
    teller, felt = room.name(state.teller), room.scale == "ok"
    if question := state.following.question:
        if state.doubtful_fall:
            return "Did anything fall? If it was you, press your big button. If not, just play on."
        which = "the other fall" if question.owners else "that fall"
        return f"Whose was {which}? If it was yours, press your big button. Next means nobody's."
    if state.ending:
        lost = named(room.name(seat) for seat in losers(state.rules, state.angels))
        return f"Too many Angels for {lost}! Finish the stacking, then wait or press Next."
    if state.phase == "story":
        return f"{teller} tells a story. When it ends, grab the doll: the first big button asks one question."
    asks = (
        f"{room.name(state.grabber)} asks one question. Then guess. "
        if state.grabber and state.phase == "question"
        else ""
    )
    if not felt:
        return f"{asks}Stack as the box says. Press Fell if blocks fall, and Next for the next story."
    if state.phase == "question":
        blocks = ["one block", "two blocks"][share(len(state.seats)) - 1]
        return f"{asks}Wrong guessers stack {blocks} each; so does {teller} if half were right."
    if state.following.turn == "stays":
        return f"It is still {teller}'s story. Play on, or press Next to pass the turn."
    return "Stack away. Once the nose is left alone, the turn passes by itself; Next passes it at once."


def _phase_hint(state: State, room: Room) -> str:
    name = room.name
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
            return f"Enter your card: big button for Truth, small for Lie. Waiting for {named(awaited)}."
        case "cards":
            return "Press Next to reveal." if state.last_card_at is None else "All cards are in…"
        case "stacking" if state.go:
            return _go_hint(state, state.go, awaited[0], room)
        case "stacking":
            story = "It was true!" if state.cards[state.teller] == "truth" else "It was a lie!"
            return f"{story} {named(awaited)} must stack: press your big button to begin."
    lost = [name(seat) for seat in losers(state.rules, state.angels)]
    result = "Everybody loses" if len(lost) == len(state.seats) else f"{named(lost)} lost; the rest win"
    return f"{result}! Press Next for the lobby, to play again or change games."


def _go_hint(state: State, go: Go, stacker: str, room: Room) -> str:
    left = share(len(state.seats)) - go.counted
    if go.asking:
        return f"Did anything fall? Press Fell for yes. For no, {stacker} presses the big button."
    if left > 0:
        falls = "" if room.scale == "ok" else " Press Fell if any fall."
        return f"{stacker} stacks {left} block{'s' * (left > 1)}. The big button ends the go.{falls}"
    return "Press Next to end the go." if go.waits_for_press else "Hands off! Will it stand?"
