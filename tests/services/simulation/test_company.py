"""The demo's company, in virtual time."""

import pytest

from pinocchio_firmware.input.controls import main
from pinocchio_hardware.wiring import ButtonWiring
from pinocchio_services.runtime.commands import Contact
from pinocchio_services.settings import Settings
from pinocchio_services.simulation.tabletop import PATIENCE_S
from tests.table import Table


class Demo(Table):
    def __init__(self, settings=None, **options):
        super().__init__(settings, demo=True, **options)
        self.bring_company()

    @property
    def simulated(self):
        return self.board.status.seats.simulated

    def sit(self, seat):
        for down in (True, False):
            self.ask(Contact(main(seat), down))


@pytest.mark.parametrize(("seed", "rules"), [(0, {}), (1, {"secrets": "buttons", "hands": "dealt"})])
def test_left_alone_it_plays_a_whole_game_and_then_the_other(seed, rules):
    demo = Demo(seed=seed, deck_size=16, **rules)
    demo.run_until(lambda: demo.all("game_ended"), most_s=300)
    assert demo.all("collapsed")
    demo.run_until(lambda: len(demo.all("game_started")) == 3)
    assert [event["game"] for event in demo.all("game_started")] == ["pinocchio", "master_bluff", "pinocchio"]
    assert len(demo.all("game_ended")) == 2


def test_a_person_takes_over_a_simulated_players_seat_and_is_waited_for():
    demo = Demo()
    demo.run_until(lambda: demo.phase == "story")
    teller = demo.storyteller
    demo.sit(teller)
    demo.do("wait 30")
    assert (demo.phase, demo.storyteller) == ("story", teller)
    demo.do(f"press {teller} main")
    demo.run_until(lambda: demo.phase == "question")
    assert demo.grabber not in (None, teller)


def test_a_person_at_an_empty_seat_gets_a_new_game_and_starts_it():
    demo = Demo()
    demo.run_until(lambda: demo.phase == "story")
    seat = min(set(range(1, 11)) - set(demo.seats))
    demo.sit(seat)
    demo.do("wait 20")
    assert (demo.phase, len(demo.seats)) == ("lobby", 4)
    assert demo.simulated == set(demo.seats) - {seat}
    assert seat in demo.seats
    demo.do("press next")
    demo.sit(min(set(range(1, 11)) - set(demo.seats)))
    assert demo.phase == "starter"  # a person's game is not given up for a newcomer


def test_the_game_goes_on_when_a_person_has_walked_away():
    demo = Demo()
    demo.run_until(lambda: demo.phase == "story")
    demo.sit(demo.storyteller)
    demo.run_until(lambda: demo.all("revealed"), most_s=PATIENCE_S + 30)
    assert demo.clock() > PATIENCE_S


def test_it_plays_on_by_buttons_with_the_scale_unplugged():
    demo = Demo()
    demo.do("wait 2; unplug scale")
    demo.run_until(lambda: len(demo.all("revealed")) == 2, most_s=120)


def test_on_a_board_of_three_seats_it_plays_the_game_that_fits():
    demo = Demo(Settings(buttons=ButtonWiring(main=ButtonWiring().main[:3])))
    demo.run_until(lambda: demo.phase == "declare", most_s=30)
