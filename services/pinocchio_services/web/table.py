"""The virtual table's socket. Its presses close simulated contacts, so the real drivers hear them.

A page is never told which buttons are down: which of a seat's two it is would give away a card.
"""

from functools import partial
from math import inf
from typing import Literal

from aiohttp import web
from msgspec import json

from pinocchio_firmware.input.controls import Button, Edge, Kind
from pinocchio_services.errors import Refused
from pinocchio_services.http.fanout import Fanout, Reader
from pinocchio_services.http.guards import from_this_machine
from pinocchio_services.runtime.board import Board
from pinocchio_services.scale.fall_trace import Scope, in_grams
from pinocchio_services.simulation.demo import Autoplay
from pinocchio_services.simulation.probes import Probes, Reading
from pinocchio_services.web.conversation import Said, converse
from pinocchio_services.web.fingers import Fingers
from pinocchio_services.web.news import News, message
from pinocchio_services.web.relay import Relay
from pinocchio_services.web.secret import Lock

MOST_BLOCKS = 100


class Hello(Said, frozen=True):
    secret: str = ""


class Push(Said, frozen=True):
    button: Kind
    down: bool
    seat: int = 0


class Hands(Said, frozen=True):
    deed: Literal["stack", "bump", "topple", "clear", "unplug", "plug"]


class Leave(Said, frozen=True):
    pass


Words = Hello | Push | Hands | Leave
WORDS = json.Decoder(Words)


class VirtualTable:
    def __init__(
        self,
        board: Board,
        autoplay: Autoplay,
        fanout: Fanout,
        relay: Relay,
        news: News,
        scope: Scope,
        lock: Lock,
    ) -> None:
        self._board, self._autoplay, self._rig = board, autoplay, autoplay.rig
        self._fanout, self._relay, self._news, self._scope, self._lock = fanout, relay, news, scope, lock
        self._readers: dict[Reader, bool] = {}
        """For each, whether it may work the table: it is on this machine, or knows the host's secret."""
        self._plotted_t = -inf
        autoplay.on_change = stir = relay.serve("players", self._readers, self.refresh).stir
        self._probes = Probes(board, autoplay.rig, stir)

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        async with self._fanout.joined(request) as (reader, response):
            fingers = Fingers(self._close_contact)
            self._readers[reader] = from_this_machine(request)
            self._news.look_for_address_again()
            self._board.post(partial(self._probes.watch, True))
            if self._plotted_t > -inf and (reading := self._probes.reading):  # the plot so far
                reader.add(self._weight(reading._replace(t=self._plotted_t), -inf))
            try:
                self.refresh()
                await converse(reader, WORDS, partial(self._obey, reader, fingers))
            finally:
                del self._readers[reader]
                self._board.post(fingers.lift)
                if not self._readers:
                    self._plotted_t = -inf
                    self._board.post(partial(self._probes.watch, False))
        return response

    def refresh(self) -> None:
        if not self._readers:
            return
        news, reading = self._news, self._probes.reading
        state, pixels = news.state(self._board.status), message("pixels", pixels=self._probes.pixels)
        people = sorted(self._autoplay.people)
        for reader, works in self._readers.items():
            reader.show("state", state)
            reader.show("pixels", pixels)
            reader.show("table", message("table", works=works, people=people))
            reader.show("join", news.invitation() if works or news.inviting else news.no_invitation)
        if reading and reading.t > self._plotted_t:
            weight, self._plotted_t = self._weight(reading, self._plotted_t), reading.t
            for reader in self._readers:
                reader.set("weight", weight)

    def _weight(self, reading: Reading, after_t: float) -> bytes:
        samples = [sample for sample in self._scope.samples_after(after_t) if sample[0] <= reading.t]
        verdicts = [verdict for verdict in self._scope.verdicts_after(after_t) if verdict.t <= reading.t]
        return message(
            "weight",
            **reading._asdict(),
            samples=in_grams(samples, self._rig.calibration),
            verdicts=[(verdict.t, verdict.event) for verdict in verdicts],
            tones=[(t, hz) for t, hz in self._probes.tones.copy() if after_t < t <= reading.t],
        )

    async def _obey(self, reader: Reader, fingers: Fingers, said: Words) -> None:
        match said:
            case Hello(secret):
                self._readers[reader] |= self._lock.opens(secret, reader.request.remote)
                self._relay.stir()
            case _ if not self._readers[reader]:
                raise Refused("only the host, or the computer that runs the demo, may work this table")
            case Push(kind, down, seat):
                if seat not in (self._board.settings.wiring.seats if kind in ("main", "side") else [0]):
                    raise Refused("the board has no such button")
                self._board.post(partial(fingers.edge, Edge(Button(kind, seat), down, self._board.clock())))
            case Hands(deed):
                self._board.post(partial(self._use_hands, deed))
            case Leave():
                self._board.post(self._autoplay.take_over)

    def _close_contact(self, edge: Edge, now: float) -> None:
        if edge.down:
            self._autoplay.notice(edge.button, now)
        self._rig.edge(edge.button, edge.down)

    def _use_hands(self, deed: str, now: float) -> None:
        self._autoplay.touch(now)
        rig = self._rig
        match deed:
            case "stack" if rig.nose.height < MOST_BLOCKS:
                rig.nose.place(now)
            case "bump":
                rig.nose.bump(now)
            case "topple":
                rig.nose.topple(now)
            case "clear":
                rig.nose.clear(now)
            case "unplug":
                rig.unplug_scale()
            case "plug":
                rig.plug_scale()
