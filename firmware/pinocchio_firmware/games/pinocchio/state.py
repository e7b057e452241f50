"""All that a game of Pinocchio remembers."""

from msgspec import Struct
from msgspec.structs import replace

from pinocchio_firmware.engine.game import GameState
from pinocchio_firmware.games.pinocchio.rules import Card, Rules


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
    fell_at: float | None = None
    """While another `fell` would be this same fall."""
    unowned_at: float | None = None
    """For a time after nobody's fall, holding `side` means owning up to it, and never leaving."""
    owned: bool = False
    clearing: bool = False
    """From a fall until the next claim, the scale's verdicts are ignored."""
    wary: bool = False
    """From a fall until a block is placed, a drop in weight only makes the scale ask."""

    @property
    def needs_secret(self) -> bool:
        return self.phase == "story" and self.rules.secrets == "buttons" and self.teller not in self.cards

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
    def may_own_up(self) -> bool:
        return self.unowned_at is not None and not self.owned

    @property
    def nose_full(self) -> bool:
        return self.height >= self.rules.blocks


def start(seats: tuple[int, ...], rules: Rules) -> State:
    return State(seats=seats, rules=rules, angels=dict.fromkeys(seats, 0))


def resume(state: State, now: float) -> State:
    """Timers start again, but the reveal and the end of a go wait for a press, or they would just recur."""
    return replace(
        state,
        since=now,
        last_card_at=None,
        go=state.go and replace(state.go, since=now, waits_for_press=True),
        go_ended_at=None,
        last_go=state.last_go and replace(state.last_go, ended_at=now),
        fell_at=None if state.fell_at is None else now,
        unowned_at=None if state.unowned_at is None else now,
    )
