"""Writes the data folder's small files on a thread of its own, and says which could not be written."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from threading import Condition, Thread

from msgspec import Struct

from pinocchio_services.errors import log_bug
from pinocchio_services.storage.contents import HOLDS, JOURNAL
from pinocchio_services.storage.store import Store

log = logging.getLogger(__name__)

RETRY_S = 2.0
PATIENCE_S = 5.0
NO_ANSWER = "the disk does not answer"

Write = Callable[[], None]
"""Raises OSError."""


class Unsaved(Struct, frozen=True):
    """What a restart would forget, in words for the host."""

    what: str
    why: str


def unsaved_game(store: Store) -> tuple[Unsaved, ...]:
    return () if store.durable else _described({JOURNAL: store.failure or NO_ANSWER})


class Saver:
    """For any thread. A write that fails is tried again until it works, or a newer one takes its place."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self.unsaved: tuple[Unsaved, ...] = ()
        self.on_change: Callable[[], None] = lambda: None
        """Called from the saver's thread when `unsaved` has changed."""
        self._changed = Condition()
        """Guards all below, and is never held while the disk is touched."""
        self._waiting: dict[str, tuple[Write, Future[None]]] = {}
        self._failures: dict[str, str] = {}
        self._asked = self._answered = 0
        self._thread: Thread | None = None

    def save(self, name: str, write: Write) -> Future[None]:
        """Returns at once, with the outcome of the first try. It is cancelled if it is overtaken."""
        outcome: Future[None] = Future()
        with self._changed:
            if name in self._waiting:
                self._waiting[name][1].cancel()
            self._waiting[name] = write, outcome
            self._ask()
        return outcome

    def flush(self) -> tuple[Unsaved, ...]:
        """Wait until all that was given has been tried once more. Returns what is still not saved."""
        with self._changed:
            ticket = self._ask() if self._waiting else self._asked
            if self._changed.wait_for(lambda: self._answered >= ticket, PATIENCE_S):
                return self.unsaved
            return _described(dict.fromkeys(self._waiting, NO_ANSWER))

    def close(self) -> None:
        for each in self.flush():
            log.error("%s could not be saved: %s", each.what.capitalize(), each.why)
        with self._changed:
            self._waiting.clear()

    def _ask(self) -> int:
        self._asked += 1
        self._changed.notify_all()
        if self._thread is None:
            self._thread = Thread(target=self._work, name="saver", daemon=True)
            self._thread.start()
        return self._asked

    def _work(self) -> None:
        """For as long as anything waits."""
        while True:
            with self._changed:
                ticket, batch = self._asked, dict(self._waiting)
            for name, job in batch.items():
                self._try(name, job)
            if (unsaved := _described(self._failures)) != self.unsaved:
                self.unsaved = unsaved
                self.on_change()
            with self._changed:
                self._answered = ticket
                self._changed.notify_all()
                if self._asked == ticket:
                    if not self._waiting:
                        self._thread = None
                        return
                    self._changed.wait(RETRY_S)

    def _try(self, name: str, job: tuple[Write, Future[None]]) -> None:
        write, outcome = job
        is_first = not outcome.done() and outcome.set_running_or_notify_cancel()
        try:
            write()
        except Exception as error:
            why = getattr(error, "strerror", None) or "it failed: see the board's log"
            if name not in self._failures:
                log.warning("%s cannot be written, so a restart will forget it: %s", self.data / name, why)
                if not isinstance(error, OSError):
                    log_bug(error)
            self._failures[name] = why
            if is_first:
                outcome.set_exception(error)
            return
        if self._failures.pop(name, None):
            log.info("%s can be written again", self.data / name)
        with self._changed:
            if self._waiting.get(name) is job:
                del self._waiting[name]
        if is_first:
            outcome.set_result(None)


def _described(failures: dict[str, str]) -> tuple[Unsaved, ...]:
    return tuple(Unsaved(HOLDS.get(name, name), why) for name, why in sorted(failures.items()))
