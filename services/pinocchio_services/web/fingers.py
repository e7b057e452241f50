"""The buttons that one page is holding down."""

from collections.abc import Callable

from pinocchio_firmware.input.controls import Button, Edge

Push = Callable[[Edge, float], None]


class Fingers:
    """For the loop. Whatever a page sends, the board gets each press and each release once, in turn."""

    def __init__(self, push: Push) -> None:
        self._push = push
        self._down: set[Button] = set()

    def edge(self, edge: Edge, now: float) -> None:
        if edge.down != (edge.button in self._down):
            self._down ^= {edge.button}
            self._push(edge, now)

    def lift(self, now: float) -> None:
        """A page that goes away leaves no button down."""
        for button in sorted(self._down):
            self.edge(Edge(button, False, now), now)
