"""What holds in every game: the lobby, undo, abandoning, and the pause after a restart."""

from collections.abc import Mapping, Sequence
from math import inf
from random import Random
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from pinocchio_firmware.engine import events
from pinocchio_firmware.engine.events import Event
from pinocchio_firmware.engine.game import Game, Moment, Timer
from pinocchio_firmware.engine.ledger import Kind, Ledger, Past, Table
from pinocchio_firmware.engine.moves import Hold, Move, Press, Touch, Weighed
from pinocchio_firmware.engine.snapshot import Snapshot
from pinocchio_firmware.engine.timing import passed
from pinocchio_firmware.input.controls import NEXT, UNDO, Button
from pinocchio_firmware.input.race import Heat
from pinocchio_firmware.scale.verdicts import Feel

ABANDON_S = 3.0
FREE_UNDOS = 3
SLOW_UNDO_S = 1.0
"""Past the free ones, each undo in a row takes a hold, so that a child cannot tap a game away."""


class Referee:
    def __init__(self, games: Sequence[Game[Any]], past: Past, chance: Random, now: float) -> None:
        """The first of `games` is the default. A game that `past` left unfinished comes back paused."""
        self.games = {game.name: game for game in games}
        self._other_games = {game.name: games[(at + 1) % len(games)] for at, game in enumerate(games)}
        """To which `fell` steps from each, in the lobby."""
        self.rules: Mapping[str, Struct] = {game.name: game.rules() for game in games}
        """For each game, the options with which it next starts."""
        self.chance = chance
        self.ledger = Ledger(Table(games[0].name), past, now)
        self.paused = self.table.state is not None
        self.heard: list[Event] = []
        """Events that the buzzer has yet to sound."""
        self._names: Mapping[int, str] = {}
        self._feel: Feel | None = None
        self._undos = 0
        self._timer: Timer[Any] | None = None

    @property
    def table(self) -> Table:
        return self.ledger.table

    @property
    def game(self) -> Game[Any]:
        return self.games[self.table.game]

    @property
    def phase(self) -> str:
        return self.table.state.phase if self.table.state else "lobby"

    @property
    def playing(self) -> bool:
        return self.table.state is not None and not self.paused

    @property
    def due(self) -> float:
        return self._timer[0] if self._timer else inf

    @property
    def _working_scale(self) -> Feel | None:
        return None if self._feel is None or self._feel.fault else self._feel

    def snapshot(self) -> Snapshot:
        ledger, game = self.ledger, self.game
        return Snapshot(
            game=game,
            other_title=self._other_games[game.name].title,
            table=ledger.table,
            rules=self.rules[game.name],
            paused=self.paused,
            can_undo=ledger.last_step is not None and not self.paused,
            scale="none" if self._feel is None else "fault" if self._feel.fault else "ok",
            stream=ledger.stream,
            seq=ledger.seq,
            names=self._names,
        )

    def heat(self) -> Heat | None:
        return self.game.heat(self.table.state) if self.playing else None

    def hold_s(self, button: Button) -> float | None:
        """How long `button` is held for its second meaning now; None if it acts on its first edge."""
        if button == NEXT and self.table.state:
            return ABANDON_S
        if button == UNDO:
            return inf if self._undos >= FREE_UNDOS or (self.playing and self.game.corrections) else None
        return self.game.hold_s(self.table.state, button) if self.playing else None

    def play(self, move: Move, now: float) -> bool:
        """Whether the move was accepted. One that is refused changes nothing."""
        match move:
            case Hold(button) if button == NEXT:
                return self._to_lobby(now)
            case Press(button) if self.paused and button == NEXT:
                self.paused = False
                self._write("follow", self._resumed(self.table, now), (), now)
                return True
            case _ if self.paused:
                return False
            case Press(button, held_s) if button == UNDO:
                return self._undo(held_s, now)
            case Press(button) if self.phase == "lobby":
                return self._in_lobby(button, now)
            case Press(button) if self.phase == "over" and button == NEXT:
                return self._to_lobby(now)
            case _ if self.phase == "lobby":
                return False
        moment = Moment(now, self.chance, self._working_scale)
        state = self.game.act(self.table.state, move, moment)
        if state is not None and (moment.events or state != self.table.state):
            self._decide("follow" if isinstance(move, Touch | Weighed) else "step", state, moment)
        return state is not None

    def tick(self, now: float) -> None:
        while self._timer and self._timer[0] <= now:
            moment = Moment(now, self.chance, self._working_scale)
            self._decide("follow", self._timer[1](self.table.state, moment), moment)

    def feel(self, feel: Feel | None, now: float) -> None:
        """Hear what the scale feels, after any verdict from the same sample. None is no scale at all."""
        before, self._feel = self._feel or Feel(), feel
        self._set_timer()
        if feel is None:
            return
        if bool(feel.fault) != bool(before.fault):
            self.note(events.ScaleFault(feel.fault) if feel.fault else events.ScaleRecovered(), now)
        if feel.height != before.height:
            self.play(Weighed(feel.height), now)
        if feel.hand_since is not None and before.hand_since is None:
            self.play(Touch(rested_s=feel.hand_since - before.hand_left_at), now)

    def name(self, names: Mapping[int, str], now: float) -> None:
        if names != self._names:
            self._names = names
            if self.playing and self.phase != "over":  # later, they are the next group's names
                self.note(events.PlayersNamed(dict(names)), now)

    def note(self, event: Event, now: float) -> None:
        self._write("note", self.table, [event], now)

    def _in_lobby(self, button: Button, now: float) -> bool:
        table = self.table
        match button.kind:
            case "main":
                table = replace(table, seats=tuple(sorted({*table.seats, button.seat})))
            case "side":
                table = replace(table, seats=tuple(seat for seat in table.seats if seat != button.seat))
            case "fell":
                table = replace(table, game=self._other_games[table.game].name)
            case "next" if len(table.seats) in self.game.players:
                self._start(now)
                return True
        if table == self.table:
            return False
        self._write("follow", table, (), now)  # not a step, so undo still brings back an abandoned game
        return True

    def _start(self, now: float) -> None:
        game, seats, rules = self.game, self.table.seats, self.rules[self.table.game]
        game_id = f"{self.ledger.stream[:8]}-{self.ledger.seq + 1}"
        started: list[Event] = [events.GameStarted(game.name, list(seats), to_builtins(rules))]
        if self._names:
            started.append(events.PlayersNamed(dict(self._names)))
        state = game.resume(game.start(seats, rules), now)
        self._write("seal", Table(game.name, seats, game_id, state), started, now)
        if scale := self._working_scale:  # the last game's nose may still be standing
            self.play(Weighed(scale.height), now)

    def _to_lobby(self, now: float) -> bool:
        if self.phase == "lobby":
            return False
        self.paused = False
        abandoned = [] if self.phase == "over" else [events.GameAbandoned()]
        self._write("step", Table(self.table.game, self.table.seats), abandoned, now)
        return True

    def _undo(self, held_s: float, now: float) -> bool:
        step = self.ledger.last_step
        if step is None or (self._undos >= FREE_UNDOS and not passed(SLOW_UNDO_S, 0, held_s)):
            return False
        table, seqs = step
        self._undos += 1
        self._write("undo", self._resumed(table, now), [events.Undone(seqs)], now)
        return True

    def _resumed(self, table: Table, now: float) -> Table:
        return replace(table, state=self.games[table.game].resume(table.state, now))

    def _decide(self, kind: Kind, state: Any, moment: Moment) -> None:
        table = replace(self.table, seats=state.seats, state=state)
        self._write("seal" if moment.sealed else kind, table, moment.events, moment.now)

    def _write(self, kind: Kind, table: Table, happened: Sequence[Event], now: float) -> None:
        if kind in ("step", "seal"):
            self._undos = 0
        self.ledger.write(kind, table, happened, now)
        self.heard += happened
        self._set_timer()

    def _set_timer(self) -> None:
        timers = self.game.timers(self.table.state, self._working_scale) if self.playing else ()
        self._timer = min(timers, key=lambda timer: timer[0], default=None)
