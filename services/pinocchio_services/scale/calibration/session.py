"""The guided calibration, run on the board's loop for the host's page."""

from collections.abc import Callable
from math import inf
from typing import TYPE_CHECKING

from pinocchio_firmware.scale.verdicts import Calibration
from pinocchio_services.errors import Refused
from pinocchio_services.runtime.board import Board

if TYPE_CHECKING:
    from pinocchio_services.scale.calibration.guide import Guide, View

TICK_S = 0.25
FORGOTTEN_S = 600.0


class Calibrating:
    """For the loop only, apart from `view`. Until the last step is done, the old calibration stands."""

    def __init__(self, board: Board, on_news: Callable[[], None]) -> None:
        self.view: View | None = None
        self.on_result: Callable[[Calibration], None] = lambda calibration: None
        self.due = inf
        self._board, self._on_news = board, on_news
        self._guide: Guide | None = None
        self._touched_at = 0.0
        board.chores.append(self)

    def start(self, weight_grams: float | None, blocks: int, now: float) -> None:
        from pinocchio_services.scale.calibration.guide import Guide

        if self._board.weighing.scale is None:
            raise Refused("this board has no scale")
        if self._in_play:
            raise Refused("the scale can be calibrated only between games")
        try:
            guide = Guide(now, weight_grams=weight_grams, blocks=blocks)
        except ValueError as error:
            raise Refused(str(error)) from None
        self.stop(now)
        self._guide, self._touched_at, self.due = guide, now, now
        self._board.weighing.on_sample.append(guide.feed)

    def confirm(self, now: float) -> None:
        if self._guide is None:
            raise Refused("no calibration is under way")
        self._touched_at = self.due = now
        self._guide.confirm(now)

    def stop(self, now: float, showing: "View | None" = None) -> None:
        if self._guide:
            self._board.weighing.on_sample.remove(self._guide.feed)
        self._guide, self.view, self.due = None, showing, inf

    def poll(self, now: float) -> None:
        guide = self._guide
        assert guide
        view, self.due = guide.view(now), now + TICK_S
        if self._in_play or now > self._touched_at + FORGOTTEN_S:
            self.stop(now)
        elif guide.result:
            self._board.weighing.calibrate(guide.result, now)
            self._board.post()
            self.on_result(guide.result)
            self.stop(now, showing=view)
        else:
            self.view = view
        self._on_news()

    @property
    def _in_play(self) -> bool:
        return self._board.referee.phase not in ("lobby", "over")
