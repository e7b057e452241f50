import json

import pytest

from pinocchio_services.settings import Settings
from pinocchio_services.table.preferences import remembering
from tests.table import Table


def choose(folder):
    table = Table()
    with remembering(table.board, folder) as choices:
        choices.name(2, "Bo", 0.0)
        choices.set_rules({"angels_to_lose": 1, "hands": "dealt"})
        table.board.post(lambda now: setattr(table.board, "brightness", 0.2))  # as a command over MQTT does
        table.board.post(lambda now: setattr(table.board, "mute", True))
        table.do("wait 0.1")


def restarted(folder, **settings):
    table = Table(Settings(**settings))
    with remembering(table.board, folder):
        table.board.post()
        table.do("wait 0.1")
    return table


def test_the_hosts_choices_outlast_a_restart(tmp_path):
    choose(tmp_path)
    table = restarted(tmp_path)
    assert (table.names, table.angels_to_lose, table.brightness, table.mute) == ({"2": "Bo"}, 1, 0.2, True)
    assert json.loads((tmp_path / "choices.json").read_text())["version"] == 1


def test_a_later_change_in_the_settings_file_wins_for_that_key_alone_and_for_good(tmp_path):
    choose(tmp_path)
    table = restarted(tmp_path, brightness=0.9, rules={"angels_to_lose": 2})
    assert (table.brightness, table.angels_to_lose, table.mute) == (0.9, 2, True)
    table = restarted(tmp_path)
    assert (table.brightness, table.angels_to_lose, table.mute) == (0.6, 3, True)


def test_rules_that_no_longer_fit_the_file_give_way_to_it(tmp_path, caplog):
    choose(tmp_path)
    table = restarted(tmp_path, rules={"count_cards": False})
    assert table.board.referee.rules["master_bluff"].hands == "cards"
    assert "no longer fit" in caplog.text


@pytest.mark.parametrize("content", [b"", b"{", b"\xff", b'{"version": 2}', b'{"names": {"1": 7}}'])
def test_a_damaged_or_newer_file_is_set_aside(tmp_path, content):
    (tmp_path / "choices.json").write_bytes(content)
    assert restarted(tmp_path).brightness == 0.6
    assert (tmp_path / "choices.json.damaged-1").read_bytes() == content


def test_a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on(tmp_path, caplog):
    (tmp_path / ".choices.json.new").mkdir()
    choose(tmp_path)
    assert caplog.text.count("cannot be written") == 1


def test_nothing_is_written_until_something_is_chosen(tmp_path):
    restarted(tmp_path)
    assert list(tmp_path.iterdir()) == []
