"""A stand-in for the `spidev` module, with the pixels on SPI0 and the HX711 on SPI1."""

import errno
import os
from math import ceil

from pinocchio_hardware.sim.hx711 import Hx711
from pinocchio_hardware.sim.strip import Ws2812Chain

MAX_TRANSFER_BYTES = 4096
CORE_HZ = 250_000_000

_NO_PULSES, _WHOLE_WORD = [0x00], [0xAA] * 6 + [0x80]
_EACH_BIT_TWICE = [int("".join(bit * 2 for bit in f"{nibble:04b}"), 2) for nibble in range(16)]


class Spidev:
    def __init__(self, chain: Ws2812Chain, hx711: Hx711) -> None:
        self.chain, self.hx711 = chain, hx711
        self.errnos: dict[int, int] = {}
        """Why a bus cannot be opened or used, by its number."""
        self.open_buses: set[int] = set()

    def SpiDev(self) -> "SpiDevice":
        return SpiDevice(self)


class SpiDevice:
    def __init__(self, spidev: Spidev) -> None:
        self.mode = 0
        self.max_speed_hz = 125_000_000
        self._spidev = spidev
        self._bus = -1

    def open(self, bus: int, device: int) -> None:
        self._bus = bus
        self._require(bus)
        self._spidev.open_buses.add(bus)

    def close(self) -> None:
        self._spidev.open_buses.discard(self._bus)
        self._bus = -1

    def writebytes2(self, data: bytes) -> None:
        self._require(0)
        hz = CORE_HZ // (2 * ceil(CORE_HZ / self.max_speed_hz / 2))  # The kernel's divider is even.
        # A longer write is split, and the pause would latch the strip.
        self._spidev.chain.receive_waveform(data[:MAX_TRANSFER_BYTES], hz)

    def xfer2(self, data: list[int]) -> list[int]:
        self._require(1)
        chip = self._spidev.hx711
        # The driver's two transfers are answered whole, as `bit_by_bit` would, for the speed of scripts.
        if data == _NO_PULSES:
            return [0xFF * chip.dout()]
        if data == _WHOLE_WORD and 20_000 <= self.max_speed_hz <= 5_000_000:
            levels = chip.burst()
            if levels is not None:
                word = [_EACH_BIT_TWICE[levels >> shift & 15] for shift in (21, 17, 13, 9, 5, 1)]
                return [*word, 0xFF * (levels & 1)]
        return self.bit_by_bit(data)

    def bit_by_bit(self, data: list[int]) -> list[int]:
        """MOSI is the chip's PD_SCK, and MISO its DOUT."""
        chip, sck, miso = self._spidev.hx711, "".join(f"{byte:08b}" for byte in data), 0
        for place, level in enumerate(sck):
            if level == "1" and sck[place - 1 : place] != "1":
                chip.pulse(len(sck[place:].partition("0")[0]) / self.max_speed_hz)
            miso = miso << 1 | chip.dout()
        return list(miso.to_bytes(len(data)))

    def _require(self, bus: int) -> None:
        if failure := self._spidev.errnos.get(bus) or (errno.EBADF if bus != self._bus else 0):
            raise OSError(failure, os.strerror(failure))
