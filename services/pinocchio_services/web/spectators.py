"""The dashboard's socket, and the state as JSON. Nothing that arrives here can change anything."""

from aiohttp import web
from msgspec import json

from pinocchio_services.http.fanout import Fanout, Reader
from pinocchio_services.http.guards import from_this_machine
from pinocchio_services.runtime.board import Board
from pinocchio_services.web.news import News
from pinocchio_services.web.relay import Relay


class Spectators:
    def __init__(self, board: Board, fanout: Fanout, relay: Relay, news: News) -> None:
        self._board, self._fanout, self._news = board, fanout, news
        self._readers: dict[Reader, bool] = {}
        """For each, whether it is a screen on the board itself, which is shown the QR code."""
        relay.serve("watchers", self._readers, self.refresh)

    async def state(self, request: web.Request) -> web.Response:
        return web.Response(body=json.encode(self._board.status.view()), content_type="application/json")

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        async with self._fanout.joined(request) as (reader, response):
            self._readers[reader] = from_this_machine(request)
            self._news.look_for_address_again()
            try:
                self.refresh()
                async for _ in reader.messages():
                    pass
            finally:
                del self._readers[reader]
        return response

    def refresh(self) -> None:
        if not self._readers:
            return
        status, news = self._board.status, self._news
        state, fall, inviting = news.state(status), news.fall(), news.inviting
        for reader, trusted in self._readers.items():
            reader.show("state", state)
            reader.show("fall", fall)
            reader.show("join", news.invitation() if trusted or inviting else news.no_invitation)
