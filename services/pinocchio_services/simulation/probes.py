"""What the simulated chips are doing, as the virtual table shows it. The loop reads them, and only it."""

from collections import deque
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from pinocchio_hardware.devices import Buzzer
from pinocchio_hardware.sim.rig import Rig
from pinocchio_services.runtime.board import Board

TICK_S = 0.1


class Reading(NamedTuple):
    t: float
    blocks: int
    """Those that really stand, whatever the scale thinks."""
    plugged: bool


class Probes:
    """Any thread may read its attributes. While nobody is `watching`, it does nothing."""

    def __init__(self, board: Board, rig: Rig, on_news: Callable[[], None]) -> None:
        self.pixels: dict[str, str] = {}
        self.reading: Reading | None = None
        self.tones: deque[tuple[float, int]] = deque(maxlen=64)
        self.due = inf
        self._board, self._rig, self._on_news = board, rig, on_news
        board.chores.append(self)
        board.on_frame.append(self._read_strip)
        if board.devices.buzzer:
            board.devices.buzzer = _Overheard(board.devices.buzzer, self._read_buzzer)

    def watch(self, watching: bool, now: float) -> None:
        self.due = now if watching else inf
        self._read_strip()

    def poll(self, now: float) -> None:
        self.due = now + TICK_S
        self.reading = Reading(now, self._rig.nose.height, self._rig.hx711.fault is None)
        self._on_news()

    def _read_strip(self, _frame: object = None) -> None:
        if self.due < inf:
            self.pixels = self._rig.pixels()
            self._on_news()

    def _read_buzzer(self) -> None:
        self.tones.append((self._board.clock(), self._rig.tone_hz))


class _Overheard:
    def __init__(self, buzzer: Buzzer, after_tone: Callable[[], None]) -> None:
        self._buzzer, self._after_tone = buzzer, after_tone

    def tone(self, hz: int) -> None:
        self._buzzer.tone(hz)
        self._after_tone()

    def close(self) -> None:
        self._buzzer.close()
