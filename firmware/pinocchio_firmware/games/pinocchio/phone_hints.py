"""What one player's phone can do in a game of Pinocchio, or else what it is waiting for."""

from pinocchio_firmware.engine.game import Room, listed
from pinocchio_firmware.games.pinocchio.rules import share
from pinocchio_firmware.games.pinocchio.state import Go, State
from pinocchio_firmware.games.pinocchio.view import waiting_for


def hint(state: State, room: Room, seat: int) -> str:
    if seat not in state.seats:
        when = "now" if state.phase == "story" and not state.following.question else "during a story"
        return f"This game began without you. You can join {when}, by holding the big button."
    if state.phase == "starter":
        return "Whoever has the longest nose tells first. If that is you, tap the big button."
    own_up = "Was that fall yours? Hold the small button. " * (
        state.fall.own_up == "open" and not state.entering
    )
    clear = "Every block stands! Clear the nose. " * state.nose_full
    return own_up + clear + (_free_hint if state.free else _guided_hint)(state, room, seat)


def _free_hint(state: State, room: Room, seat: int) -> str:
    if state.following.question:
        if seat not in state.may_own_up:
            return "You have your Angel. Somebody else must own the other fall."
        otherwise = "If not, just play on." if state.doubtful_fall else "Next, on the table, means nobody's."
        return f"If you made blocks fall, tap the big button. {otherwise}"
    if state.ending:
        return "This is the last stacking. Finish it, then wait, or press Next on the table."
    if state.phase == "story" and seat == state.teller:
        return "Tell your story. The others grab the doll when it ends."
    if state.phase == "story":
        return f"Listen to {room.name(state.teller)}. When the story ends, tap Grab to ask one question."
    asks = ""
    if state.phase == "question" and state.grabber:
        asks = "Ask one question. " if seat == state.grabber else f"{room.name(state.grabber)} asks. "
    if room.scale != "ok":
        return f"{asks}Guess, then stack. On the table, Fell reports a fall and Next passes the turn."
    if state.phase == "question":
        return f"{asks}Then guess with your cards, and stack if you must. There is nothing to tap."
    if state.following.turn == "stays":
        return "Play on, or pass the turn with Next on the table."
    return "Stack if you must. The turn passes by itself, or at once with Next on the table."


def _guided_hint(state: State, room: Room, seat: int) -> str:
    teller, tells = room.name(state.teller), seat == state.teller
    match state.phase:
        case "story" if state.needs_secret:
            return "Choose in secret: Truth or Lie." if tells else f"{teller} is choosing Truth or Lie."
        case "story" if tells:
            return "Tell your story, then tap the big button."
        case "story":
            return f"Listen to {teller}. Grab when your button lights up, and no sooner."
        case "grab":
            return "The others race for the doll." if tells else "Grab! The first tap asks one question."
        case "question" if tells:
            return f"{'Answer one question' if state.grabber else 'Nobody asks'}, then tap the big button."
        case "question":
            return f"Ask {teller} one question." if seat == state.grabber else f"Wait for {teller} to go on."
        case "cards":
            return _cards_hint(state, room, seat)
    if state.go and state.go.seat == seat:
        return _go_hint(state, state.go, room)
    if state.go:
        return (
            f"{room.name(state.go.seat)} is stacking.{' Your go is still to come.' * (seat in state.waiting)}"
        )
    if seat in state.may_claim:
        return "You must stack. Tap the big button to begin your go."
    return f"Wait for {_awaited(state, room)} to stack."


def _cards_hint(state: State, room: Room, seat: int) -> str:
    if seat not in state.cards:
        return "Enter your card: tap Truth or Lie."
    if waiting_for(state):
        return f"Your card is in. Waiting for {_awaited(state, room)}."
    return (
        "To reveal, somebody presses Next on the table."
        if state.last_card_at is None
        else "All cards are in…"
    )


def _go_hint(state: State, go: Go, room: Room) -> str:
    left = share(len(state.seats)) - go.counted
    if go.asking:
        return "Did anything fall? If so, press Fell on the table. If not, tap the big button."
    if left > 0:
        falls = "" if room.scale == "ok" else " If any fall, press Fell on the table."
        return f"Stack {left} block{'s' * (left > 1)}, let go, then tap Done.{falls}"
    return "Tap Done to end your go." if go.waits_for_press else "Hands off! Will it stand?"


def _awaited(state: State, room: Room) -> str:
    seats = waiting_for(state)
    return listed(map(room.name, seats)) if len(seats) <= 2 else f"{len(seats)} players"
