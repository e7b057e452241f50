"""The history page's data."""

import asyncio
import time
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from aiohttp import web
from msgspec import json

from pinocchio_services.runtime.board import Board

if TYPE_CHECKING:
    from pinocchio_services.storage.history import History

GAMES_LISTED = 50
FRESH_S = 1.0
"""However often it is asked for, the journal is read only this often."""


class PastGames:
    def __init__(self, board: Board, data: Path | None) -> None:
        self._data = data
        self._titles = {name: game.title for name, game in board.referee.games.items()}
        self._history: History | None = None
        self._one_at_a_time = asyncio.Lock()
        self._body, self._fresh_until = b"", -inf

    async def get(self, request: web.Request) -> web.Response:
        async with self._one_at_a_time:
            if time.monotonic() > self._fresh_until:
                self._body = await asyncio.to_thread(self._read)
                self._fresh_until = time.monotonic() + FRESH_S
        return web.Response(body=self._body, content_type="application/json")

    def _read(self) -> bytes:
        from pinocchio_services.storage.history import History
        from pinocchio_services.storage.history.figures import FIGURES

        if self._data is None:
            return json.encode({"kept": False, "titles": {}, "figures": [], "games": [], "players": []})
        history = self._history = self._history or History(self._data)
        history.refresh()
        return json.encode(
            {
                "kept": True,
                "titles": self._titles,
                "figures": [{"game": one.game, "name": one.name, "label": one.label} for one in FIGURES],
                "games": history.recent(GAMES_LISTED),
                "players": history.players(),
            }
        )
