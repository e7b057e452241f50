"""Whole games give the released events and states, which fit the released schemas."""

import pytest

from tests.release.board import play
from tests.release.games import GAMES, NO_SCALE, start, story
from tests.release.golden import assert_as_released, transcript


@pytest.mark.parametrize("name", GAMES)
def test_a_game_goes_as_released(name, tmp_path):
    assert_as_released(f"games/{name}.txt", transcript(play(tmp_path, *GAMES[name])))


def test_by_lot_only_the_lit_seat_may_claim(tmp_path):
    """Which seat a seed draws is not pinned."""
    script = f"{start()}; {story(1, 2, 'LTTT')}; press 2 main; press 3 main; press 4 main"
    rows = transcript(play(tmp_path, script, f'{NO_SCALE}[rules]\norder = "lot"\n'))
    (state,) = (row for row in rows if "phase" in row)
    assert (state["stackers"], len(state["waiting_for"])) == ([2, 3, 4], 1)
    assert [row["seat"] for row in rows if row.get("event_type") == "stacker_started"] == state["waiting_for"]


def test_a_seed_repeats_a_run_and_events_are_numbered_in_one_stream(tmp_path):
    script = "press 1 main; press 2 main; press 3 main; press 4 main; press next; press next; hold next 3.5"
    events = play(tmp_path, script, seed=7)
    assert events == play(tmp_path, script, seed=7)
    assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
    assert len({event["stream"] for event in events}) == 1
