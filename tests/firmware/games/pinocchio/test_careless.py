import pytest

from tests.firmware.games.pinocchio.careless import Family


@pytest.mark.parametrize("seed", range(3))
def test_the_board_follows_a_careless_family(seed):
    tally = Family(seed).play()
    assert (tally["wrong_angels"], tally["right_angels"], tally["right_endings"]) == (0, tally["angels"], 1)
    assert (tally["right_lights"], tally["right_grabs"]) == (tally["stories"], tally["grabs"])


@pytest.mark.parametrize("seed", range(3, 5))
def test_a_game_in_which_every_false_alarm_is_ignored_ends_with_the_right_angels(seed):
    family = Family(seed, false_alarms=True)
    tally = family.play()
    assert (tally["wrong_angels"], tally["right_angels"], tally["right_endings"]) == (0, tally["angels"], 1)
    assert len(family.table.all("collapsed")) + len(family.table.all("scale_unsure")) > tally["angels"] + 3
