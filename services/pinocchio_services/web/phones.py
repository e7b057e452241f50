"""A phone's socket: a second pair of buttons for one seat, and the only place where its secrets go."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from aiohttp import web
from msgspec import Meta, json

from pinocchio_firmware.engine.moves import Choice
from pinocchio_firmware.input.controls import Button, Edge
from pinocchio_firmware.output import lights
from pinocchio_firmware.output.pixels import Frame
from pinocchio_services.errors import Refused
from pinocchio_services.http.fanout import Fanout, Reader
from pinocchio_services.runtime.board import Board
from pinocchio_services.table.seating import Seating
from pinocchio_services.web.conversation import Said, converse
from pinocchio_services.web.fingers import Fingers
from pinocchio_services.web.news import News, message
from pinocchio_services.web.relay import Relay

Token = Annotated[str, Meta(max_length=64)]


class Hello(Said, frozen=True):
    join_token: Token = ""
    seat_token: Token = ""


class Take(Said, frozen=True):
    seat: int


class Leave(Said, frozen=True):
    pass


class Push(Said, frozen=True):
    button: Literal["main", "side"]
    down: bool
    phase: str
    """What the phone was showing. A grab that Wi-Fi held up must not arrive as a Truth card."""


class Choose(Said, frozen=True):
    values: dict[str, object]


Words = Hello | Take | Leave | Push | Choose
WORDS = json.Decoder(Words)


@dataclass
class _Phone:
    reader: Reader
    fingers: Fingers
    join_token: str = ""
    seat_token: str = ""


class Phones:
    def __init__(self, board: Board, fanout: Fanout, relay: Relay, news: News, seating: Seating) -> None:
        self._board, self._fanout, self._relay, self._news = board, fanout, relay, news
        self._seating = seating
        self._greeted: dict[Reader, _Phone] = {}
        self._frame: Frame | None = None
        self._audience = relay.serve("players", self._greeted, self.refresh)
        board.on_frame.append(self._note_frame)

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        async with self._fanout.joined(request) as (reader, response):
            phone = _Phone(reader, Fingers(self._board.panel.remote))
            try:
                await converse(reader, WORDS, partial(self._obey, phone))
            finally:
                self._greeted.pop(reader, None)
                self._board.post(phone.fingers.lift)
        return response

    def refresh(self) -> None:
        # In this order, so that a claim is never older than the game that it is checked against.
        status, seats = self._board.status, self._seating.seats
        table = status.snapshot.table
        for reader, phone in self._greeted.items():
            seat = seats.seat_of(phone.seat_token)
            plays = seat is not None and seats.plays(seat, table)
            invited = seats.admits(phone.join_token)
            free = self._seating.free(table) if invited and seat is None else []
            reader.show("seat", message("seat", seat=seat, plays=plays, invited=invited, free=free))
            reader.show("state", self._news.state(status, seat if plays else None))
            if seat and self._frame:
                colour = bytes(self._frame[lights.status(seat)]).hex()
                reader.show("light", message("light", colour=f"#{colour}"))

    def _note_frame(self, frame: Frame) -> None:
        self._frame = frame
        self._audience.stir()

    async def _obey(self, phone: _Phone, said: Words) -> None:
        match said:
            case Push():
                # Stamped here, by the clock that stamps wired presses. A phone's own clock could lie.
                self._board.post(partial(self._push, phone, said, self._board.clock()))
                return
            case Hello(join_token, seat_token):
                phone.join_token, phone.seat_token = join_token, seat_token
                self._greeted[phone.reader] = phone
            case Take(seat):
                if self._seating.seats.seat_of(phone.seat_token):
                    raise Refused("this phone has a seat already")
                phone.seat_token = await self._relay.ask(partial(self._seating.take, seat, phone.join_token))
                phone.reader.add(message("token", seat_token=phone.seat_token))
            case Leave():
                self._board.post(phone.fingers.lift)
                await self._relay.ask(partial(self._seating.leave, phone.seat_token))
            case Choose(values):
                await self._relay.ask(partial(self._choose, phone, values))
        self._relay.stir()

    def _seat(self, phone: _Phone) -> int | None:
        """Asked on the loop for every move, since the host may have freed the seat a moment ago."""
        seats = self._seating.seats
        seat = seats.seat_of(phone.seat_token)
        return seat if seat and seats.plays(seat, self._board.referee.table) else None

    def _push(self, phone: _Phone, push: Push, t: float, now: float) -> None:
        seat = self._seat(phone)
        if seat is None:
            phone.fingers.lift(now)
        elif not push.down or push.phase == self._board.referee.phase:
            phone.fingers.edge(Edge(Button(push.button, seat), push.down, t), now)

    def _choose(self, phone: _Phone, values: dict[str, object], now: float) -> None:
        seat = self._seat(phone)
        if seat is None or not self._board.panel.choose(Choice(seat, values), now):
            raise Refused("that cannot be played just now")
