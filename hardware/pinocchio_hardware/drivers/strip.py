"""From a frame to the pixels: colour order, brightness, the current cap, and two ways to send it.

This lies between a press and its light, so it works on whole byte strings wherever it can.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import chain as flatten
from typing import Any, Protocol

from pinocchio_firmware.output.pixels import Frame
from pinocchio_hardware.devices import Failures, HardwareError
from pinocchio_hardware.header import pin_name
from pinocchio_hardware.pi import Pi
from pinocchio_hardware.wiring import PixelWiring

CHANNEL_MILLIAMPS = 20
IDLE_MILLIAMPS = 1
"""What a pixel's controller draws while it is dark."""
FULL = 256
SPI_PIN = 10
USE_SPI = f'set `driver = "spi"` under [pixels], with the strip on {pin_name(SPI_PIN)}'


class Chain(Protocol):
    def send(self, channels: bytearray) -> None:
        """A byte a channel, in the order of the wire."""


class SpiChain:
    """On SPI0's data line, which needs no root. Each bit is one SPI byte: a short pulse or a long one."""

    HZ = 6_250_000
    """Every Pi's SPI clock divides down to exactly this, so an SPI bit lasts 160 ns."""
    _ZERO = 0b11000000
    _ONE = 0b11111000
    """800 ns, where a WS2812B wants 650 to 950."""
    _RGBW_ONE = 0b11110000
    """640 ns, where an SK6812 wants 450 to 750."""
    _LATCH_BYTES = round(300e-6 * HZ / 8)
    """Newer WS2812B need 280 µs of low. It is sent before the frame too, in case MOSI rested high."""

    def __init__(self, spi: Any, rgbw: bool) -> None:
        self._spi = spi
        pulses = (self._ZERO, self._RGBW_ONE if rgbw else self._ONE)
        self._pulse_of_bit = [
            bytes(pulses[byte >> bit & 1] for byte in range(256)) for bit in reversed(range(8))
        ]

    def send(self, channels: bytearray) -> None:
        start = self._LATCH_BYTES
        waveform = bytearray(2 * start + 8 * len(channels))
        for at, pulses in enumerate(self._pulse_of_bit, start):
            waveform[at:-start:8] = channels.translate(pulses)
        self._spi.writebytes2(waveform)


class PwmChain:
    """Through Adafruit's `neopixel` and Blinka, which time the bits by PWM, or by PIO on a Pi 5."""

    def __init__(self, pi: Pi, pin: int, count: int, rgbw: bool) -> None:
        if not (pi.is_root or pi.is_pi5 or pin == SPI_PIN):
            raise HardwareError(
                f'The "pwm" pixel driver needs root to drive GPIO{pin}. Fix: {USE_SPI}, or run as root.'
            )
        backend = "Adafruit-Blinka-Raspberry-Pi5-Neopixel" if pi.is_pi5 else "rpi_ws281x"
        fix = f"pip install adafruit-circuitpython-neopixel gpiod {backend}; or {USE_SPI}"
        os.environ.setdefault("BLINKA_SKIP_DEPENDENCY_CHECK", "1")  # Or it stops to ask a question.
        with suppress(HardwareError):
            pi.library("lgpio", fix)  # Blinka may import it, and would do so in the working directory.
        board, neopixel = pi.library("board", fix), pi.library("neopixel", fix)
        self._width = 4 if rgbw else 3
        self._pixels: Any = None
        sent = bytearray(count * self._width)

        class OneBuffer(neopixel.NeoPixel):  # type: ignore[misc, name-defined]
            def _transmit(self, buffer: bytearray) -> None:
                """The library copies each frame, and Blinka restarts its DMA for a buffer that is new."""
                sent[:] = buffer
                super()._transmit(sent)

        try:
            # The channels come in the wire's order already, and "RGB" leaves them so.
            self._pixels = OneBuffer(
                getattr(board, f"D{pin}"), count, auto_write=False, pixel_order="RGBW" if rgbw else "RGB"
            )
            self._pixels.show()  # Blinka starts its backend only with the first frame.
        except Exception as error:  # Each backend has exceptions of its own.
            self.close()
            raise HardwareError(f"The pixels on GPIO{pin} cannot be driven ({error}). Fix: {fix}.") from error

    def send(self, channels: bytearray) -> None:
        self._pixels[:] = list(zip(*(channels[at :: self._width] for at in range(self._width)), strict=True))
        self._pixels.show()

    def close(self) -> None:
        if self._pixels is not None:
            self._pixels.pin.deinit()


@cache
def _dimmer(level: int) -> bytes:
    """Each channel value at `level` out of FULL. Nothing dims to 0, since a dark pip would hide an Angel."""
    return bytes([0, *(value * level // FULL or 1 for value in range(1, 256))])


class CappedStrip:
    def __init__(
        self, chain: Chain, count: int, wiring: PixelWiring, release: Callable[[], None] = lambda: None
    ) -> None:
        self._chain, self._count, self._release = chain, count, release
        self._green_first = wiring.order.startswith("G")
        self._rgbw = wiring.rgbw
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
            self._release()

    def _send(self, channels: bytearray) -> None:
        if self._rgbw:  # The white LED stays dark, so colours and current are those of an RGB strip.
            colours, channels = channels, bytearray(len(channels) // 3 * 4)
            for at in range(3):
                channels[at::4] = colours[at::3]
        try:
            self._chain.send(channels)
        except (OSError, RuntimeError) as error:  # rpi_ws281x raises the second.
            self._failures.add(error)
