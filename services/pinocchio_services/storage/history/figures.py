"""What is counted for each player. A further game adds its rows here, or is listed with no figures."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from pinocchio_firmware.engine.events import Stamped

Last = Mapping[str, Stamped]
"""The latest event of each type so far in the game."""

Count = Callable[[Stamped, Last], tuple[int, int]]
"""The seat that an event counts for, and by how much."""


class Figure(Struct, frozen=True):
    game: str
    name: str
    label: str
    counts: Mapping[str, Count]
    """By event type."""


def _one(event: Stamped, last: Last) -> tuple[int, int]:
    return event["seat"], 1


def _one_less(event: Stamped, last: Last) -> tuple[int, int]:
    return event["seat"], -1


def _teller(last: Last) -> int:
    return int(last["turn_started"]["seat"])


def _story(event: Stamped, last: Last) -> tuple[int, int]:
    return _teller(last), 1


def _fooled(event: Stamped, last: Last) -> tuple[int, int]:
    return _teller(last), _teller(last) not in event["stackers"]


def _called_rightly(event: Stamped, last: Last) -> tuple[int, int]:
    return last["bluff_called"]["seat"], event["lied"]


def _caught(event: Stamped, last: Last) -> tuple[int, int]:
    return event["seat"], event["lied"]


FIGURES = (
    Figure("pinocchio", "angels", "Angels", {"angel_awarded": _one, "angel_removed": _one_less}),
    Figure("pinocchio", "grabs", "Grabs won", {"doll_grabbed": _one}),
    Figure("pinocchio", "stories", "Stories told", {"revealed": _story}),
    Figure("pinocchio", "fooled", "Fooled the table", {"revealed": _fooled}),
    Figure("master_bluff", "declarations", "Declarations", {"declared": _one}),
    Figure("master_bluff", "calls", "Bluffs called", {"bluff_called": _one}),
    Figure("master_bluff", "right_calls", "Called rightly", {"pile_taken": _called_rightly}),
    Figure("master_bluff", "caught", "Caught lying", {"pile_taken": _caught}),
)

LABELS = {figure.name: figure.label for figure in FIGURES}
"""Every figure's heading, in the order in which they are shown."""
