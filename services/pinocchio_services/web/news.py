"""What the pages are told about the game. All of it comes from `Status.view`, so a secret cannot slip in."""

from typing import NamedTuple

from msgspec import json

from pinocchio_firmware.engine.game import View
from pinocchio_services.http.binding import lan_addresses
from pinocchio_services.http.guards import local_name
from pinocchio_services.runtime.board import Board
from pinocchio_services.runtime.status import Status
from pinocchio_services.scale.fall_trace import Fall, Scope, in_grams
from pinocchio_services.table.deck import SubjectCards
from pinocchio_services.table.seating import Seating


def message(kind: str, **fields: object) -> bytes:
    return json.encode({"type": kind, **fields})


class Invitation(NamedTuple):
    join_token: str
    address: str
    message: bytes


class News:
    """For the web thread."""

    def __init__(self, board: Board, seating: Seating, cards: SubjectCards, scope: Scope, port: int) -> None:
        self._board, self._seating, self._cards, self._scope, self._port = board, seating, cards, scope, port
        self.no_invitation = message("join", lan=board.settings.web.lan)
        self._places = len(board.settings.wiring.seats)
        self._fall: tuple[Fall | None, bytes] = None, message("fall", trace=[])
        self._invitation: Invitation | None = None
        self._address = ""
        self._inviting_after: str | None = None

    def state(self, status: Status, viewer: int | None = None) -> bytes:
        view, seats = status.view(viewer), self._seating.seats
        return message(
            "state",
            state=view,
            title=status.snapshot.game.title,
            board=self._board.settings.board,
            places=self._places,
            phones=sorted(seats.phones),
            simulated=sorted(seats.simulated),
            subject=self._cards.card(view),
        )

    def fall(self) -> bytes:
        fall = self._scope.fall
        if fall is not self._fall[0]:
            trace = in_grams(fall.samples, fall.calibration, fall.t) if fall else []
            self._fall = fall, message("fall", seat=fall and fall.seat, trace=trace)
        return self._fall[1]

    def invite(self, everyone: bool) -> None:
        """Show the QR code to every spectator, until the next game starts."""
        self._inviting_after = self._seating.last_game_id if everyone else None

    @property
    def inviting(self) -> bool:
        return self._inviting_after == self._seating.last_game_id

    def invitation(self) -> bytes:
        """It holds the join token, and whoever has that can take a seat."""
        token = self._seating.seats.join_token
        if self._invitation is None or self._invitation[:2] != (token, self._address):
            # After the #, the token is never sent in a request, so no log or proxy has it.
            path, lan = f"/phone#{token}", self._board.settings.web.lan
            code = self._code(f"http://{self._address}:{self._port}{path}") if lan else {}
            self._invitation = Invitation(token, self._address, message("join", lan=lan, path=path, **code))
        return self._invitation.message

    def look_for_address_again(self) -> None:
        """The network may have come up, or changed, since the start."""
        if self._board.settings.web.lan:
            self._address = next(iter(lan_addresses()), local_name())

    def _code(self, url: str) -> View:
        import segno

        picture = segno.make_qr(url, error="m").svg_data_uri(dark="#24140a", light="#fff", omitsize=True)
        return {"url": url, "qr": picture}
