"""A phone's socket: a second pair of buttons for one seat, and the only place where its secrets go."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from aiohttp import web
from msgspec import Meta, json

from pinocchio_firmware.output import lights
from pinocchio_services.errors import Refused
from pinocchio_services.http.fanout import Reader
from pinocchio_services.runtime import commands
from pinocchio_services.runtime.status import Status
from pinocchio_services.table.seats import new_token
from pinocchio_services.web.messages import converse, message, state_message
from pinocchio_services.web.relay import Relay
from pinocchio_services.web.site import Site

Token = Annotated[str, Meta(max_length=64)]


# A phone's messages lack what it could lie about: its seat, and the time of a press.
class Hello(commands.Command, frozen=True):
    join_token: Token = ""
    seat_token: Token = ""


class Take(commands.Command, frozen=True):
    seat: int


class Name(commands.Command, frozen=True):
    name: str


class Leave(commands.Command, frozen=True): ...


class Push(commands.Command, frozen=True):
    button: Literal["main", "side"]
    down: bool
    moment: str


class Choose(commands.Command, frozen=True):
    values: dict[str, object]
    moment: str


DECODER = json.Decoder(Hello | Take | Name | Leave | Push | Choose)


@dataclass
class _Phone:
    reader: Reader
    join_token: str = ""
    seat_token: str = ""


class Phones:
    def __init__(self, site: Site) -> None:
        self._site, self._board = site, site.board
        self._greeted: dict[Reader, _Phone] = {}
        self._relay = Relay(site.board, site.loop, "players", self._greeted, self._show)

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        async with self._site.fanout.joined(request) as (reader, response):
            phone = _Phone(reader)
            try:
                await converse(reader, DECODER, partial(self._obey, phone))
            finally:
                self._greeted.pop(reader, None)
                self._let_go(phone)
        return response

    def _show(self, status: Status) -> None:
        for reader, phone in self._greeted.items():
            seat, invited = status.seats.seat_of(phone.seat_token), status.seats.admits(phone.join_token)
            viewer = status.seats.playing(phone.seat_token, status.snapshot.table)
            free = status.free_seats if invited and seat is None else []
            reader.show("seat", message("seat", seat=seat, plays=bool(viewer), invited=invited, free=free))
            reader.show("state", state_message(status, self._board.settings, viewer))
            if seat and status.frame:
                colour = bytes(status.frame[lights.status(seat)]).hex()
                reader.show("light", message("light", colour=f"#{colour}"))

    async def _obey(self, phone: _Phone, said: commands.Command) -> None:
        match said:
            case Push(button, down, moment):
                now = self._board.clock()  # which stamps wired presses too
                self._site.tell(phone.reader, commands.Push(phone.seat_token, button, down, now, moment))
            case Choose(values, moment):
                await self._site.ask(commands.Choose(phone.seat_token, values, moment))
            case Hello(join_token, seat_token):
                self._let_go(phone)
                phone.join_token, phone.seat_token = join_token, seat_token
                self._greeted[phone.reader] = phone
                self._relay.refresh()
            case Take(seat):
                if self._board.status.seats.seat_of(phone.seat_token):
                    raise Refused("this phone has a seat already")
                self._let_go(phone)
                phone.seat_token = new_token()
                await self._site.ask(commands.Take(seat, phone.join_token, phone.seat_token))
                phone.reader.add(message("token", seat_token=phone.seat_token))
            case Name(name):
                await self._site.ask(commands.NameSelf(phone.seat_token, name))
            case Leave():
                self._let_go(phone)
                await self._site.ask(commands.Leave(phone.seat_token))

    def _let_go(self, phone: _Phone) -> None:
        for button in ("main", "side") if phone.seat_token else ():
            self._board.send(commands.Push(phone.seat_token, button, False, self._board.clock(), ""))
