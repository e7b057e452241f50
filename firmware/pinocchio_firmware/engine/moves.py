"""All that can happen to a game, apart from time passing."""

from msgspec import Struct

from pinocchio_firmware.input.controls import Button
from pinocchio_firmware.scale.verdicts import Verdict


class Press(Struct, frozen=True):
    button: Button
    held_s: float = 0.0
    """For a button that acts on release: how long it was down."""


class Hold(Struct, frozen=True):
    button: Button
    seconds: float
    """The time that the game asked for when the button went down, which tells its meanings apart."""


class RaceWon(Struct, frozen=True):
    seat: int
    margin_ms: float | None


class Correction(Struct, frozen=True):
    """`undo` held with a seat's `main` (+1) or `side` (-1)."""

    seat: int
    change: int


class Choice(Struct, frozen=True):
    """What a phone can say and buttons cannot. It comes from outside, so the game checks every value."""

    seat: int
    values: dict[str, object]


class Touch(Struct, frozen=True):
    """A hand has arrived on the nose."""

    rested_s: float
    """How long it is since the last hand let go."""


class Weighed(Struct, frozen=True):
    """The number of blocks on the head has changed, for whatever reason."""

    height: int


Move = Press | Hold | RaceWon | Correction | Choice | Verdict | Touch | Weighed
