"""An MCP23017's registers. Every call is an I2C transfer, which may block, and raises OSError if it fails."""

import struct
from typing import Any

# Port A's registers. Port B's follows each, and from GPPU on they run GPPU, INTF, INTCAP, GPIO.
IODIR, IPOL, GPINTEN, INTCON, IOCON, GPPU, OLAT = 0x00, 0x02, 0x04, 0x08, 0x0A, 0x0C, 0x14
BANKED_IOCON = 0x05
"""Where IOCON is if another program has set its BANK bit. Otherwise this is port B's GPINTEN."""
MIRRORED_OPEN_DRAIN = 0x44
INPUTS = 0x7F7F
"""All are pulled up, used or not, so that none floats. As inputs, GPA7 and GPB7 can corrupt SDA."""


class Mcp23017:
    def __init__(self, bus: Any, address: int, watched: int) -> None:
        self._bus, self._address, self._watched = bus, address, watched

    def set_up(self) -> None:
        """The chip keeps its registers until its power goes, so none is taken to be as at power-on."""
        self._bus.write_i2c_block_data(self._address, BANKED_IOCON, [0])
        self._bus.write_i2c_block_data(self._address, IOCON, [MIRRORED_OPEN_DRAIN])
        settings = {OLAT: 0, IODIR: INPUTS, IPOL: 0, INTCON: 0, GPPU: INPUTS, GPINTEN: self._watched}
        for register, value in settings.items():
            self._bus.write_i2c_block_data(self._address, register, [value & 0xFF, value >> 8])

    def flagged(self) -> bool:
        """Whether a line has changed. Asking does not clear the interrupt."""
        return bool(self._read(2)[0])

    def take(self) -> list[int]:
        """The lines that raised the interrupt, the levels then, and the levels now. This clears it."""
        return self._read(4)

    def close(self) -> None:
        self._bus.close()

    def _read(self, registers: int) -> list[int]:
        """A reset chip, or SDA held low, shows in the pull-ups. So floating lines are never presses."""
        data = self._bus.read_i2c_block_data(self._address, GPPU, 2 * registers)
        pull_ups, *rest = struct.unpack(f"<{registers}H", bytes(data))
        if pull_ups != INPUTS:
            raise OSError("it has lost its settings; check its 3.3 V and RESET wires")
        return rest
