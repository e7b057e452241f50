"""SIGKILL at random moments, and what the system calls say about a power cut."""

import json
import re
import subprocess
import time
from random import Random

import pytest

from pinocchio_firmware.engine.ledger import Record, Table
from pinocchio_services.storage.journal.layout import FILE
from pinocchio_services.storage.journal.opening import open_journal
from pinocchio_services.storage.store import MemoryStore
from tests import table as tables
from tests.broker import wait_until
from tests.services.storage.journal.evening import (
    NO_SCALE,
    PINOCCHIO,
    SOAK,
    START,
    Players,
    board_on,
    lines,
    pinocchio,
    settled,
    started,
    stored,
    without_scale,
)

FOLDERS, KILLS_EACH = (100, 5) if SOAK else (2, 3)
PLAYED = ("game", "phase", "seats", "storyteller", "angels", "turn", "hands", "pile", "count")


def essence(state, first_seq):
    return [state["seq"] - first_seq, *(state.get(name) for name in PLAYED)]


def rehearse(game, seed):
    """A whole game's script, and every state that it passes through."""
    table = tables.Table(without_scale(), store=MemoryStore("rehearsal"))
    states = [essence(table.state, 0)]
    table.board.subscribe(lambda status: states.append(essence(status.view(), 0)))
    players = Players(table, seed)
    players.begin(game)
    players.finish()
    return players.script, states


@pytest.mark.parametrize("seed", range(FOLDERS))
def test_a_kill_loses_nothing_that_was_announced_and_the_game_plays_on(tmp_path, seed, record_property):
    chance, data, earlier = Random(seed), tmp_path / "data", []
    script, states = rehearse(["pinocchio", "master_bluff"][seed % 2], seed)
    # Each `show` waits for the disk, so the process spends its time in and around commits.
    (tmp_path / "game.play").write_text("".join(f"{step}\nshow\n" for step in script) + "wait 3600\n" * 9)
    (tmp_path / "board.toml").write_text(NO_SCALE)
    for kill in range(KILLS_EACH):
        with started(
            "play", tmp_path / "game.play", "--data", data, "--config", tmp_path / "board.toml"
        ) as board:
            if kill == 0 and seed % 4 == 1:  # while the journal is being made
                wait_until(data.exists)
                output = ""
            else:
                output = "".join(board.stdout.readline() for _ in range(chance.randrange(1, len(script))))
            time.sleep(chance.uniform(0, 0.004))
            board.kill()
            output += board.stdout.read()
            assert (board.wait(), board.stderr.read()) == (-9, "")
        announced = [line for line in lines(output[: output.rfind("\n") + 1]) if "event_type" in line]
        record_property("in_a_write", (data / f"{FILE}-journal").exists())

        with board_on(data) as table:
            assert settled(table)["durable"]
            kept = stored(data)
            assert kept[: len(earlier) + len(announced)] == earlier + announced
            assert table.seq == len(kept)
            assert essence(table.state, len(earlier)) in states
            assert table.paused == (table.phase != "lobby")
            players = Players(table, chance.random())
            if table.paused:
                players.finish()
            players.to_lobby()
        earlier = stored(data)
    assert [event["seq"] for event in earlier] == list(range(1, len(earlier) + 1))
    assert [event["t"] for event in earlier] == sorted(event["t"] for event in earlier)
    assert not list(data.glob("*damaged*"))


def traced(log, calls):
    return ["strace", "-f", "-qq", "-y", "-s", "5000", "-e", f"trace={calls}", "-o", str(log)]


def test_every_event_is_synced_before_it_is_printed(tmp_path):
    data, log = tmp_path.resolve() / "data", tmp_path / "calls"
    script = START + "wait 2.5\npress 1 main\nshow\npress 2 main\npress undo\nhold next 3.5\n"
    calls = "pwrite64,write,fsync,fdatasync,unlink,unlinkat"
    result = pinocchio("play", "-", "--data", data, script=script, under=traced(log, calls))
    # A commit lasts once the file is synced, the rollback file is gone, and the folder is synced.
    written, synced, committed, lasting, printed, syncing = set(), set(), set(), set(), [], set()
    for line in log.read_text().splitlines():
        thread, call = line.split(maxsplit=1)
        seqs = [int(seq) for seq in re.findall(r'\\"seq\\": ?(\d+), ?\\"t\\"', call)]
        if call.startswith("pwrite64") and f"<{data / FILE}>" in call:
            written.update(seqs)
        elif re.match(rf"f(data)?sync\(\d+<{re.escape(str(data / FILE))}>", call):
            synced |= written
            syncing.add(thread)
        elif call.startswith("unlink") and f"{FILE}-journal" in call:
            committed |= synced
        elif re.match(rf"f(data)?sync\(\d+<{re.escape(str(data))}>", call):
            lasting |= committed
        elif call.startswith("write(1<") and '\\"state\\"' in call:
            loop = thread
        elif call.startswith("write(1<"):
            assert lasting.issuperset(seqs)
            printed += seqs
    assert printed == [line["seq"] for line in lines(result.stdout) if "seq" in line] == [1, 2, 3, 4, 5, 6]
    assert loop not in syncing


def test_nothing_is_written_while_nobody_plays(tmp_path):
    data, log = tmp_path / "data", tmp_path / "calls"
    command = [*traced(log, "%file,pwrite64,write,fsync,fdatasync"), *PINOCCHIO, "play", "-", "--data", data]
    (tmp_path / "board.toml").write_text(NO_SCALE)
    script = f"{START}show\nwait 90\nshow\n"
    subprocess.run(
        [*command, "--config", tmp_path / "board.toml"], input=script.encode(), capture_output=True
    )
    _, idle, _ = re.split(r'.*write\(1<.*\\"state\\".*', log.read_text())
    assert str(data) not in idle


def test_a_start_reads_no_more_of_a_long_history_than_of_a_short_one(tmp_path):
    def reads_at_start(events):
        data, log = tmp_path / str(events), tmp_path / "calls"
        journal = open_journal(data, [])
        for first in range(1, events, 5000):
            notes = [
                {"seq": seq, "event_type": "scale_fault", "reason": "x" * 99}
                for seq in range(first, first + 5000)
            ]
            journal.append([Record("note", 0.0, Table("pinocchio"), notes)])
            journal.flush()
        journal.close()
        result = pinocchio("play", "-", "--data", data, script="show\n", under=traced(log, "pread64"))
        assert json.loads(result.stdout)["state"]["seq"] == events
        return log.read_text().count(FILE)

    assert 0 < reads_at_start(30_000) <= reads_at_start(10_000) + 6  # the tree is one level deeper
