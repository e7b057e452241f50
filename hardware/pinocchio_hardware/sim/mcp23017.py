"""An MCP23017's registers."""

from collections.abc import Callable, Iterator
from random import Random

# Port A's registers, in the power-on layout. Port B's follows each.
IODIR, IPOL, GPINTEN, DEFVAL, INTCON, IOCON, GPPU, INTF, INTCAP, GPIO, OLAT = range(0, 0x16, 2)
BANK, MIRROR, SEQOP = 0x80, 0x40, 0x20
SIZE = 0x16


class Mcp23017:
    def __init__(self, on_interrupt: Callable[[bool], None], chance: Random) -> None:
        self._on_interrupt, self._chance = on_interrupt, chance
        self._grounded = 0
        self._interrupting = False
        self.reset()

    @property
    def risks_sda(self) -> bool:
        """Microchip's erratum: GPA7 or GPB7, left as an input, can corrupt the bus's data line."""
        return bool((self._registers[IODIR] | self._registers[IODIR + 1]) & 0x80)

    def reset(self) -> None:
        """A dip in its supply: all lines are inputs, the pull-ups go off and the lines float."""
        self._registers = bytearray(b"\xff\xff".ljust(SIZE, b"\0"))
        self._update_interrupt()

    def ground(self, bit: int, grounded: bool) -> None:
        if bool(self._grounded & bit) == grounded:
            return
        self._grounded ^= bit
        for port, port_bit in enumerate(bit.to_bytes(2, "little")):
            self._capture(port, port_bit & ~self._registers[INTCON + port])
        self._update_interrupt()

    def write(self, first: int, data: list[int]) -> None:
        for register, value in zip(self._walk(first, len(data)), data, strict=True):
            if register & ~1 == IOCON:
                self._registers[IOCON] = self._registers[IOCON + 1] = value
            elif register & ~1 == GPIO:
                self._registers[OLAT + (register & 1)] = value
            elif register < SIZE and register & ~1 not in (INTF, INTCAP):
                self._registers[register] = value
        self._update_interrupt()

    def read(self, first: int, length: int) -> list[int]:
        data = []
        for register in self._walk(first, length):
            port = register & 1
            if register - port == GPIO:
                data.append(self._levels(port))
            else:
                data.append(self._registers[register] if register < SIZE else 0)
            if register - port in (INTCAP, GPIO):
                self._registers[INTF + port] = 0
        self._update_interrupt()
        return data

    def _walk(self, address: int, length: int) -> Iterator[int]:
        """The registers that a transfer reaches. BANK moves them, and SEQOP stops the address from rising."""
        for _ in range(length):
            banked, stays = self._registers[IOCON] & BANK, self._registers[IOCON] & SEQOP
            yield (address & 0xF) * 2 + (address >> 4) if banked else address
            address = address ^ (not banked) if stays else address + 1

    def _levels(self, port: int) -> int:
        inputs, inverted, pulled_up, driven = (self._registers[at + port] for at in (IODIR, IPOL, GPPU, OLAT))
        lines = (pulled_up | self._chance.getrandbits(8)) & ~(self._grounded >> 8 * port)
        return (lines ^ inverted) & inputs | driven & ~inputs

    def _capture(self, port: int, lines: int) -> None:
        """A port captures one change, and no other until it has been read."""
        registers = self._registers
        lines &= registers[GPINTEN + port] & registers[IODIR + port]
        if lines and not registers[INTF + port]:
            registers[INTF + port], registers[INTCAP + port] = lines, self._levels(port)

    def _update_interrupt(self) -> None:
        registers = self._registers
        for port in (0, 1):
            if compared := registers[INTCON + port]:
                self._capture(port, compared & (self._levels(port) ^ registers[DEFVAL + port]))
        interrupting = bool(registers[INTF] or (registers[IOCON] & MIRROR and registers[INTF + 1]))
        if interrupting != self._interrupting:
            self._interrupting = interrupting
            self._on_interrupt(interrupting)
