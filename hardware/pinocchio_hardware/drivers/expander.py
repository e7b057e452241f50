"""The `side` buttons, on an MCP23017.

Each read takes in the pull-up registers too. A chip that has reset, or a bus held low, shows there, so
floating lines are never taken for presses.
"""

import struct
from threading import Lock
from typing import Any

from pinocchio_firmware.input.controls import Button, Edge
from pinocchio_hardware.devices import Clock, Failures, HardwareError, OnEdge, log
from pinocchio_hardware.drivers.gpio import Header
from pinocchio_hardware.wiring import Wiring, expander_bit

# Port A's registers. Port B's follows each, and from GPPU on they run GPPU, INTF, INTCAP, GPIO.
GPINTEN, IOCON, GPPU = 0x04, 0x0A, 0x0C
MIRRORED_OPEN_DRAIN = 0x44
PULL_UPS = 0x7F7F
"""Every line that can be an input, used or not, so that none floats."""

POLL_S = 0.01
CHECK_S = 0.25
"""With the interrupt wired, how often to look for a reset chip or a lost interrupt."""
GIVE_UP_S = 0.2
"""How long the chip may stay silent before its held buttons are let go."""
MAX_READS = 8


class Expander:
    def __init__(self, bus: Any, header: Header, wiring: Wiring, clock: Clock, on_edge: OnEdge) -> None:
        self.failures = Failures("The expander")
        self.due = clock()
        self._bus, self._clock, self._on_edge = bus, clock, on_edge
        self._address = wiring.buttons.expander_address
        self._bits = {button: expander_bit(line) for button, line in wiring.expander_buttons.items()}
        self._used = sum(self._bits.values())
        self._lock = Lock()  # Between lgpio's thread and the loop.
        self._low = self._reported = 0  # The lines last read low, and those reported as held.
        self._failing_since: float | None = None
        self._was_flagged = False
        self._interrupt = None
        self._interrupt_works = wiring.buttons.expander_interrupt != "none"
        self._closed = False
        self._start()
        if wiring.buttons.expander_interrupt != "none":
            self._interrupt = header.watch(wiring.buttons.expander_interrupt, self._interrupted, "falling")

    def held(self) -> frozenset[Button]:
        return frozenset(button for button, bit in self._bits.items() if self._reported & bit)

    def poll(self, now: float) -> None:
        with self._lock:
            try:
                self._check(now)
            except OSError as error:
                self._failed(error, now)
            relaxed = self._interrupt_works and self._failing_since is None
            self.due = now + (CHECK_S if relaxed else POLL_S)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._bus.close()

    def _start(self) -> None:
        try:
            self._configure()
            self._low = self._reported = ~self._read(4)[2] & self._used
        except OSError as error:
            raise HardwareError(
                f"No MCP23017 answers at I2C address {self._address:#x} ({error}). Fix: check its SDA "
                "(header pin 3), SCL (header pin 5), 3.3 V and RESET wires, "
                "and that `i2cdetect -y 1` shows that address. "
                'With no expander, list pins in `buttons.side`, or set it to "none".'
            ) from error

    def _configure(self) -> None:
        self._bus.write_i2c_block_data(self._address, IOCON, [MIRRORED_OPEN_DRAIN])
        for register, value in ((GPPU, PULL_UPS), (GPINTEN, self._used)):
            self._bus.write_i2c_block_data(self._address, register, [value & 0xFF, value >> 8])

    def _read(self, registers: int) -> list[int]:
        """INTF, and with 4 registers INTCAP and GPIO as well, which clears the interrupt."""
        data = self._bus.read_i2c_block_data(self._address, GPPU, 2 * registers)
        pull_ups, *rest = struct.unpack(f"<{registers}H", bytes(data))
        if pull_ups != PULL_UPS:
            raise OSError("it has lost its settings; check its 3.3 V and RESET wires")
        return rest

    def _interrupted(self, t: float, _level: int) -> None:
        with self._lock:
            self._interrupt_works = True
            if self._closed or self._failing_since is not None:
                return
            try:
                self._collect(t)
            except OSError as error:
                self._failed(error, t)

    def _check(self, now: float) -> None:
        if self._failing_since is not None:
            self._configure()
            self._report(~self._read(4)[2], now)  # What it captured meanwhile may be a floating line.
            self._failing_since = None
        flagged = bool(self._read(2)[0])
        if flagged and self._was_flagged and self._interrupt_works:
            self.failures.add("its INTA did not reach the Pi, so it is polled instead; check that wire")
            self._interrupt_works = False
        self._was_flagged = flagged
        if flagged and not self._interrupt_works:
            self._collect(now)

    def _collect(self, t: float) -> None:
        """Report the change that raised the interrupt as of `t`, and any since then as of now."""
        self._was_flagged = False
        for _ in range(MAX_READS):
            flags, captured, levels = self._read(4)
            self._report(self._low & ~flags | ~captured & flags, t)
            t = self._clock()
            self._report(~levels, t)
            # One port can flag again before the other is read, and then INTA makes no new edge.
            if self._interrupt is None or self._interrupt.state:
                return

    def _report(self, low: int, t: float) -> None:
        low &= self._used
        pressed, self._low = low & ~self._low, low
        self._announce(self._reported & low | pressed, t)

    def _announce(self, held: int, t: float) -> None:
        changed, self._reported = held ^ self._reported, held
        for button, bit in self._bits.items():
            if changed & bit:
                try:
                    self._on_edge(Edge(button, bool(held & bit), t))
                except Exception:
                    log.exception("An edge of button %s could not be handled", button)

    def _failed(self, error: OSError, t: float) -> None:
        self.failures.add(error)
        if self._failing_since is None:
            self._failing_since = t
        elif t - self._failing_since > GIVE_UP_S:
            self._announce(0, t)  # `_low` stays, so a button held throughout is no new press later.
