"""The header's lines, behind a stand-in for the `lgpio` module."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from math import ceil
from types import SimpleNamespace

from pinocchio_hardware.devices import Clock

Alert = Callable[[int, int, int, int], None]

_IS_OUTPUT = 1 << 1
CLOSE_S = 0.1
PWM_NAP_S = 0.02
"""While no pin pulses, lgpio's PWM thread wakes only this often."""


class LgpioError(Exception):
    pass


@dataclass
class _Claim:
    handle: int
    mode: int
    edges: int = 0


class Lgpio:
    """The calls that gpiozero makes, with lgpio's errors. Every line is high until it is pulled low."""

    error = LgpioError
    SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = 32, 64, 128
    RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 1, 2, 3

    def __init__(self, clock: Clock) -> None:
        self.chips = {0: "pinctrl-bcm2835"}
        """Each chip's label, by number."""
        self.permitted = True
        self.busy: set[int] = set()
        """Pins that another program or an overlay holds."""
        self.low: set[int] = set()
        self.handles: dict[int, int] = {}
        """The chip of each open handle."""
        self.pwm_hz: dict[int, float] = {}
        self.tones: deque[tuple[float, float]] = deque(maxlen=64)
        """The latest that have ended, as hertz and the seconds for which each really sounded."""
        self.slept_s = 0.0
        """How long the real library would have slept by now."""
        self._clock = clock
        self._sounds_from = self._naps_from = clock()
        self._claims: dict[int, _Claim] = {}
        self._alerts: dict[int, Alert] = {}
        self._next_handle = count()
        self._thread_alive = True

    def alert(self, pin: int, level: int, t: float) -> None:
        """Deliver an edge that the kernel stamped at `t`, as lgpio's thread would."""
        claim, callback = self._claims.get(pin), self._alerts.get(pin)
        wanted = self.RISING_EDGE if level else self.FALLING_EDGE
        # Without its pull-up a line never rises, so it makes no edges.
        if (
            claim
            and callback
            and claim.edges & wanted
            and claim.mode & self.SET_PULL_UP
            and self._thread_alive
        ):
            try:
                callback(self.handles[claim.handle], pin, level, round(t * 1e9))
            except Exception:
                self._thread_alive = False
                raise

    def label(self, chip: int) -> str:
        """The kernel's answer, which does not pass through lgpio."""
        if not self.permitted:
            raise PermissionError(f"/dev/gpiochip{chip}")
        return self.chips[chip]

    def gpiochip_open(self, chip: int) -> int:
        if chip not in self.chips or not self.permitted:
            raise LgpioError("can not open gpiochip")
        handle = next(self._next_handle)
        self.handles[handle] = chip
        return handle

    def gpiochip_close(self, handle: int) -> None:
        self.slept_s += CLOSE_S
        del self.handles[handle]
        self._claims = {pin: claim for pin, claim in self._claims.items() if claim.handle != handle}

    def gpio_claim_input(self, handle: int, pin: int, flags: int = 0) -> None:
        self._claim(pin, _Claim(handle, flags))

    def gpio_claim_output(self, handle: int, pin: int) -> None:
        self._claim(pin, _Claim(handle, _IS_OUTPUT))

    def gpio_claim_alert(self, handle: int, pin: int, edges: int, flags: int = 0) -> None:
        self._claim(pin, _Claim(handle, flags, edges))

    def gpio_free(self, handle: int, pin: int) -> None:
        del self._claims[pin]

    def gpio_get_mode(self, handle: int, pin: int) -> int:
        return self._claims[pin].mode

    def gpio_read(self, handle: int, pin: int) -> int:
        return int(pin not in self.low and bool(self._claims[pin].mode & self.SET_PULL_UP))

    def gpio_write(self, handle: int, pin: int, level: int) -> None:
        self.pwm_hz.pop(pin, None)

    def tx_pwm(self, handle: int, pin: int, hz: float, duty_percent: float) -> None:
        if hz and not 0.1 <= hz <= 10_000:
            raise LgpioError("bad PWM frequency")
        before, hz, now = self.pwm_hz.get(pin, 0), hz if 0 < duty_percent < 100 else 0, self._clock()
        self.pwm_hz[pin] = hz
        if before and hz != before:
            self.tones.append((before, max(0.0, now - self._sounds_from)))
            self._sounds_from = self._naps_from = max(now, self._sounds_from)
        elif hz and not before:
            self._sounds_from = self._naps_from + ceil((now - self._naps_from) / PWM_NAP_S) * PWM_NAP_S

    def callback(self, handle: int, pin: int, edges: int, alert: Alert) -> SimpleNamespace:
        self._alerts[pin] = alert
        return SimpleNamespace(cancel=lambda: self._alerts.pop(pin, None))

    def _claim(self, pin: int, claim: _Claim) -> None:
        if pin in self.busy or self._claims.get(pin, claim).handle != claim.handle:
            raise LgpioError("GPIO busy")
        if not self.chips[self.handles[claim.handle]].startswith("pinctrl-"):
            raise LgpioError("bad GPIO number")
        self._claims[pin] = claim
