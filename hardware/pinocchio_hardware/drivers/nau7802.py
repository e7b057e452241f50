"""A load cell on a NAU7802, which shares the I2C bus with the expander.

Only `_Reader` touches the bus, on a thread of its own. The loop collects each word just after it is read.
"""

from collections import deque
from collections.abc import Iterator
from math import inf
from typing import Any

from pinocchio_hardware.devices import Failures
from pinocchio_hardware.drivers.scale import DEAD_RETRY_S, PacedScale
from pinocchio_hardware.pi import Pi

ADDRESS = 0x2A
PU_CTRL, CTRL1, CTRL2, RESULT, ADC, POWER, REVISION = 0x00, 0x01, 0x02, 0x12, 0x15, 0x1C, 0x1F

RESET, DIGITAL_ON, ANALOGUE_ON, POWERED, CYCLE_START, CYCLE_READY, OWN_REGULATOR = 1, 2, 4, 8, 16, 32, 128
ON = DIGITAL_ON | ANALOGUE_ON | OWN_REGULATOR
GAIN_128_AT_3V0 = 0b101_111
"""The regulator that feeds the cell needs 0.3 V to spare from the Pi's 3.3 V."""
AT_80_HZ, CALIBRATING = 0b011 << 4, 4
CHOPPER_CLOCK_OFF = 0x30
FILTER_CAPACITOR_ON = 0x80
REVISION_ID = 0x0F

RESET_S = 0.001
POWER_UP_S = 0.02
"""It typically takes 0.2 ms."""
REGULATOR_S = 0.25
CALIBRATION_LOOK_S, CALIBRATION_LOOKS = 0.05, 20
SETTLE_S = 6 / 80
START_S = 1.5
"""By this time a working chip has given its first word."""
TRANSFER_S = 0.0015
"""Asking whether a word is ready, and reading it, take about 1 ms at 100 kHz."""

CHECK_WIRES = (
    "check the NAU7802's SDA (header pin 3), SCL (header pin 5), 3.3 V and ground, "
    f"and that `i2cdetect -y 1` shows {ADDRESS:x}"
)


class Nau7802Scale:
    """The loop's side. It opens with no chip there, and takes the chip up whenever it appears."""

    def __init__(self, pi: Pi) -> None:
        self._look_at = pi.clock()
        self._reader = _Reader(_Chip(pi.open_i2c()), pi.clock())
        self._runner = pi.run_apart(self._reader, pi.clock)

    @property
    def due(self) -> float:
        return min(self._runner.due, self._look_at)

    @property
    def errors(self) -> int:
        return self._reader.failures.count

    @property
    def trouble(self) -> str:
        """Why no word comes, if none does."""
        return self._reader.trouble

    def poll(self, now: float) -> int | None:
        self._runner.poll(now)
        read_at = self._reader.due
        # The further the reader has fallen behind, the less often it is worth a look.
        self._look_at = max(read_at, now + min(now - read_at, DEAD_RETRY_S)) + TRANSFER_S
        return self._reader.words.popleft() if self._reader.words else None

    def close(self) -> None:
        self._runner.close()


class _Reader:
    def __init__(self, chip: "_Chip", now: float) -> None:
        self.due = now
        self.failures = Failures("The scale")
        self.words: deque[int] = deque(maxlen=1)
        """Only the newest, since the loop stamps a word as it collects it."""
        self.trouble = "no word comes, or the bus hangs"
        self._chip, self._read_at = chip, -inf
        self._setting_up: Iterator[float] | None = chip.set_up()
        self._pace = PacedScale(chip, now)

    def poll(self, now: float) -> None:
        try:
            if self._setting_up is None:
                if (word := self._pace.sample(now)) is not None:
                    self.words.append(word)
                    self._read_at = now
                self.due = self._pace.due
            elif now >= self.due:
                if (wait_s := next(self._setting_up, None)) is None:
                    self._setting_up, self._pace = None, PacedScale(self._chip, now)
                self.due = now + (wait_s or 0)
        except OSError as error:
            self.trouble = error.strerror or str(error)
            self.failures.add(f"{self.trouble}; {CHECK_WIRES}")
            # A chip that only missed a transfer is left running: setting it up loses most of a second.
            if self._setting_up is not None or isinstance(error, _SettingsLost):
                self._setting_up = self._chip.set_up()
            self.due = now + min(max((now - self._read_at) / 4, TRANSFER_S), DEAD_RETRY_S)

    def close(self) -> None:
        self._chip.close()


class _SettingsLost(OSError):
    pass


class _Chip:
    """Every call is an I2C transfer, which may block, and raises OSError if it fails."""

    def __init__(self, bus: Any) -> None:
        self._bus = bus

    def set_up(self) -> Iterator[float]:
        """The data sheet's power-on sequence. It yields each wait, in seconds."""
        self._set(PU_CTRL, RESET)
        yield RESET_S
        self._set(PU_CTRL, DIGITAL_ON)
        yield POWER_UP_S
        if self._get(REVISION) & 0x0F != REVISION_ID:
            raise OSError("what answers is no NAU7802, or SDA is held low")
        if not self._get(PU_CTRL) & POWERED:
            raise OSError("it does not power up")
        self._set(CTRL1, GAIN_128_AT_3V0)
        self._set(CTRL2, AT_80_HZ)
        self._set(ADC, CHOPPER_CLOCK_OFF)
        self._set(POWER, FILTER_CAPACITOR_ON)
        self._set(PU_CTRL, ON | CYCLE_START)
        yield REGULATOR_S
        # The chip measures its own offset with its inputs shorted, so a nose that is standing still counts.
        self._set(CTRL2, AT_80_HZ | CALIBRATING)
        for _ in range(CALIBRATION_LOOKS):
            yield CALIBRATION_LOOK_S
            if not (state := self._get(CTRL2)) & CALIBRATING:
                break
        if state != AT_80_HZ:
            raise OSError("it fails to calibrate itself")
        yield SETTLE_S

    def ready(self) -> bool:
        """A chip that has reset, and SDA stuck at either level, show here. So they never pass for a load."""
        state = self._get(PU_CTRL)
        if state & ~(CYCLE_START | CYCLE_READY) != ON | POWERED:
            raise _SettingsLost("it has lost its settings")
        return bool(state & CYCLE_READY)

    def read(self) -> int:
        return int.from_bytes(self._bus.read_i2c_block_data(ADDRESS, RESULT, 3), signed=True)

    def close(self) -> None:
        self._bus.close()

    def _get(self, register: int) -> int:
        value: int = self._bus.read_i2c_block_data(ADDRESS, register, 1)[0]
        return value

    def _set(self, register: int, value: int) -> None:
        self._bus.write_i2c_block_data(ADDRESS, register, [value])
