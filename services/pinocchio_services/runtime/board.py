"""The loop: the one owner of the board's state.

Other threads only put things in its inbox. Each turn takes what has arrived, does what is due, sets the
lights, and only then hands on what happened. Nothing in a turn waits for a disk, a network or a browser.
"""

from collections.abc import Callable, Sequence
from math import inf
from queue import Empty, SimpleQueue
from random import Random
from typing import Any, Protocol

from pinocchio_firmware.engine.game import Game
from pinocchio_firmware.engine.ledger import Record
from pinocchio_firmware.engine.referee import Referee
from pinocchio_firmware.games import GAMES
from pinocchio_firmware.input.controls import Edge
from pinocchio_firmware.input.panel import Panel
from pinocchio_firmware.output.pixels import Frame
from pinocchio_firmware.output.show import Show
from pinocchio_hardware.devices import Clock, Devices
from pinocchio_services.errors import call_each
from pinocchio_services.runtime.status import Status
from pinocchio_services.scale.weighing import Weighing
from pinocchio_services.settings.model import Settings, rules_by_game
from pinocchio_services.storage.store import Store

LONGEST_SLEEP_S = 60.0

Job = Callable[[float], object]
"""Run on the loop, with the time. There, and only there, it may use the board's parts."""

Inbox = SimpleQueue[Edge | Job]


class Chore(Protocol):
    """Anything else that the loop wakes on time: simulated chips and players, the watchdog."""

    @property
    def due(self) -> float: ...

    def poll(self, now: float) -> None: ...


class Board:
    def __init__(
        self,
        settings: Settings,
        devices: Devices,
        inbox: Inbox,
        store: Store,
        clock: Clock,
        chance: Random,
        games: Sequence[Game[Any]] = GAMES,
    ) -> None:
        now = clock()
        self.settings, self.devices, self.store, self.clock = settings, devices, store, clock
        self.brightness, self.mute = settings.brightness, settings.mute
        self.referee = Referee(games, store.past, chance, now)
        self.referee.rules = rules_by_game(settings.rules, games)
        self._show = Show()
        self.panel = Panel(self.referee, self._show, devices.buttons.held(), now)
        self.weighing = Weighing(devices.scale, self.referee)
        self.chores: list[Chore] = []
        self.on_frame: list[Callable[[Frame], None]] = []
        self.on_records: list[Callable[[Sequence[Record]], None]] = []
        self.on_status: list[Callable[[Status], None]] = []
        """These three are called on the loop, after the lights are set, and must be quick."""
        self.status = self._status()
        """Any thread may read it."""
        self.stopped = False
        self._inbox = inbox
        self._frame: Frame | None = None
        self._hz = 0
        self._show.follow(self.status.snapshot, self.status.durable)

    def post(self, job: Job = lambda now: None) -> None:
        """From any thread, or a signal handler. With no job, just have the loop look at things again."""
        self._inbox.put(job)

    def stop(self) -> None:
        self.stopped = True
        self.post()

    @property
    def due(self) -> float:
        """When a turn is next needed, if nothing arrives."""
        return min(self.weighing.due, self._due_but_for_the_scale())

    def run(self, until: float = inf) -> None:
        """In real time."""
        while not self.stopped and self.clock() < until:
            self.wait(until)

    def wait(self, until: float) -> None:
        """Sleep until something arrives or is due, and take a turn.

        Most wakings are for a sample that changes nothing, and those take no turn.
        """
        weighing, clock, until = self.weighing, self.clock, min(until, self._due_but_for_the_scale())
        while True:
            arrived = self._next_arrival(min(weighing.due, until) - clock())
            now = clock()
            if arrived is not None or now >= until or weighing.poll(now):
                self._turn(arrived)
                return

    def turn(self, wait_s: float = 0.0) -> None:
        self._turn(self._next_arrival(wait_s) if wait_s else None)

    def _next_arrival(self, wait_s: float) -> Edge | Job | None:
        try:
            return self._inbox.get(timeout=min(max(wait_s, 0.0), LONGEST_SLEEP_S))
        except Empty:
            return None

    def _due_but_for_the_scale(self) -> float:
        panel, show = self.panel, self._show
        due = min(self.devices.buttons.due, panel.settles_at, panel.due, self.referee.due)
        for chore in self.chores:
            due = min(due, chore.due)
        return min(due, show.due, show.player.due)

    def _turn(self, arrived: Edge | Job | None) -> None:
        now, buttons, panel = self.clock(), self.devices.buttons, self.panel
        if arrived is not None:  # a press gets its light before anything else is seen to
            self._take(arrived, now)
            self._present(now, stirred=True)
        for chore in self.chores:
            if now >= chore.due:
                chore.poll(now)
        if now >= buttons.due:
            buttons.poll(now)
        # All that has arrived is taken before any timer fires, so a busy moment never loses a race.
        stirred = not self._inbox.empty()
        while not self._inbox.empty():
            self._take(self._inbox.get(), now)
        if now >= panel.settles_at:
            panel.settle(buttons.held(), now)
            stirred = True
        if now >= self.weighing.due:
            self.weighing.poll(now)
        if now >= panel.due or now >= self.referee.due:
            panel.tick(now)
        self._present(now, stirred)

    def _take(self, item: Edge | Job, now: float) -> None:
        if isinstance(item, Edge):
            self.panel.edge(item, now)
        else:
            call_each([item], now)

    def _present(self, now: float, stirred: bool) -> None:
        before, changed = self.status, self.referee.ledger.has_fresh
        if changed or stirred:
            self.status = self._status()
            changed = changed or self.status != before
        if changed:
            self._show.follow(self.status.snapshot, self.status.durable)
        if now >= self._show.due:
            self._set_lights(now, dimmed=self.status.brightness != before.brightness)
        self._set_sound(now)
        if changed:
            self._hand_on()

    def _status(self) -> Status:
        feel = self.weighing.feel
        return Status(
            snapshot=self.referee.snapshot(),
            durable=self.store.durable,
            scale_reason=feel.fault if feel else None,
            stuck=tuple(self.panel.stuck.values()),
            brightness=self.brightness,
            mute=self.mute,
        )

    def _set_lights(self, now: float, dimmed: bool) -> None:
        frame = self._show.frame(now)
        if frame != self._frame or dimmed:
            self._frame = frame
            self.devices.strip.show(frame, self.brightness)
            call_each(self.on_frame, frame)

    def _set_sound(self, now: float) -> None:
        if heard := self.referee.heard:
            self._show.sound(self.referee.game, heard, now)
            heard.clear()
        hz = self._show.player.tone(now) * (not self.mute)
        if hz != self._hz and self.devices.buzzer:
            self._hz = hz
            self.devices.buzzer.tone(hz)

    def _hand_on(self) -> None:
        if records := self.referee.ledger.take_fresh():
            self.store.append(records)
            call_each(self.on_records, records)
        call_each(self.on_status, self.status)
