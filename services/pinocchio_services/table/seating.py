"""Who may sit where: phones and simulated players.

Holding a seat shows its hand and its card. So once a game has secrets, a seat that plays in it goes to a new
phone only on the host's word. That holds in the lobby too, since undo can bring the last game back.
"""

import secrets
from collections.abc import Callable, Sequence
from hashlib import sha256
from hmac import compare_digest
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from pinocchio_firmware.engine.ledger import Record, Table
from pinocchio_firmware.engine.moves import Press
from pinocchio_firmware.input.controls import main, side
from pinocchio_services.errors import Refused
from pinocchio_services.runtime.board import Board
from pinocchio_services.simulation.players import SimulatedPlayers
from pinocchio_services.storage.json_file import JsonFile

if TYPE_CHECKING:
    from pinocchio_services.simulation.demo import Autoplay

FILE = "seats.json"


def _token() -> str:
    return secrets.token_urlsafe(12)


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()


class Claim(Struct, frozen=True):
    digest: str
    """Of the token that the phone keeps."""
    barred_from: str | None = None
    """A game in which somebody else played at this seat."""


class Seats(Struct, frozen=True):
    """It never changes, so any thread may read it."""

    version: Literal[1] = 1
    join_token: str = field(default_factory=_token)
    phones: dict[int, Claim] = {}
    simulated: frozenset[int] = frozenset()
    opened: dict[int, str] = {}
    """Seats that the host has opened to the next phone, and in which game."""

    def admits(self, join_token: str) -> bool:
        return compare_digest(_digest(self.join_token), _digest(join_token))

    def seat_of(self, token: str) -> int | None:
        digest = _digest(token)
        return next((seat for seat, claim in self.phones.items() if claim.digest == digest), None)

    def plays(self, seat: int, table: Table) -> bool:
        """Whether this seat's phone may press its buttons and see its secrets."""
        return table.game_id is None or self.phones[seat].barred_from != table.game_id


class Seating:
    """For the loop only, apart from `seats`, `last_game_id` and `free`."""

    def __init__(self, board: Board, data: Path | None, autoplay: "Autoplay | None") -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._board, self._autoplay = board, autoplay
        self._players = autoplay.players if autoplay else SimulatedPlayers(board, SystemRandom())
        self._file = JsonFile(data, FILE, Seats)
        self._last_game: tuple[str | None, frozenset[int]] = None, frozenset()
        """The game under way, or that undo could bring back, and every seat that has played in it."""
        stored, places = self._file.load() or Seats(), board.settings.wiring.seats
        phones = {seat: claim for seat, claim in stored.phones.items() if seat in places}
        self.seats = replace(stored, phones=phones)
        self._note(board.store.past.records)
        self._players.seats |= self.seats.simulated.intersection(board.referee.table.seats)
        self._change(self.seats)
        board.on_records.append(self._note)
        self._players.on_seats = self._follow_players

    @property
    def last_game_id(self) -> str:
        return self._last_game[0] or ""

    def free(self, table: Table) -> list[int]:
        seats = self.seats
        between_games = table.state is None or table.state.phase == "over"
        return [
            seat
            for seat in self._board.settings.wiring.seats
            if seat not in seats.phones
            and (seat not in seats.simulated or self._stood_in_for(seat))
            and (between_games or not self._bar(seat, table))
        ]

    def take(self, seat: int, join_token: str, now: float) -> str:
        """Returns the token with which the phone gets this seat back."""
        table = self._board.referee.table
        if not self.seats.admits(join_token):
            raise Refused("this code is out of date: scan the board's QR code again")
        if seat not in self.free(table):
            raise Refused(f"seat {seat} is not free")
        token = _token()
        phones = self.seats.phones | {seat: Claim(_digest(token), self._bar(seat, table))}
        self._change(replace(self.seats, phones=phones, opened=self._opened_but(seat)))
        if table.state is None:
            self._set_joined(seat, True, now)
        elif self._autoplay and seat not in table.seats:
            self._autoplay.make_room(seat, now)
        return token

    def leave(self, token: str, now: float) -> None:
        table, seat = self._board.referee.table, self.seats.seat_of(token)
        if seat is None:
            return
        if table.state and table.state.phase != "over" and seat in table.seats:
            raise Refused("a game is under way: ask the host to free the seat")
        self._change(replace(self.seats, phones=self._phones_but(seat)))
        self._set_joined(seat, False, now)

    def release(self, seat: int, now: float) -> None:
        """The host's word: whoever had the seat loses it, and the next phone may take it, mid-game too."""
        game_id = self._board.referee.table.game_id
        opened = self._opened_but(seat) | ({seat: game_id} if game_id else {})
        self._change(replace(self.seats, phones=self._phones_but(seat), opened=opened))
        if seat in self._players.seats:
            self._players.seats -= {seat}
            self._set_joined(seat, False, now)

    def simulate(self, seat: int, now: float) -> None:
        table = self._board.referee.table
        if seat in self.seats.phones:
            raise Refused(f"a phone has seat {seat}: free it first")
        if table.state and seat not in table.seats:
            raise Refused("a simulated player can join only in the lobby")
        if self._autoplay:
            self._autoplay.people -= {seat}
        self._set_joined(seat, True, now)
        self._players.seats |= {seat}

    def renew_join_token(self) -> None:
        """Phones that have a seat keep it."""
        self._change(replace(self.seats, join_token=_token()))

    def close(self) -> None:
        self._board.on_records.remove(self._note)
        self._players.on_seats = lambda: None
        self._file.close()

    def _stood_in_for(self, seat: int) -> bool:
        return self._autoplay is not None and seat in self._autoplay.standing_in

    def _bar(self, seat: int, table: Table) -> str | None:
        if self._stood_in_for(seat):
            return None
        game_id, played = self._last_game
        if table.game_id:  # which may have begun in this very turn of the loop
            played = frozenset(table.seats) | (played if game_id == table.game_id else frozenset())
            game_id = table.game_id
        nothing_dealt = table.state is not None and table.state.phase == "starter"
        return (
            None if nothing_dealt or seat not in played or self.seats.opened.get(seat) == game_id else game_id
        )

    def _note(self, records: Sequence[Record]) -> None:
        for record in records:
            table, (game_id, played) = record.table, self._last_game
            if table.game_id:
                played = played if table.game_id == game_id else frozenset()
                self._last_game = table.game_id, played.union(table.seats)

    def _follow_players(self) -> None:
        if self._players.seats != self.seats.simulated:
            self._change(self.seats)

    def _change(self, seats: Seats) -> None:
        self.seats = seats = replace(seats, simulated=self._players.seats.difference(seats.phones))
        if self._autoplay and self._autoplay.phones != seats.phones.keys():
            self._autoplay.seat_phones(frozenset(seats.phones))
        self._file.save(self.seats)
        self.on_change()

    def _set_joined(self, seat: int, joined: bool, now: float) -> None:
        table = self._board.referee.table
        if table.state is None and (seat in table.seats) != joined:
            self._board.panel.play(Press(main(seat) if joined else side(seat)), now)

    def _phones_but(self, seat: int) -> dict[int, Claim]:
        return {other: claim for other, claim in self.seats.phones.items() if other != seat}

    def _opened_but(self, seat: int) -> dict[int, str]:
        return {other: game_id for other, game_id in self.seats.opened.items() if other != seat}
