"""The demo's company: it fills the seats that people leave empty, and has hands to stack with.

Left alone it works the centre buttons too, and plays one game after the other. All of it runs on the loop.
"""

from collections.abc import Callable
from functools import partial
from math import inf
from random import Random

from pinocchio_firmware.engine.game import View
from pinocchio_firmware.engine.moves import Hold
from pinocchio_firmware.engine.referee import ABANDON_S
from pinocchio_firmware.input.controls import FELL, NEXT, Button, main, side
from pinocchio_hardware.sim.rig import Rig
from pinocchio_services.runtime.board import Board
from pinocchio_services.runtime.status import Status
from pinocchio_services.simulation.players import SimulatedPlayers

COMPANY = 4
JOIN_S = 0.5
START_S = 1.5
APPLAUSE_S = 7.0
SWEEP_S = 1.0
PATIENCE_S = 120.0
"""People who have touched nothing for this long are taken to have walked away."""

Deed = Callable[[float], None]


class Autoplay:
    def __init__(self, board: Board, rig: Rig, chance: Random) -> None:
        self.rig = rig
        self.players = SimulatedPlayers(board, chance, push=rig.edge, stack=self._stack)
        self.people: frozenset[int] = frozenset()
        """The seats that somebody has taken at the virtual table."""
        self.phones: frozenset[int] = frozenset()
        self.standing_in: frozenset[int] = frozenset()
        """Seats that a person has left to a simulated player, and may come back to with a phone."""
        self.on_change: Callable[[], None] = lambda: None
        self.due = inf
        self._board, self._chance = board, chance
        self._company = set(board.status.snapshot.table.seats)
        """Seats that it filled itself, and so may empty again. The host's simulated players stay."""
        self._arriving: set[int] = set()
        self._played: str | None = None
        self._butterfingers = 0
        self._toppled = False
        self._touched_at = -inf
        self._deed: Deed | None = None
        board.chores.append(self)
        board.on_status.append(self._watch)
        self.players.seats = frozenset(self._company)
        self._watch(board.status)

    @property
    def _persons(self) -> frozenset[int]:
        return self.people | (self.phones & {*self._board.referee.table.seats, *self._arriving})

    def notice(self, button: Button, now: float) -> None:
        """A person is pressing this button on the virtual table."""
        self._touched_at = now
        view, seat = self._board.status.view(), button.seat
        hands_are_out = view.get("dealt_to_phones") and view["phase"] != "lobby"
        if view["phase"] == "lobby" and button.kind == "side":
            self.people -= {seat}
        elif seat and seat not in self.phones and not hands_are_out:
            if seat in view["seats"]:
                self.players.seats -= {seat}
            elif view["phase"] != "lobby":
                self.make_room(seat, now)
            self.people |= {seat}
        self._changed()

    def touch(self, now: float) -> None:
        """A person is doing something else there."""
        self._touched_at = now
        self._watch(self._board.status)

    def make_room(self, seat: int, now: float) -> None:
        """Somebody wants an empty seat. Simulated players give up their game for that; people need not."""
        if not self._persons.intersection(self._board.referee.table.seats):
            self._board.panel.play(Hold(NEXT, ABANDON_S), now)
        self._arriving.add(seat)

    def take_over(self, now: float) -> None:
        """The people at the virtual table have left, so simulated players finish their game."""
        seated = self.people.intersection(self._board.referee.table.seats)
        self._arriving -= self.people
        self._company |= seated
        self.people, self.standing_in = frozenset(), self.standing_in | seated
        self.players.seats |= seated
        self._changed()

    def seat_phones(self, seats: frozenset[int]) -> None:
        self.phones = seats
        self.people -= seats
        self.standing_in -= seats
        self.players.seats -= seats
        self._changed()

    def poll(self, now: float) -> None:
        deed, self.due = self._deed, inf
        if deed:
            deed(now)
            self.due = min(self.due, now + START_S)  # to look again, should nothing come of it
            self._deed = self._deed if self._deed is not deed else None
        else:
            self._watch(self._board.status)

    def _changed(self) -> None:
        self._watch(self._board.status)
        self.on_change()

    def _watch(self, status: Status) -> None:
        view, now = status.view(), self._board.clock()
        self._arriving &= (self.people | self.phones).difference(view["seats"])
        self.players.hurried = not self._persons
        if view["phase"] == "over":
            self._played = view["game"]
        if view["phase"] == "lobby":
            self.standing_in = frozenset()
            delay_s, self._deed = self._in_lobby(status)
        else:
            delay_s, self._deed = self._in_game(view)
        if self._deed is None and self.people:
            delay_s, self._deed = self._touched_at + PATIENCE_S - now, self.take_over
        self.due = now + delay_s

    def _in_lobby(self, status: Status) -> tuple[float, Deed | None]:
        game, seats = status.snapshot.game, status.snapshot.table.seats
        places = self._board.settings.wiring.seats
        if self._arriving:
            return JOIN_S, self._tap(main(min(self._arriving)))
        if self._played == game.name and not self._persons:
            return START_S, self._switch_game
        if nobodys := set(seats) - self._persons - self.players.seats:
            self._company |= nobodys
            self.players.seats |= nobodys
        wanted = min(max(COMPANY, game.players[0]), game.players[-1])
        free = [seat for seat in places if seat not in {*seats, *self.people, *self.phones}]
        spare = self._company.intersection(self.players.seats, seats)
        if len(seats) > wanted and spare:
            return JOIN_S, self._tap(side(max(spare)))
        if len(seats) < wanted and free:
            elbow_room = partial(_distance_to_nearest, seats, len(places))
            return JOIN_S, partial(self._join, max(free, key=elbow_room))
        if self._persons:
            return inf, None
        return START_S, self._start if len(seats) in game.players else self._switch_game

    def _in_game(self, view: View) -> tuple[float, Deed | None]:
        alone = not self._persons
        if view["paused"] or view["phase"] == "over":
            return (START_S if view["paused"] else APPLAUSE_S, self._tap(NEXT)) if alone else (inf, None)
        if view.get("dealt_to_phones") and self.people and view["phase"] != "starter":
            return START_S, self.take_over  # the table is public, so it cannot show anybody a hand
        if view.get("asking") and self._toppled and view["stacker"] in self.players.seats:
            return SWEEP_S, self._tap(FELL)
        if view.get("nose_full"):
            return SWEEP_S, self.rig.nose.clear
        return inf, None

    def _tap(self, button: Button) -> Deed:
        return partial(self.players.tap, button)

    def _join(self, seat: int, now: float) -> None:
        self._company.add(seat)
        self.players.tap(main(seat), now)

    def _switch_game(self, now: float) -> None:
        self._played = None
        self.rig.nose.clear(now)
        self.players.tap(FELL, now)

    def _start(self, now: float) -> None:
        self._played = None
        self._butterfingers = self._chance.choice(self._board.referee.table.seats)
        self.players.tap(NEXT, now)

    def _stack(self, now: float) -> None:
        """The taller the nose, the likelier a fall. One clumsy player keeps a game among themselves short."""
        nose = self.rig.nose
        clumsy = self.players.hurried and self._board.status.view().get("stacker") == self._butterfingers
        self._toppled = self._chance.random() < ((nose.height - 1) / 2 if clumsy else (nose.height - 4) / 10)
        if self._toppled:
            nose.topple(now)
        else:
            nose.place(now)


def _distance_to_nearest(seats: tuple[int, ...], places: int, seat: int) -> int:
    return min((min((seat - other) % places, (other - seat) % places) for other in seats), default=0)
