"""Runs an application on a listening socket, with a limit on connections, and serves its files."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path
from threading import Thread
from weakref import WeakSet
from zlib import crc32

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

CONNECTIONS, CONNECTIONS_EACH = 400, 200
"""In all, and from one address. A browser opens up to six."""
IDLE_S = 10.0
SEND_BUFFER_BYTES = 64 * 1024
"""Left to itself the kernel would keep megabytes of old news for a stalled browser."""

STATIC = Path(__file__).parents[1] / "web/static"
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}

log = logging.getLogger(__name__)
# A stranger's malformed request is answered with 400, and is no reason to fill the owner's log.
log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


def add_files(app: web.Application, pages: Mapping[str, Path], folders: Mapping[str, Path] = {}) -> None:
    """Serve each page at its route, `static` at /static/, and each further folder under its prefix."""
    files = dict(pages)
    for prefix, folder in {"/static/": STATIC, **folders}.items():
        found = (file for file in folder.rglob("*") if file.suffix in TYPES)
        files |= {prefix + file.relative_to(folder).as_posix(): file for file in found}
    for route, file in files.items():
        app.router.add_get(route, partial(_send_file, file))


async def _send_file(file: Path, request: web.Request) -> web.Response:
    content = file.read_bytes()
    headers = {"ETag": f'"{crc32(content):x}"', "Cache-Control": "no-cache"}
    if request.headers.get(hdrs.IF_NONE_MATCH) == headers["ETag"]:
        return web.Response(status=304, headers=headers)
    return web.Response(body=content, content_type=TYPES[file.suffix], charset="utf-8", headers=headers)


class _Door(asyncio.Protocol):
    """Lets a connection in if there is room, and puts it out again if it never asks for anything."""

    def __init__(self, server: web.Server, spoken: WeakSet[asyncio.Transport]) -> None:
        self._server, self._spoken = server, spoken

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        peers = [_peer(other.transport) for other in self._server.connections if other.transport]
        if len(peers) >= CONNECTIONS or peers.count(_peer(transport)) >= CONNECTIONS_EACH:
            transport.abort()
            return
        handler = self._server()
        transport.set_protocol(handler)
        handler.connection_made(transport)
        asyncio.get_running_loop().call_later(IDLE_S, self._put_out_if_silent, transport)

    def _put_out_if_silent(self, transport: asyncio.Transport) -> None:
        if transport not in self._spoken:
            transport.abort()


def _peer(transport: asyncio.Transport) -> object:
    return (transport.get_extra_info("peername") or [None])[0]


@asynccontextmanager
async def hosted(app: web.Application, listener: socket.socket) -> AsyncIterator[None]:
    """On the running event loop."""
    spoken: WeakSet[asyncio.Transport] = WeakSet()

    @web.middleware
    async def note_speaker(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.transport:
            spoken.add(request.transport)
        return await handler(request)

    app.middlewares.append(note_speaker)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=log,
        keepalive_timeout=IDLE_S,
        shutdown_timeout=0.5,
        auto_decompress=False,
    )
    await runner.setup()
    assert runner.server
    door = partial(_Door, runner.server, spoken)
    server = await asyncio.get_running_loop().create_server(door, sock=listener)
    try:
        yield
    finally:
        server.close()
        await runner.cleanup()


@contextmanager
def hosted_on_thread(
    app: web.Application, listener: socket.socket, loop: asyncio.AbstractEventLoop
) -> Iterator[None]:
    """Runs `loop` on a thread of its own, and closes it afterwards."""
    stack = AsyncExitStack()
    thread = Thread(target=loop.run_forever, name="web", daemon=True)
    thread.start()
    try:
        asyncio.run_coroutine_threadsafe(stack.enter_async_context(hosted(app, listener)), loop).result()
        yield
    finally:
        asyncio.run_coroutine_threadsafe(_wind_up(stack), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


async def _wind_up(stack: AsyncExitStack) -> None:
    await stack.aclose()
    left = asyncio.all_tasks() - {asyncio.current_task()}
    for task in left:
        task.cancel()
    await asyncio.gather(*left, return_exceptions=True)
    await asyncio.get_running_loop().shutdown_default_executor()
