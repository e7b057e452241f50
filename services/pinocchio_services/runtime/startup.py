"""Puts a whole board together, and takes it apart again. `run`, `demo` and `play` all come through here."""

import gc
import logging
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from random import Random
from typing import TYPE_CHECKING

from pinocchio_firmware.engine.ledger import Record
from pinocchio_firmware.games import GAMES
from pinocchio_firmware.scale.verdicts import Calibration
from pinocchio_hardware.devices import Clock, Devices, OnEdge
from pinocchio_services.runtime.board import Board, Inbox
from pinocchio_services.runtime.process import on_signals
from pinocchio_services.settings import Settings
from pinocchio_services.storage.store import MOST_IN_MEMORY, Listener, MemoryStore, Store

if TYPE_CHECKING:
    from pinocchio_hardware.sim.rig import Rig
    from pinocchio_services.simulation.demo import Autoplay

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Station:
    settings: Settings
    data: Path | None
    clock: Clock
    chance: Random
    open_devices: Callable[[OnEdge], Devices]
    calibration: Callable[[Board], Calibration | None]
    rig: "Rig | None" = None
    """The chips behind the drivers, if they are simulated."""
    company: "Callable[[Board], Autoplay] | None" = None
    """The demo's simulated players, who also make the first page a table to play on."""
    stream: str | None = None
    """For a run that is to be repeatable. Otherwise the stream's id is random."""
    listener: Listener | None = None

    @contextmanager
    def running(self) -> Iterator[Board]:
        """The lights come up before anything slow is imported, and go off before anything slow is closed."""
        inbox: Inbox = SimpleQueue()
        # The store comes first, so that a second board on the same folder never touches the first one's pins.
        with (
            closing(self._open_store()) as store,
            ExitStack() as services,
            closing(self.open_devices(inbox.put)) as devices,
        ):
            if self.listener:
                store.listen(self.listener)
            board = Board(self.settings, devices, inbox, store, self.clock, self.chance)
            store.on_durable = board.post
            board.on_records.append(_log_faults)
            if self.rig:
                board.chores.append(self.rig)
            board.turn()
            services.enter_context(on_signals(board.stop, signal.SIGINT, signal.SIGTERM))
            self._add_extras(board, services)
            if calibration := self.calibration(board):
                board.weighing.calibrate(calibration, self.clock())
            board.post()
            board.turn()
            if "NOTIFY_SOCKET" in os.environ:
                from pinocchio_services.runtime.process import watched

                services.enter_context(watched(board, os.environ))
            gc.freeze()  # all that start-up made is here to stay, so no collection need stall on it
            yield board

    def _open_store(self) -> Store:
        if self.data is not None:
            from pinocchio_services.storage.journal.opening import open_journal

            return open_journal(self.data, GAMES)
        kept = 0 if self.settings.mqtt.url is None else MOST_IN_MEMORY
        return MemoryStore(self.stream or os.urandom(16).hex(), kept)

    def _add_extras(self, board: Board, services: ExitStack) -> None:
        """Each is imported only if the settings ask for it."""
        autoplay = self.company(board) if self.company else None
        if self.data is not None and self.rig is None and board.devices.scale:
            from pinocchio_services.scale.overruling import keeping_verdicts

            services.enter_context(keeping_verdicts(board, self.data))
        if self.settings.mqtt.url is not None:
            from pinocchio_services.mqtt.feed import publishing

            services.enter_context(publishing(board))
        if self.settings.web.port is not None:
            from pinocchio_services.web.server import serving

            services.enter_context(serving(board, self.data, autoplay))
        elif self.settings.mqtt.commands:  # the pages see to this themselves
            from pinocchio_services.table.preferences import remembering

            services.enter_context(remembering(board, self.data))


def _log_faults(records: Sequence[Record]) -> None:
    for event in (event for record in records if record.kind == "note" for event in record.events):
        match event["event_type"]:
            case "scale_fault":
                log.warning("The scale has a fault, and buttons carry the game: %s", event["reason"])
            case "scale_recovered":
                log.info("The scale works again")
            case "button_stuck":
                log.warning("Button %s is stuck down, and is ignored until it comes up", event["button"])
