"""All that the host's page can say."""

from typing import Annotated, Literal

from msgspec import Meta, json

from pinocchio_services.settings.model import Brightness
from pinocchio_services.web.conversation import Said


class Hello(Said, frozen=True):
    secret: str


class Name(Said, frozen=True):
    seat: int
    name: str


class Free(Said, frozen=True):
    seat: int


class Simulate(Said, frozen=True):
    seat: int


class Correct(Said, frozen=True):
    seat: int
    change: Literal[-1, 1]


class Undo(Said, frozen=True):
    pass


class Abandon(Said, frozen=True):
    pass


class Rules(Said, frozen=True):
    options: dict[str, object]


class Dim(Said, frozen=True):
    brightness: Brightness


class Mute(Said, frozen=True):
    mute: bool


class Invite(Said, frozen=True):
    everyone: bool


class Renew(Said, frozen=True):
    """The join token."""


class Subjects(Said, frozen=True):
    deed: Literal["show", "hide", "forget_upload"]


class Calibrate(Said, frozen=True):
    blocks: Annotated[int, Meta(ge=0, le=1000)]
    weight_grams: float | None = None


class Confirm(Said, frozen=True):
    """What the calibration asked for has been done."""


class Cancel(Said, frozen=True):
    """The calibration."""


SeatWords = Name | Free | Simulate | Correct
BoardWords = Undo | Abandon | Rules | Dim | Mute | Renew | Calibrate | Confirm | Cancel
Words = Hello | Invite | Subjects | SeatWords | BoardWords
WORDS = json.Decoder(Words)
