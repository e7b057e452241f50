"""All that a game of Pinocchio remembers."""

from typing import Any, Literal

from msgspec import Struct, convert
from msgspec.structs import asdict, replace

from pinocchio_firmware.engine.flow import PATIENCE
from pinocchio_firmware.engine.game import GameState, left_of
from pinocchio_firmware.games.pinocchio.rules import Card, Rules, completes_lap, losers
from pinocchio_firmware.input.controls import SEATS


class Go(Struct, frozen=True):
    """One stacker's turn at the nose."""

    seat: int
    since: float
    began_at_height: int = 0
    counted: int = 0
    counted_at: float = 0.0
    asking: bool = False
    """The scale is unsure, and the players have not answered."""
    waits_for_press: bool = False
    """After an undo or a restart, the go does not end by itself."""


class LastGo(Struct, frozen=True):
    """A go that has just ended without a fall. `fell` can still give its stacker an Angel."""

    seat: int
    ended_at: float
    fall_seen: bool = False


class Fall(Struct, frozen=True):
    """The last fall, and what may still come of it."""

    number: int = 0
    """0 before the game's first."""
    seat: int | None = None
    """Who has its Angel."""
    fresh_since: float | None = None
    """Set while another `fell` would be this same fall."""
    own_up: Literal["closed", "open", "done"] = "closed"
    """For a time after nobody's fall, holding `side` means owning up, and never leaving, even once `done`."""
    own_up_since: float = 0.0
    head: Literal["settled", "clearing", "wary"] = "settled"
    """`clearing`: until the next claim, the scale's verdicts are ignored. `wary`: from then until a block is
    placed, a drop in weight only makes the scale ask."""


class Unowned(Struct, frozen=True):
    """A fall in free play that nobody has owned up to."""

    at: float
    story: int
    """The number of the story whose stacking it was part of."""
    sure: bool = False
    """If not, the scale only suspects it, and asks softly."""
    asked: bool = False
    reported: bool = False
    """Somebody has pressed `fell` for it."""


class Question(Struct, frozen=True):
    """Whose fall was it?"""

    since: float
    renewed_at: float
    claims: frozenset[int] = frozenset()
    claimed_at: float = 0.0
    owners: frozenset[int] = frozenset()
    """Those who have owned one of its falls. A second fall needs a second owner."""


class Following(Struct, frozen=True):
    """What free play remembers in order to follow the players."""

    active_at: float | None = None
    """The last block, fall or Angel. In `story`, None once no slow stacker is expected any more."""
    stacked_at: float | None = None
    """The last block or Angel."""
    owned_at: float | None = None
    """The Angel for a fall that only the scale had reported, until the next block."""
    grabbed_at: float | None = None
    turn: Literal["passes", "due", "stays"] = "passes"
    """It `stays` once its passing has been undone, until somebody stacks or presses."""
    unowned: tuple[Unowned, ...] = ()
    question: Question | None = None


class State(GameState, frozen=True, kw_only=True):
    rules: Rules
    angels: dict[int, int]
    teller: int = 0
    """In `over`, the seat that would tell next."""
    first_teller: int = 0
    story_number: int = 0
    lap_done: bool = False
    """The turn, when it was last passed, reached or passed the first teller."""

    grabber: int | None = None
    margin_ms: float | None = None
    cards: dict[int, Card] = {}
    """Secret until the reveal."""
    last_card_at: float | None = None

    stackers: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    """Stackers who have yet to go; in the order drawn, where the order is by lot."""
    go: Go | None = None
    go_ended_at: float | None = None
    unclaimed: int = 0
    """Blocks that landed with no go under way."""
    height: int = 0

    last_go: LastGo | None = None
    fall: Fall = Fall()
    following: Following = Following()

    def with_following(self, **changes: object) -> "State":
        return replace(self, following=replace(self.following, **changes))

    def with_fall(self, **changes: object) -> "State":
        return replace(self, fall=replace(self.fall, **changes))

    @property
    def free(self) -> bool:
        return self.rules.flow == "free"

    @property
    def patience(self) -> float:
        return PATIENCE[self.rules.pace]

    @property
    def slow_stackers(self) -> bool:
        """The turn has passed, but a block or a fall would still be the last story's."""
        return self.phase == "story" and self.following.active_at is not None

    @property
    def doubtful_fall(self) -> bool:
        return any(fall.asked and not fall.sure for fall in self.following.unowned)

    @property
    def asking(self) -> bool:
        """Whether anything fell."""
        return bool(self.go and self.go.asking) or self.doubtful_fall

    @property
    def may_own_up(self) -> list[int]:
        question = self.following.question
        return [seat for seat in self.seats if seat not in question.owners] if question else []

    @property
    def ending(self) -> bool:
        """Somebody has lost, and no further story is to be told."""
        passing = completes_lap(self.teller, left_of(self.teller, self.seats), self.first_teller)
        lap_done = passing if self.phase == "stacking" else self.lap_done
        return bool(losers(self.rules, self.angels)) and (self.rules.ending == "story" or lap_done)

    @property
    def guessers(self) -> list[int]:
        return [seat for seat in self.seats if seat != self.teller]

    @property
    def empty_seats(self) -> set[int]:
        return {*SEATS} - {*self.seats}

    @property
    def needs_secret(self) -> bool:
        by_buttons = self.rules.secrets == "buttons" and not self.free
        return self.phase == "story" and by_buttons and self.teller not in self.cards

    @property
    def entering(self) -> list[int]:
        """The seats whose buttons now mean Truth and Lie."""
        if self.phase == "cards":
            return [seat for seat in self.seats if seat != self.teller or self.rules.secrets == "cards"]
        return [self.teller] if self.needs_secret else []

    @property
    def may_claim(self) -> tuple[int, ...]:
        if self.rules.order == "lot":
            return () if self.go else self.waiting[:1]
        return self.waiting

    @property
    def nose_full(self) -> bool:
        return self.height >= self.rules.blocks


def start(seats: tuple[int, ...], rules: Rules) -> State:
    return State(seats=seats, rules=rules, angels=dict.fromkeys(seats, 0))


def resume(state: State, now: float) -> State:
    """Timers start again, but the reveal and the end of a go wait for a press, or they would just recur."""
    fall = state.fall
    since = 0.0 if fall.own_up == "closed" else now
    return replace(
        state,
        since=now,
        last_card_at=None,
        go=state.go and replace(state.go, since=now, waits_for_press=True),
        go_ended_at=None,
        last_go=state.last_go and replace(state.last_go, ended_at=now),
        fall=replace(fall, fresh_since=None if fall.fresh_since is None else now, own_up_since=since),
    )


def store(state: State) -> dict[str, Any]:
    """Format 1 of the journal has a fall as five fields of the state itself."""
    fields, fall = asdict(state), state.fall
    return fields | {
        "fall": {"number": fall.number, "seat": fall.seat},
        "fell_at": fall.fresh_since,
        "unowned_at": None if fall.own_up == "closed" else fall.own_up_since,
        "owned": fall.own_up == "done",
        "clearing": fall.head == "clearing",
        "wary": fall.head != "settled",
    }


def load(stored: dict[str, Any]) -> State:
    unowned_at = stored["unowned_at"]
    fall = stored.get("fall", {}) | {
        "fresh_since": stored["fell_at"],
        "own_up": "closed" if unowned_at is None else "done" if stored["owned"] else "open",
        "own_up_since": unowned_at or 0.0,
        "head": "clearing" if stored["clearing"] else "wary" if stored["wary"] else "settled",
    }
    return convert(stored | {"fall": fall}, State, str_keys=True)
