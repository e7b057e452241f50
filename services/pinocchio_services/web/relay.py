"""The only way between the board's loop and the web thread. Neither ever waits for the other."""

import asyncio
from collections.abc import Callable, Coroutine, Sized
from concurrent.futures import Future
from typing import TypeVar

from pinocchio_services.runtime.board import Board

GAP_S = {"players": 0.02, "watchers": 0.12}
"""The first change goes out at once. Those on its heels go out together, this much later.

Watchers can be many, and while they are being written to, a press may have to wait for the interpreter.
"""

T = TypeVar("T")


class Audience:
    """The open pages of one kind."""

    def __init__(
        self, loop: asyncio.AbstractEventLoop, pages: Sized, update: Callable[[], None], gap_s: float
    ) -> None:
        self._loop, self._pages, self._update, self._gap_s = loop, pages, update, gap_s
        self._stirred = False
        self._rested_at = 0.0

    def stir(self) -> None:
        if not self._stirred and len(self._pages):
            self._stirred = True
            self._loop.call_soon_threadsafe(self._loop.call_at, self._rested_at, self.refresh)

    def refresh(self) -> None:
        self._stirred = False  # first, so that a change made meanwhile is not missed
        self._rested_at = self._loop.time() + self._gap_s
        self._update()


class Relay:
    def __init__(self, board: Board, loop: asyncio.AbstractEventLoop) -> None:
        self._board, self._loop = board, loop
        self._audiences: list[Audience] = []

    def serve(self, kind: str, pages: Sized, update: Callable[[], None]) -> Audience:
        """While there are any `pages`, call `update` on the web thread after a change."""
        self._audiences.append(Audience(self._loop, pages, update, GAP_S[kind]))
        return self._audiences[-1]

    def stir(self, _news: object = None) -> None:
        """From any thread: something has changed. With no page open, this does nothing."""
        for audience in self._audiences:
            audience.stir()

    async def ask(self, job: Callable[[float], T]) -> T:
        """Run a job on the board's loop, and return or raise here what it did there."""
        answer: Future[T] = Future()

        def run(now: float) -> None:
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(job(now))
                except Exception as error:
                    answer.set_exception(error)
                self.stir()

        self._board.post(run)
        return await asyncio.wrap_future(answer)

    def hand_over(self, work: Callable[[T], Coroutine[None, None, None]], value: T) -> None:
        """From the board's loop: have the web thread see to something slow."""
        asyncio.run_coroutine_threadsafe(work(value), self._loop)
