"""Puts the pages together, and serves them from a thread of their own for as long as the board runs."""

import asyncio
import logging
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import pinocchio_services.web.lean_aiohttp  # noqa: F401 - before anything else imports aiohttp
from pinocchio_services.http.binding import lan_addresses, listen
from pinocchio_services.http.fanout import Fanout
from pinocchio_services.http.guards import guarded_app, local_name
from pinocchio_services.http.hosting import STATIC, add_files, hosted_on_thread
from pinocchio_services.runtime.board import Board
from pinocchio_services.scale.fall_trace import Scope
from pinocchio_services.table.deck import SubjectCards
from pinocchio_services.table.preferences import remembering
from pinocchio_services.table.seating import Seating
from pinocchio_services.web import secret
from pinocchio_services.web.host import Host
from pinocchio_services.web.news import News
from pinocchio_services.web.past_games import PastGames
from pinocchio_services.web.phones import Phones
from pinocchio_services.web.relay import Relay
from pinocchio_services.web.spectators import Spectators

if TYPE_CHECKING:
    from pinocchio_services.simulation.demo import Autoplay

log = logging.getLogger(__name__)


@contextmanager
def serving(board: Board, data: Path | None, autoplay: "Autoplay | None") -> Iterator[int]:
    """Enter it on the board's loop. It gives the port. A bad port or deck raises `BadInput`."""
    settings = board.settings.web
    with ExitStack() as stack:
        listener = stack.enter_context(listen(settings.port or 0, settings.lan))
        port: int = listener.getsockname()[1]
        cards = stack.enter_context(closing(SubjectCards(data, settings.deck)))
        choices = stack.enter_context(remembering(board, data))
        seating = stack.enter_context(closing(Seating(board, data, autoplay)))
        lock = secret.Lock(secret.host_secret(data))

        app, loop, scope = guarded_app(settings.hosts), asyncio.new_event_loop(), Scope(board)
        fanout = Fanout(app)
        relay = Relay(board, loop)
        board.on_status.append(relay.stir)
        seating.on_change = scope.on_fall = relay.stir
        news = News(board, seating, cards, scope, port)

        phones = Phones(board, fanout, relay, news, seating)  # told first, since they are in a race
        spectators = Spectators(board, fanout, relay, news)
        host = Host(
            board=board,
            fanout=fanout,
            relay=relay,
            news=news,
            seating=seating,
            choices=choices,
            cards=cards,
            lock=lock,
            calibration_folder=None if autoplay else data,
        )
        app.router.add_get("/api/state", spectators.state)
        app.router.add_get("/api/history", PastGames(board, data).get)
        app.router.add_post("/api/deck", host.upload_deck)
        app.router.add_get("/ws", spectators.socket)
        app.router.add_get("/ws/phone", phones.socket)
        app.router.add_get("/ws/host", host.socket)
        if autoplay:
            from pinocchio_services.web.table import VirtualTable

            table = VirtualTable(board, autoplay, fanout, relay, news, scope, lock)
            app.router.add_get("/ws/table", table.socket)
        pages = {f"/{name}": STATIC / f"{name}.html" for name in ("dashboard", "phone", "host", "history")}
        add_files(app, pages | {"/": STATIC / ("table.html" if autoplay else "dashboard.html")})

        stack.enter_context(hosted_on_thread(app, listener, loop))
        _announce(port, settings.lan, data, lock)
        yield port


def _announce(port: int, lan: bool, data: Path | None, lock: secret.Lock) -> None:
    """The secret goes to a person's terminal, but never to a log that others may read."""
    log.info("Open http://localhost:%d/", port)
    if lan:
        names = [*lan_addresses()[:1], local_name()]
        log.info("Other devices: %s", " or ".join(f"http://{name}:{port}/" for name in names))
    if sys.stderr.isatty():
        log.info("The host's page: http://localhost:%d/host#%s", port, lock.for_link)
    elif data:
        log.info("The host's page is /host, and its secret is in %s", data / secret.FILE)
