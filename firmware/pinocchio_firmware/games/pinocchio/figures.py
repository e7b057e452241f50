"""What the history counts for each player of Pinocchio."""

from pinocchio_firmware.engine.events import Stamped
from pinocchio_firmware.engine.figures import Figure, Last, one, one_less


def _story(event: Stamped, last: Last) -> tuple[int, int]:
    return last["turn_started"]["seat"], 1


def _fooled(event: Stamped, last: Last) -> tuple[int, int]:
    teller = last["turn_started"]["seat"]
    return teller, teller not in event["stackers"]


FIGURES = (
    Figure("angels", "Angels", {"angel_awarded": one, "angel_removed": one_less}),
    Figure("grabs", "Grabs won", {"doll_grabbed": one}),
    Figure("stories", "Stories told", {"revealed": _story}),
    Figure("fooled", "Fooled the table", {"revealed": _fooled}),
)
