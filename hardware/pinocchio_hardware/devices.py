"""What the loop needs from each device.

No driver sleeps or keeps a schedule of its own. Each says when it is next `due`, and the loop calls it
then, so the same code runs in real and in virtual time. All times are seconds on one monotonic clock.
"""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Protocol

from pinocchio_firmware.input.controls import Button, Edge
from pinocchio_firmware.output.pixels import Frame

Clock = Callable[[], float]

OnEdge = Callable[[Edge], None]
"""Called from any thread. It only enqueues."""


class HardwareError(Exception):
    """A device cannot be opened. The message names the cause and the fix."""


class Buttons(Protocol):
    @property
    def due(self) -> float:
        """When `poll` is next needed: infinity where every button is wired straight to the Pi."""

    @property
    def errors(self) -> int:
        """Failed exchanges with the expander, and interrupts that never came, since opening."""

    def poll(self, now: float) -> None: ...

    def held(self) -> frozenset[Button]:
        """The buttons whose lines read pressed at this moment."""

    def close(self) -> None: ...


class Scale(Protocol):
    @property
    def due(self) -> float:
        """When the next sample is worth asking for."""

    @property
    def errors(self) -> int:
        """Reads that were lost, since opening. Corrupt words are the detector's to count."""

    def poll(self, now: float) -> int | None:
        """The chip's signed 24-bit word, unfiltered, or None if it has none ready. Never waits."""

    def close(self) -> None: ...


class Strip(Protocol):
    def show(self, frame: Frame, brightness: float) -> None:
        """Send a frame, dimmed to `brightness` (0 to 1) and then to the current cap."""

    def close(self) -> None:
        """Turn every pixel off and let go of the bus."""


class Buzzer(Protocol):
    def tone(self, hz: int) -> None:
        """Sound until told otherwise; 0 is silence."""

    def close(self) -> None: ...


@dataclass
class Devices:
    buttons: Buttons
    strip: Strip
    scale: Scale | None
    buzzer: Buzzer | None

    def close(self) -> None:
        """Close every device, the strip first, even if one of them fails to."""
        with ExitStack() as closing:
            for device in (self.buttons, self.scale, self.buzzer, self.strip):
                if device is not None:
                    closing.callback(device.close)
