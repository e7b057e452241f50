"""The host's socket and upload. Until it has given the secret, a page hears nothing and changes nothing."""

import asyncio
from functools import partial
from urllib.parse import unquote

from aiohttp import web
from msgspec import json

from pinocchio_services.errors import BadInput, Refused
from pinocchio_services.http.fanout import Reader
from pinocchio_services.inputs.text import one_line
from pinocchio_services.runtime import commands as c
from pinocchio_services.runtime.status import Status
from pinocchio_services.table.deck_file import LIMIT_KIB, parse_deck
from pinocchio_services.table.preferences import LONGEST_NAME
from pinocchio_services.web.messages import converse, message, state_message
from pinocchio_services.web.relay import Relay
from pinocchio_services.web.rule_forms import rule_forms
from pinocchio_services.web.site import Site


class Hello(c.Command, frozen=True):
    secret: str


FOR_GAME = c.Undo | c.Abandon | c.Correct | c.Rules | c.ShowSubjects | c.ForgetDeck
FOR_SEATS = c.Name | c.Free | c.Simulate | c.Renew | c.Invite
FOR_BOARD = c.Dim | c.Mute | c.Calibrate | c.Confirm | c.Cancel
DECODER = json.Decoder(Hello | FOR_GAME | FOR_SEATS | FOR_BOARD)


class Host:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._readers: set[Reader] = set()
        self._relay = Relay(site.board, site.loop, "players", self._readers, self._show)

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        async with self._site.fanout.joined(request) as (reader, response):
            try:
                await converse(reader, DECODER, partial(self._obey, reader))
            finally:
                self._readers.discard(reader)
        return response

    async def upload_deck(self, request: web.Request) -> web.Response:
        secret = unquote(request.headers.get("Authorization", "").removeprefix("Bearer "))
        if not self._site.lock.opens(secret, request.remote):
            raise web.HTTPForbidden(text="This needs the host's secret.")
        content = await request.clone(client_max_size=LIMIT_KIB * 1024 + 1).read()
        name = one_line(request.query.get("name", ""))[:80] or "the deck"
        try:
            await self._site.ask(c.UseDeck(await asyncio.to_thread(parse_deck, content, name)))
        except BadInput as error:
            raise web.HTTPUnprocessableEntity(text=str(error)) from None
        return web.Response(status=204)

    def _show(self, status: Status) -> None:
        snapshot, deck, settings = status.snapshot, status.deck, self._site.board.settings
        desk = message(
            "host",
            rules=rule_forms(snapshot.games, snapshot.rules),
            free=status.free_seats,
            corrections=snapshot.game.corrections,
            inviting=status.inviting,
            subjects={"shown": deck.shown, "cards": len(deck.cards), "source": deck.source},
            has_scale=settings.scale.driver != "none",
            calibration=status.calibration,
            longest_name=LONGEST_NAME,
            deck_limit_kib=LIMIT_KIB,
        )
        for reader in self._readers:
            reader.show("state", state_message(status, settings))
            reader.show("host", desk)
            reader.show("join", self._site.invitation.message(status, trusted=True))

    async def _obey(self, reader: Reader, said: c.Command) -> None:
        match said:
            case Hello(secret) if self._site.lock.opens(secret, reader.request.remote):
                self._readers.add(reader)
                self._site.invitation.look_for_address()
                self._relay.refresh()
            case Hello():
                reader.set("host", message("locked"))
            case _ if reader in self._readers:
                await self._site.ask(said)
            case _:
                raise Refused("this needs the host's secret")
