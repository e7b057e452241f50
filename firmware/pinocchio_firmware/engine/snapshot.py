"""The referee's knowledge at one moment. It never changes, so any thread may project it."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from pinocchio_firmware.engine.flow import Flow, flow_of
from pinocchio_firmware.engine.game import Game, View
from pinocchio_firmware.engine.ledger import Table


class Snapshot(Struct, frozen=True):
    games: Mapping[str, Game[Any]]
    table: Table
    rules: Mapping[str, Struct]
    """For each game, the options with which it next starts."""
    names: Mapping[int, str]
    paused: bool
    undo_to: Table | None
    undo_needs_hold: bool
    undone: Table | None
    """What the last undo left behind, until anything else happens."""
    one_button: bool
    scale: Literal["ok", "fault", "none"]
    scale_reason: str | None
    height: int
    stream: str
    seq: int

    @property
    def game(self) -> Game[Any]:
        return self.games[self.table.game]

    @property
    def flow(self) -> Flow | None:
        """Of the next game."""
        return flow_of(self.rules[self.table.game])

    @property
    def moment_id(self) -> str:
        """Changes whenever a seat's buttons may have changed their meaning. A remote press names it."""
        table = self.table
        return f"{table.phase} {self.game.moment_id(table.state)}" if table.state else "lobby"

    @property
    def on_phones(self) -> bool:
        return self.table.state is not None and self.game.on_phones(self.table.state)

    @property
    def undo(self) -> View:
        """In words, for the pages: what the next undo takes back, and what the last one just did."""
        return {
            "takes_back": self.undo_to and self._step_name(self.undo_to, self.table),
            "needs_hold": self.undo_needs_hold,
            "took_back": self.undone and self._step_name(self.table, self.undone),
        }

    def name(self, seat: int) -> str:
        return self.names.get(seat) or f"Seat {seat}"

    def view(self, viewer: int | None = None) -> View:
        """What the player at seat `viewer` may know; with no viewer, what anybody may."""
        game, table = self.game, self.table
        state = table.state or game.weighed(game.start(table.seats, self.rules[game.name]), self.height)
        view: View = {
            "game": game.name,
            "game_id": table.game_id,
            "phase": table.phase,
            "paused": self.paused,
            "seats": list(table.seats),
            **game.view(state, viewer if viewer in table.seats else None),
            "hint": self.hint,
            "names": {str(seat): name for seat, name in self.names.items()},
            "can_undo": self.undo_to is not None,
            "one_button": self.one_button,
            "scale": self.scale,
            "scale_reason": self.scale_reason,
            "stream": self.stream,
            "seq": self.seq,
        }
        return view if table.state else view | {"waiting_for": []}

    @property
    def hint(self) -> str:
        game, table = self.game, self.table
        if self.paused:
            return "The game is just as you left it. Press Next to carry on."
        if table.state:
            return game.hint(table.state, self)
        if len(table.seats) in game.players:
            ready = f"Press Next to start {game.title}."
        else:
            ready = f"{game.title} needs {game.players[0]} to {game.players[-1]} players."
        leaves = "holding it" if self.one_button else "a small one"
        switches = f"Fell switches to {game_after(game.name, self.games).title}"
        if self.flow and not self.one_button:
            switches += f"; hold it for {'guided' if self.flow == 'free' else 'free'} play"
        return f"{ready} A big button joins, and {leaves} leaves. {switches}."

    def phone_hint(self, seat: int) -> str:
        """What the phone at this seat can do. It has no centre buttons, so it is told where they are."""
        game, table = self.game, self.table
        if self.paused:
            return "The game is paused. To carry on, somebody presses Next on the table."
        if table.phase == "over":
            return "The game is over. To play again, somebody presses Next on the table."
        if table.state:
            return (
                game.phone_hint(table.state, self, seat) if game.phone_hint else f"At the table: {self.hint}"
            )
        if seat not in table.seats:
            return "You are sitting out. Tap Join to play in the next game."
        if len(table.seats) not in game.players:
            needs = f"{game.title} needs {game.players[0]} to {game.players[-1]} players"
            return f"You are in, but {needs}. Fell, on the table, changes the game."
        return "You are in. To start, somebody presses Next on the table. Fell, beside it, changes the game."

    def _step_name(self, before: Table, after: Table) -> str:
        if after.state is None or before.state is None:
            return "the return to the lobby"
        return self.games[before.game].step_name(before.state, after.state, self)


def game_after(name: str, games: Mapping[str, Game[Any]]) -> Game[Any]:
    """The one to which `fell` steps in the lobby."""
    names = list(games)
    return games[names[(names.index(name) + 1) % len(names)]]
