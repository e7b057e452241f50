"""What the feed asks of a store."""

import time
from contextlib import nullcontext

import pytest

from pinocchio_services.storage.journal import journal
from pinocchio_services.storage.journal.layout import FILE
from pinocchio_services.storage.journal.reading import reading
from pinocchio_services.storage.store import MemoryStore
from tests.broker import wait_until
from tests.services.storage.journal.evening import Players, board_on, stored, without_scale
from tests.table import Table

DAY_S = 86_400


def drain(store, seq, limit):
    taken = []
    while batch := store.stored_after(seq, limit):
        assert len(batch) <= limit
        taken += batch
        seq = batch[-1].seq
    return taken


def sent_on_disk(data):
    with reading(data / FILE) as reader:
        return reader.head().sent


@pytest.mark.parametrize("on_disk", [False, True])
def test_every_event_can_be_fetched_in_order_from_anywhere(tmp_path, monkeypatch, on_disk):
    monkeypatch.setattr(journal, "LATEST", 10)
    with board_on(tmp_path) if on_disk else nullcontext(Table(without_scale())) as table:
        table.start()
        Players(table).play(80)
        table.store.flush()
        for seq in range(0, table.seq + 2, 3):
            assert [each.event for each in drain(table.store, seq, 7)] == table.events[seq:]


def test_without_a_folder_only_the_newest_events_are_kept():
    table = Table(store=MemoryStore("stream", most=3))
    table.start()
    table.fool_everyone()
    assert [each.event for each in drain(table.store, 0, 2)] == table.events[-3:]


def test_a_listener_can_fetch_what_it_hears_and_one_that_fails_stops_nothing(tmp_path, caplog):
    fetched = []
    with board_on(tmp_path) as table:
        table.store.listen(lambda events: 1 / 0)
        table.store.listen(lambda events: fetched.extend(table.store.stored_after(len(fetched), 99)))
        table.start()
    assert [each.event for each in fetched] == table.events != []
    assert "ZeroDivisionError" in caplog.text


def test_events_keep_their_time_over_a_restart_but_are_no_longer_fresh(tmp_path):
    with board_on(tmp_path) as table:
        began = time.monotonic()
        table.start()
        before = drain(table.store, 0, 9)
        assert all(began <= each.monotonic <= time.monotonic() for each in before)
        table.store.mark_sent(1)
    with board_on(tmp_path) as table:
        (unsent,) = drain(table.store, table.store.sent, 9)
        assert (unsent.timed, unsent.monotonic) == (before[1].timed, None)


def test_an_acknowledgement_costs_no_write_of_its_own_unless_it_ends_a_backlog(tmp_path, monkeypatch):
    monkeypatch.setattr(journal, "SENT_LAG", 3)
    with board_on(tmp_path) as table:
        table.start()
        table.store.mark_sent(2)
        table.store.flush()
        assert sent_on_disk(tmp_path) == 0
        table.fool_everyone()
        assert sent_on_disk(tmp_path) == 2
        table.store.mark_sent(5)
        wait_until(lambda: sent_on_disk(tmp_path) == 5)


@pytest.mark.parametrize("jump_s", [40 * DAY_S, -40 * DAY_S])
def test_a_clock_that_jumps_by_days_fires_no_timer_early_or_late(tmp_path, monkeypatch, jump_s):
    wall = time.time
    with board_on(tmp_path) as table:
        table.start()
        table.open_grab()
        monkeypatch.setattr(time, "time", lambda: wall() + jump_s)
        table.do("wait 4.4")
        assert table.phase == "grab"
        table.do("wait 0.3")
        assert table.phase == "question"
        table.do("press undo")
        opened, undone = table.store.stored_after(2, 2)
    assert (undone.time > opened.time) == (jump_s > 0)
    assert undone.time[:10] != opened.time[:10]
    assert 0 < undone.event["t"] - opened.event["t"] < 6
    assert stored(tmp_path) == table.events
