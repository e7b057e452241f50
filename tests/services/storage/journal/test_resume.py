"""Switched off and on again."""

import shutil
import stat
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from pinocchio_firmware.games import GAMES
from pinocchio_services.errors import BadInput
from pinocchio_services.storage.history.games import summaries
from pinocchio_services.storage.journal.layout import FILE
from tests.services.storage.journal.evening import (
    START,
    Players,
    ask,
    board_on,
    contents,
    pinocchio,
    settled,
    started,
    stored,
    without_scale,
)
from tests.table import OFF

KEPT = Path(__file__).parents[3] / "fixtures" / "format-1"


def test_a_game_comes_back_paused_with_its_lights_on_and_next_carries_on(tmp_path):
    with board_on(tmp_path) as table:
        table.start()
        table.fool_everyone()
        table.do("press 2 main; press fell")
        before = table.state
    with board_on(tmp_path) as table:
        assert table.paused
        assert (table.phase, table.angels, table.seq) == ("stacking", before["angels"], before["seq"])
        assert table.pips(2) == 1
        assert set(table.pixels.values()) != {OFF}
        assert table.happens("press 3 main") == []
        (event,) = table.do("press next; press 3 main")
        assert (event["stream"], event["seq"]) == (before["stream"], before["seq"] + 1)


def test_undo_reaches_back_across_a_restart(tmp_path):
    with board_on(tmp_path) as table:
        table.start()
        table.fool_everyone()
        fall = table.do("press 2 main; press fell")[1:]
    with board_on(tmp_path) as table:
        (undone,) = table.do("press next; press undo")
        assert undone["seqs"] == [event["seq"] for event in fall]
        assert table.angels_of(2) == 0


def test_an_abandoned_game_can_be_brought_back_after_a_restart(tmp_path):
    with board_on(tmp_path) as table:
        table.deal()
        table.do("hold next 3.5")
    with board_on(tmp_path) as table:
        assert table.phase == "lobby"
        table.do("press undo")
        assert (table.game, table.phase) == ("master_bluff", "declare")


@pytest.mark.parametrize(
    ("game", "rules"), [("pinocchio", {}), ("master_bluff", {}), ("master_bluff", {"hands": "dealt"})]
)
def test_restarts_at_random_moments_change_nothing_at_the_table(tmp_path, game, rules):
    chance, settings = Random(1), without_scale(**rules)
    with board_on(tmp_path, settings) as table:
        Players(table).begin(game)
    announced = table.events
    while table.phase != "over":
        left = table.parts.referee.ledger
        with board_on(tmp_path, settings) as table:
            assert table.parts.referee.table == left.table  # secret cards and hands too
            assert table.parts.referee.ledger.last_step == left.last_step
            players = Players(table, chance.random())
            players.play(chance.randint(2, 25))
            if hands := table.state.get("hands"):
                assert sum(hands.values()) + table.pile == 48
        announced += table.events
    assert stored(tmp_path) == announced
    assert [event["seq"] for event in announced] == list(range(1, len(announced) + 1))
    assert [event["t"] for event in announced] == sorted(event["t"] for event in announced)


def test_time_carries_on_from_an_event_that_is_no_move(tmp_path):
    with board_on(tmp_path) as table:
        table.start()
        (stuck,) = table.do("wait 100; edge 9 side down; wait 70")
    with board_on(tmp_path) as table:
        (opened,) = table.do("press next; wait 2.5; press 1 main")
        assert opened["t"] > stuck["t"]


def test_a_game_that_this_board_lacks_costs_that_game_only(tmp_path, caplog):
    with board_on(tmp_path) as first:
        first.deal()
    with board_on(tmp_path, games=GAMES[:1]) as table:
        assert (table.phase, table.stream, table.seq) == ("lobby", first.stream, first.seq)
        table.do("press 5 main")
    assert "cannot resume" in caplog.text
    with board_on(tmp_path) as table:
        assert (table.game, table.seats) == ("pinocchio", [5])


def test_a_third_game_needs_no_change_to_the_journal(tmp_path):
    games = [replace(GAMES[1], name="cheat")]
    with board_on(tmp_path, games=games) as table:
        table.start(seats=[1, 2, 3])
    with board_on(tmp_path, games=games) as table:
        assert (table.game, table.phase, table.paused) == ("cheat", "declare", True)
    (summary,) = summaries(stored(tmp_path))
    assert (summary.game, summary.players[0].figures) == ("cheat", {})


def test_secrets_are_private_and_go_when_the_next_game_starts(tmp_path):
    data = tmp_path / "new" / "data"
    with board_on(data, without_scale(hands="dealt")) as table:
        table.deal()
        assert b"witches" in (data / FILE).read_bytes()
        Players(table).begin("pinocchio")
    assert b"witches" not in (data / FILE).read_bytes()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (data, data / FILE)] == [0o700, 0o600]
    assert list(contents(data)) == [FILE]


def test_two_boards_cannot_share_a_folder_until_one_is_killed(tmp_path):
    with started("play", "-", "--data", tmp_path) as first:
        _, state = ask(first, START)
        before = contents(tmp_path)
        second = pinocchio("play", "-", "--data", tmp_path, script=START)
        assert (second.returncode, second.stdout) == (2, "")
        assert second.stderr.startswith(f"pinocchio: {tmp_path}: another board is using")
        assert contents(tmp_path) == before
    with board_on(tmp_path) as table:
        assert table.seq == state["seq"]


@pytest.mark.parametrize("name", ["notes.txt", "notes.txt/data"])
def test_a_file_is_no_data_folder(tmp_path, name):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(BadInput, match="needs a folder"), board_on(tmp_path / name):
        pass
    assert contents(tmp_path) == {"notes.txt": b"mine"}


def test_a_folder_may_have_any_name(tmp_path):
    data = tmp_path / "café 50% ?mode=memory#1"
    with board_on(data) as table:
        table.start()
    assert stored(data) == table.events


def test_the_folder_kept_from_format_1_still_opens(tmp_path):
    data = shutil.copytree(KEPT, tmp_path / "data")
    kept = [(game.game, game.outcome) for game in summaries(stored(data))]
    assert kept == [("pinocchio", "finished"), ("master_bluff", "finished"), ("pinocchio", "unfinished")]
    with board_on(data) as table:
        assert (table.paused, table.phase, table.angels_of(2)) == (True, "stacking", 1)
        assert table.happens("press next; press undo") == ["undone"]
        assert table.angels_of(2) == 0
        Players(table).finish()
        assert settled(table)["durable"]
    assert [game.outcome for game in summaries(stored(data))] == ["finished"] * 3
