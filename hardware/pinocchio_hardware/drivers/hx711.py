"""Two ways to clock a word out of an HX711."""

import logging
from typing import Any

from pinocchio_hardware.devices import HardwareError
from pinocchio_hardware.header import pin_name
from pinocchio_hardware.pi import Pi, join_group
from pinocchio_hardware.wiring import ScaleWiring

NO_PULSES = [0x00]
PULSES = [0xAA] * 6 + [0x80]
"""24 pulses for the word, and a 25th that keeps channel A at gain 128."""
RESET_S = 100e-6
"""The chip resets when its clock has been high for 60 µs."""

# MISO is taken in the low half of each pulse, so a byte holds four bits of the word: one hex digit.
_HEX_DIGIT = bytes(b"0123456789abcdef"[int(f"{byte:08b}"[1::2], 2)] for byte in range(256))


class SpiHx711:
    """Clocked by SPI1's data line, so that the scheduler cannot stretch a pulse."""

    HZ = 1_000_000

    def __init__(self, spi: Any) -> None:
        self._spi = spi

    def ready(self) -> bool:
        return not self._spi.xfer2(NO_PULSES.copy())[0] & 1  # spidev writes its answer into the list.

    def read(self) -> int:
        word = int(bytes(self._spi.xfer2(PULSES.copy())[:6]).translate(_HEX_DIGIT), 16)
        return (word ^ 0x800000) - 0x800000

    def close(self) -> None:
        self._spi.close()


class GpioHx711:
    """On any two pins, bit-banged by the `hx711` package on RPi.GPIO.

    The package's public calls sleep, and spin for ever on a dead chip. Only its private `_read` gives one
    sample, and the subclass below overrides the two steps of it that wait. So its version is pinned.
    """

    def __init__(self, pi: Pi, wiring: ScaleWiring) -> None:
        if pi.is_pi5:
            raise HardwareError(
                'The "hx711" scale driver uses RPi.GPIO, which does not work on a Pi 5. '
                'Fix: set `driver = "spi"` under [scale], '
                f"with DOUT on {pin_name(19)} and PD_SCK on {pin_name(20)}."
            )
        self._dout, self._sck, self._sleep = wiring.dout, wiring.sck, pi.sleep
        self._gpio = gpio = pi.library("RPi.GPIO", "pip install RPi.GPIO (and uninstall rpi-lgpio)")
        package = pi.library("hx711", "pip install hx711==1.1.2.3")

        class NeverWaiting(package.HX711):  # type: ignore[misc, name-defined]
            channel, channel_a_gain = "A", 128  # As the chip starts. The package's setters sleep 0.5 s each.
            last_bit: int | None = None

            def _ready(self) -> bool:
                return True  # `ready` has just said so.

            def _set_channel_gain(self, num: int) -> None:
                """The 25th pulse. Until it comes, DOUT still shows the word's last bit."""
                self.last_bit = gpio.input(wiring.dout)
                gpio.output(wiring.sck, True)
                gpio.output(wiring.sck, False)

        try:
            self._chip = NeverWaiting(self._dout, self._sck)
            gpio.output(self._sck, False)
        except RuntimeError as error:
            raise HardwareError(
                f"RPi.GPIO cannot reach the pins ({error}). Fix: {join_group('gpio')}."
            ) from error

    def ready(self) -> bool:
        return not self._gpio.input(self._dout)

    def read(self) -> int:
        self._chip.last_bit = None
        # The package calls `logging.debug`, which gives the root logger a handler for good if it has none.
        if lent := None if logging.root.handlers else logging.lastResort:
            logging.root.addHandler(lent)
        try:
            word: int = self._chip._read()
        finally:
            if lent:
                logging.root.removeHandler(lent)
        if word is not False:  # The package answers False both to saturation and to a stall.
            return word
        if self._chip.last_bit is not None:
            return 0x7FFFFF if self._chip.last_bit else -0x800000
        # It gave up in mid-word. Reset the chip, or the remaining bits would pass for the next sample.
        self._gpio.output(self._sck, True)
        self._sleep(RESET_S)
        self._gpio.output(self._sck, False)
        raise OSError("Linux interrupted a read")

    def close(self) -> None:
        self._gpio.cleanup((self._dout, self._sck))
