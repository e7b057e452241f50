"""From a frame to the chain's bytes: colour order, brightness and the current cap.

This lies between a press and its light, so it works on whole byte strings and never pixel by pixel.
"""

from functools import cache
from itertools import chain as flatten
from typing import Protocol

from pinocchio_firmware.output.pixels import Frame
from pinocchio_hardware.drivers.failures import Failures
from pinocchio_hardware.wiring import PixelWiring

CHANNEL_MILLIAMPS = 20
IDLE_MILLIAMPS = 1
"""What a pixel's controller draws while it is dark."""
FULL = 256


class Chain(Protocol):
    def send(self, channels: bytearray) -> None:
        """Three bytes a pixel, in the order of the wire."""

    def close(self) -> None: ...


@cache
def _dimmer(level: int) -> bytes:
    """Each channel value at `level` out of FULL. What is lit stays lit, since a pip means an Angel."""
    return bytes([0, *(value * level // FULL or 1 for value in range(1, 256))])


class CappedStrip:
    def __init__(self, chain: Chain, count: int, wiring: PixelWiring) -> None:
        self._chain, self._count = chain, count
        self._green_first = wiring.order == "GRB"
        self._max_total = (wiring.max_milliamps - count * IDLE_MILLIAMPS) * 255 // CHANNEL_MILLIAMPS
        self._failures = Failures("The pixels")
        self._closed = False

    def show(self, frame: Frame, brightness: float) -> None:
        channels = bytearray(flatten.from_iterable(frame[: self._count]))
        if self._green_first:
            channels[0::3], channels[1::3] = channels[1::3], channels[0::3]
        dimmed = channels.translate(_dimmer(round(min(max(brightness, 0), 1) * FULL)))
        if sum(dimmed) > self._max_total:
            # Leave room for each channel to be rounded up to 1.
            dimmed = channels.translate(_dimmer((self._max_total - len(channels)) * FULL // sum(channels)))
        self._send(dimmed)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._send(bytearray(3 * self._count))
            self._chain.close()

    def _send(self, channels: bytearray) -> None:
        try:
            self._chain.send(channels)
        except (OSError, RuntimeError) as error:  # rpi_ws281x raises the second.
            self._failures.add(error)
