"""Files that are not as they were written."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from pinocchio_services.storage.journal import checking, journal, writing
from pinocchio_services.storage.journal.layout import FILE, FORMAT, NEWER_FORMATS
from pinocchio_services.storage.journal.reading import NewerFormat
from tests.broker import wait_until
from tests.services.storage.journal.evening import (
    SOAK,
    START,
    Players,
    board_on,
    contents,
    cut_the_power_in_a_write,
    lines,
    pinocchio,
    settled,
    stored,
)

PAGE = 4096
ROLLBACK = f"{FILE}-journal"
ASIDE = f"{FILE}.damaged-1"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    data = tmp_path_factory.mktemp("played")
    with board_on(data) as table:
        players = Players(table)
        players.begin("master_bluff")
        players.finish()
        players.begin("pinocchio")
        players.play(50)
    return data, table


@pytest.fixture
def data(played, tmp_path):
    return shutil.copytree(played[0], tmp_path / "data")


@pytest.fixture
def before(played):
    return played[1]


def spoil(data, change):
    (data / FILE).write_bytes(change((data / FILE).read_bytes()))


def overwritten(content, start, new):
    return content[:start] + new + content[start + len(new) :]


DAMAGE = {
    "empty": lambda content: b"",
    "cut to a few bytes": lambda content: content[:20],
    "cut to three pages": lambda content: content[: 3 * PAGE],
    "cut in half": lambda content: content[: len(content) // 2],
    "one byte short": lambda content: content[:-1],
    "all noise": lambda content: Random(0).randbytes(len(content)),
    "all zeros": lambda content: bytes(len(content)),
    "schema garbled": lambda content: content.replace(b"CREATE TABLE events", b"CREATE \xff\xfeBLE events"),
    "schema altered": lambda content: content.replace(b"PRIMARY KEY", b"PRIMERY KEZ"),
    "version garbled": lambda content: overwritten(content, 60, b"\x38"),
    "a page of noise": lambda content: overwritten(content, 2 * PAGE, Random(0).randbytes(PAGE)),
    "an old event altered": lambda content: content.replace(b'"dealer":', b'"healer":'),
    "the game altered": lambda content: content.replace(b'"phase":"story"', b'"phase":"cards"'),
    "marked as unwritable": lambda content: overwritten(content, 18, b"\x09"),
    "another program's": lambda content: overwritten(content, 68, b"GPKG"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_board_starts_on_a_new_stream(data, before, damage, caplog):
    spoil(data, DAMAGE[damage])
    damaged = (data / FILE).read_bytes()
    with board_on(data) as table:
        assert (table.phase, table.seq) == ("lobby", 0)
        assert table.stream != before.stream
        table.start()
        assert settled(table)["durable"]
    assert (data / ASIDE).read_bytes() == damaged
    assert f"set aside as {ASIDE}" in caplog.text
    assert stored(data) == table.events


def test_a_second_damaged_file_does_not_overwrite_the_first(tmp_path):
    for content in ("first", "second"):
        (tmp_path / FILE).write_text(content)
        result = pinocchio("play", "-", "--data", tmp_path, script=START)
        assert (result.returncode, lines(result.stdout)[0]["seq"]) == (0, 1)
        assert "set aside" in result.stderr
    assert [(tmp_path / f"{FILE}.damaged-{n}").read_text() for n in (1, 2)] == ["first", "second"]


@pytest.mark.parametrize("seed", range(1000 if SOAK else 30))
def test_noise_anywhere_either_harms_nothing_or_is_noticed(data, before, seed):
    chance = Random(seed)
    noise = chance.randbytes(chance.choice([1, 8, 512, PAGE]))
    start = chance.randrange(chance.choice([60, PAGE, *[(data / FILE).stat().st_size] * 4]))
    spoil(data, lambda content: overwritten(content, start, noise))
    damaged = (data / FILE).read_bytes()
    if int.from_bytes(damaged[60:64]) in NEWER_FORMATS and damaged[68:72] == b"Pino":
        # Noise that spells a later version cannot be told from one.
        with pytest.raises(NewerFormat), board_on(data):
            pass
        assert contents(data) == {FILE: damaged}
        return
    with board_on(data) as table:
        resumed = table.parts.referee.table
        Players(table).begin("pinocchio")
        assert settled(table)["durable"]
    if (data / ASIDE).exists():
        assert (data / ASIDE).read_bytes() == damaged
        assert stored(data) == table.events
    else:
        assert resumed == before.parts.referee.table
        assert stored(data) == before.events + table.events


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("torn_header", [False, True])
def test_a_write_cut_short_is_taken_back(data, before, monkeypatch, large, torn_header):
    if large:
        monkeypatch.setattr(checking, "WHOLE_BYTES", 0)
    if torn_header:
        with closing(sqlite3.connect(data / FILE, isolation_level=None)) as database:
            database.executescript(
                "PRAGMA cache_size = 1; BEGIN; CREATE TABLE torn (x); UPDATE events SET crc = 0"
            )
            midway = contents(data)
        (data / ROLLBACK).write_bytes(midway[ROLLBACK])
        (data / FILE).write_bytes(overwritten(midway[FILE], 0, bytes(512)))
    else:
        cut_the_power_in_a_write(data)
    with board_on(data) as table:
        assert (table.stream, table.seq, table.paused) == (before.stream, before.seq, True)
    assert list(contents(data)) == [FILE]
    assert stored(data) == before.events


def test_history_reads_past_a_write_cut_short_and_leaves_it_there(data, before):
    cut_the_power_in_a_write(data)
    found = contents(data)
    assert len(lines(pinocchio("history", "--json", "--data", data).stdout)) == before.seq
    assert contents(data) == found


@pytest.mark.parametrize("damage", ["empty", "cut to three pages", "all noise", "the game altered"])
def test_a_rollback_file_is_set_aside_with_its_database(data, damage):
    cut_the_power_in_a_write(data)
    spoil(data, DAMAGE[damage])
    found = contents(data)
    with board_on(data) as table:
        table.start()
    after = contents(data)
    assert (after[ASIDE], after[f"{ASIDE}-journal"]) == (found[FILE], found[ROLLBACK])
    assert stored(data) == table.events


def test_a_rollback_file_without_its_database_is_not_played_into_a_new_one(data):
    cut_the_power_in_a_write(data)
    (data / FILE).unlink()
    with board_on(data) as table:
        table.start()
    assert stored(data) == table.events
    assert (data / f"{ROLLBACK}.damaged-1").exists()


def test_a_first_start_cut_short_leaves_nothing_that_looks_damaged(tmp_path, caplog):
    (tmp_path / f".{FILE}.new").write_bytes(b"SQLite for")
    with board_on(tmp_path) as table:
        table.start()
    assert list(contents(tmp_path)) == [FILE]
    assert caplog.text == ""


@pytest.mark.parametrize("mishap", ["garbled", "deleted", "folder deleted"])
def test_a_file_lost_during_play_does_not_take_the_game_with_it(data, before, mishap, caplog):
    with board_on(data) as table:
        table.do("press next")
        if mishap == "garbled":
            spoil(data, DAMAGE["all noise"])
        elif mishap == "deleted":
            (data / FILE).unlink()
        else:
            shutil.rmtree(data)
        table.do("hold next 3.5")
        assert settled(table)["durable"]
    assert (data / ASIDE).exists() == (mishap == "garbled")
    assert stored(data) == (last_game(before) if mishap == "garbled" else before.events) + table.events
    assert ("was damaged" if mishap == "garbled" else "was deleted or moved") in caplog.text
    assert "readonly" not in caplog.text
    assert "Pinocchio" in pinocchio("history", "--data", data).stdout
    with board_on(data) as table:
        table.do("press undo")
        assert (table.stream, table.angels) == (before.stream, before.angels)


def last_game(table):
    return [event for event in table.events if event.get("game_id") == table.game_id]


@pytest.mark.parametrize("seed", range(1000 if SOAK else 30))
def test_noise_during_play_never_costs_the_game(data, before, seed, caplog, monkeypatch):
    chance = Random(seed)
    if chance.random() < 0.5:  # as on a failing card, where the file's times show nothing
        monkeypatch.setattr(writing, "_signature", lambda path: ())
    with board_on(data) as table:
        players = Players(table, seed)
        players.play(chance.randrange(4))
        table.store.flush()
        with (data / FILE).open("r+b") as file:
            file.seek(chance.randrange(chance.choice([100, PAGE, *[(data / FILE).stat().st_size] * 4])))
            file.write(chance.randbytes(chance.choice([1, 8, 512, 512, PAGE])))
        players.play(chance.choice([0, 0, 1, 5]))
    played, events = table.parts.referee.table, before.events + table.events
    with board_on(data) as again:
        assert (again.stream, again.seq, again.parts.referee.table) == (table.stream, table.seq, played)
    kept = stored(data)
    assert [event for event in events if event in kept] == kept
    assert kept[-len(last_game(before) + table.events) :] == last_game(before) + table.events
    assert kept == events or f"set aside as {ASIDE}" in caplog.text


def test_noise_during_play_that_spells_a_later_format_is_damage_too(data, before):
    with board_on(data) as table:
        table.store.flush()
        spoil(data, lambda old: overwritten(old, 63, b"\x07"))
    with board_on(data) as table:
        assert (table.stream, table.angels) == (before.stream, before.angels)


def test_damage_to_one_page_during_play_costs_only_the_events_on_it(data, before):
    with board_on(data) as table:
        table.store.flush()
        spoil(data, lambda old: overwritten(old, old.index(b'"seq":40,') // PAGE * PAGE, bytes(PAGE)))
    assert 0 < before.seq - len(stored(data)) < 30


def test_a_file_deleted_while_nobody_plays_is_written_again_unasked(data, before, monkeypatch):
    monkeypatch.setattr(journal, "WATCH_S", 0.01)
    with board_on(data) as table:
        table.store.flush()
        (data / FILE).unlink()
        wait_until((data / FILE).exists)
        assert stored(data) == before.events


def test_damage_deep_in_a_long_history_costs_only_the_events_that_it_hit(data, before, monkeypatch):
    monkeypatch.setattr(checking, "WHOLE_BYTES", 0)
    monkeypatch.setattr(checking, "NEWEST_EVENTS", 5)
    spoil(data, lambda content: overwritten(content, content.index(b'"seq":40,') // PAGE * PAGE, bytes(PAGE)))
    with board_on(data) as table:
        assert (table.stream, table.paused) == (before.stream, True)
        sendable = [each.event for each in table.store.stored_after(0, 10_000)]
    lost = [event["seq"] for event in before.events if event not in sendable]
    assert 40 in lost
    assert lost == list(range(lost[0], lost[-1] + 1))
    assert len(lost) < 30  # one page of them
    result = pinocchio("history", "--json", "--data", data)
    assert len(lines(result.stdout)) == len(sendable)
    assert f"events {lost[0]} to {lost[-1]} are damaged" in result.stderr


@pytest.mark.parametrize("left_as", ["closed", "in a write", "with a write-ahead log"])
def test_a_folder_from_a_newer_version_is_refused_and_left_untouched(data, left_as):
    with closing(sqlite3.connect(data / FILE, isolation_level=None)) as database:
        database.execute(f"PRAGMA user_version = {FORMAT + 1}")
        if left_as == "with a write-ahead log":
            database.execute("PRAGMA journal_mode = WAL")
    if left_as == "in a write":
        cut_the_power_in_a_write(data)
    found = contents(data)
    for command in (["play", "-"], ["history"]):
        result = pinocchio(*command, "--data", data, script=START)
        assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
        assert f"{data / FILE}: a newer version" in result.stderr
    assert contents(data) == found


def test_a_file_remade_during_play_never_lets_a_seq_be_used_again(data, before, monkeypatch):
    with board_on(data) as table:
        table.store.flush()
        (data / FILE).unlink()
        with monkeypatch.context() as patch:  # the file is made, and the disk fails before the next commit
            patch.setattr(writing, "SETTINGS", ["query_only = ON"])
            table.do("press next; press undo")
            table.store.close()
    with board_on(data) as table:
        assert (table.stream, table.seq) == (before.stream, before.seq)
