"""The board at one moment. It never changes, so any thread may project it."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from pinocchio_firmware.engine.game import Game, View
from pinocchio_firmware.engine.ledger import Table


class Snapshot(Struct, frozen=True):
    game: Game[Any]
    other_title: str
    """Of the game that `fell` would choose in the lobby."""
    table: Table
    rules: Struct
    """The rules with which the next game would start."""
    paused: bool
    can_undo: bool
    scale: Literal["ok", "fault", "none"]
    stream: str
    seq: int
    names: Mapping[int, str]

    def name(self, seat: int) -> str:
        return self.names.get(seat) or f"Seat {seat}"

    def view(self, viewer: int | None = None) -> View:
        """What the player at seat `viewer` may know; with no viewer, what anybody may."""
        game, table = self.game, self.table
        state = table.state or game.start(table.seats, self.rules)
        view: View = {
            "game": game.name,
            "game_id": table.game_id,
            "phase": state.phase,
            "paused": self.paused,
            "seats": list(table.seats),
            **game.view(state, viewer if viewer in table.seats else None),
            "hint": self._hint(),
            "names": {str(seat): name for seat, name in self.names.items()},
            "can_undo": self.can_undo,
            "scale": self.scale,
            "stream": self.stream,
            "seq": self.seq,
        }
        return view if table.state else view | {"phase": "lobby", "waiting_for": []}

    def _hint(self) -> str:
        game, table = self.game, self.table
        if self.paused:
            return "The game is just as you left it. Press Next to carry on."
        if table.state:
            return game.hint(table.state, self.name)
        if len(table.seats) in game.players:
            ready = f"Press Next to start {game.title}."
        else:
            ready = f"{game.title} needs {game.players[0]} to {game.players[-1]} players."
        return f"{ready} A big button joins, and Fell switches to {self.other_title}."
