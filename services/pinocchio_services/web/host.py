"""The host's socket and upload. Until it has given the secret, a page hears nothing and changes nothing."""

import asyncio
import logging
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from aiohttp import web

from pinocchio_firmware.engine.game import View
from pinocchio_firmware.scale.verdicts import Calibration
from pinocchio_services.errors import BadInput, Refused
from pinocchio_services.http.fanout import Fanout, Reader
from pinocchio_services.runtime import commands as words
from pinocchio_services.runtime import handler as orders
from pinocchio_services.runtime.board import Board
from pinocchio_services.scale.calibration.session import Calibrating
from pinocchio_services.table.deck import SubjectCards
from pinocchio_services.table.deck_file import LIMIT_KIB, parse_deck
from pinocchio_services.table.preferences import LONGEST_NAME, Choices, tidy_name
from pinocchio_services.table.seating import Seating
from pinocchio_services.web.conversation import converse
from pinocchio_services.web.news import News, message
from pinocchio_services.web.relay import Relay
from pinocchio_services.web.rule_forms import rule_forms
from pinocchio_services.web.secret import Lock

log = logging.getLogger(__name__)


@dataclass(kw_only=True)
class Host:
    board: Board
    fanout: Fanout
    relay: Relay
    news: News
    seating: Seating
    choices: Choices
    cards: SubjectCards
    lock: Lock
    calibration_folder: Path | None
    """None where a new calibration is not to be kept."""

    def __post_init__(self) -> None:
        self._readers: set[Reader] = set()
        self.relay.serve("players", self._readers, self.refresh)
        self._calibrating = Calibrating(self.board, self.relay.stir)
        self._calibrating.on_result = partial(self.relay.hand_over, self._keep_calibration)
        self._games, self._rules = self.board.referee.games, self.board.referee.rules
        self._has_scale = self.board.weighing.scale is not None

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        async with self.fanout.joined(request) as (reader, response):
            try:
                await converse(reader, words.WORDS, partial(self._obey, reader))
            finally:
                self._readers.discard(reader)
        return response

    async def upload_deck(self, request: web.Request) -> web.Response:
        secret = unquote(request.headers.get("Authorization", "").removeprefix("Bearer "))
        if not self.lock.opens(secret, request.remote):
            raise web.HTTPForbidden(text="This needs the host's secret.")
        content = await request.clone(client_max_size=LIMIT_KIB * 1024 + 1).read()
        name = tidy_name(request.query.get("name", ""))[:80] or "the deck"
        try:
            self.cards.use(await asyncio.to_thread(parse_deck, content, name))
        except BadInput as error:
            raise web.HTTPUnprocessableEntity(text=str(error)) from None
        self.relay.stir()
        return web.Response(status=204)

    def refresh(self) -> None:
        if not self._readers:
            return
        state, desk = self.news.state(self.board.status), message("host", **self._desk())
        for reader in self._readers:
            reader.show("state", state)
            reader.show("host", desk)
            reader.show("join", self.news.invitation())

    def _desk(self) -> View:
        snapshot = self.board.status.snapshot
        return {
            "rules": rule_forms(self._games, self._rules),
            "free": self.seating.free(snapshot.table),
            "corrections": snapshot.game.corrections,
            "inviting": self.news.inviting,
            "subjects": self.cards.describe(),
            "has_scale": self._has_scale,
            "calibration": self._calibrating.view,
            "longest_name": LONGEST_NAME,
            "deck_limit_kib": LIMIT_KIB,
        }

    async def _obey(self, reader: Reader, said: words.Words) -> None:
        match said:
            case words.Hello(secret) if self.lock.opens(secret, reader.request.remote):
                self._readers.add(reader)
                self.news.look_for_address_again()
            case words.Hello():
                reader.set("host", message("locked"))
            case _ if reader not in self._readers:
                raise Refused("this needs the host's secret")
            case words.Invite(everyone):
                self.news.invite(everyone)
            case words.Subjects("forget_upload"):
                self.cards.use(None)
            case words.Subjects(deed):
                self.cards.show(deed == "show")
            case words.Name() | words.Free() | words.Simulate() | words.Correct():
                await self.relay.ask(partial(self._at_seat, said))
            case _:
                await self.relay.ask(partial(self._at_board, said))
        self.relay.stir()

    def _at_seat(self, said: words.SeatWords, now: float) -> None:
        if said.seat not in self.board.settings.wiring.seats:
            raise Refused("the board has no such seat")
        match said:
            case words.Name(seat, name):
                self.choices.name(seat, name, now)
            case words.Free(seat):
                self.seating.release(seat, now)
            case words.Simulate(seat):
                self.seating.simulate(seat, now)
            case words.Correct(seat, change):
                orders.correct(self.board, seat, change, now)

    def _at_board(self, said: words.BoardWords, now: float) -> None:
        match said:
            case words.Undo():
                orders.undo(self.board, now)
            case words.Abandon():
                orders.abandon(self.board, now)
            case words.Rules(options):
                self.choices.set_rules(options)
                self._rules = self.board.referee.rules
            case words.Dim(brightness):
                self.board.brightness = brightness
            case words.Mute(mute):
                self.board.mute = mute
            case words.Renew():
                self.seating.renew_join_token()
            case words.Calibrate(blocks, weight_grams):
                self._calibrating.start(weight_grams, blocks, now)
            case words.Confirm():
                self._calibrating.confirm(now)
            case words.Cancel():
                self._calibrating.stop(now)

    async def _keep_calibration(self, calibration: Calibration) -> None:
        from pinocchio_services.scale.calibration.storage import save_calibration

        try:
            if self.calibration_folder:
                await asyncio.to_thread(save_calibration, self.calibration_folder, calibration)
        except OSError as error:
            why = f"the calibration cannot be saved, so a restart will forget it: {error.strerror}"
            log.warning("%s", why.capitalize())
            for reader in self._readers:
                reader.add(message("refused", why=why))
