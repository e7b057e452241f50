"""A benchmark: memory and start-up time after many games, against those after one.

python -m tests.services.storage.journal.growth [GAMES]
"""

import re
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from pinocchio_services.storage.journal.layout import FILE
from tests.services.storage.journal.evening import NO_SCALE, Players, ask, started, without_scale
from tests.table import Table

STARTS = 31
ALLOWED = 0.10


def script_of(game):
    players = Players(Table(without_scale()))
    players.begin(game)
    players.finish()
    players.to_lobby()
    return "\n".join(players.script)


def peak_mib(process):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


def processor_ms(process):
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def play(data, config, games):
    """In one process. The games alternate, and the last is the same however many there are."""
    scripts = [script_of("pinocchio"), script_of("master_bluff")]
    with started("play", "-", "--data", data, "--config", config) as board:
        for remaining in reversed(range(games)):
            events, state = ask(board, scripts[remaining % 2])
            assert state["durable"]
            assert any(event["event_type"] == "game_ended" for event in events)
        return {"memory after playing, MiB": peak_mib(board)}, state["seq"]


def start(data, config):
    began = time.perf_counter()
    with started("play", "-", "--data", data, "--config", config) as board:
        ask(board, "")
        return {
            "start-up, ms": (time.perf_counter() - began) * 1000,
            "start-up, ms of processor": processor_ms(board),
            "memory after a start, MiB": peak_mib(board),
        }


def main(games):
    with TemporaryDirectory() as scratch:
        config, folders = Path(scratch, "board.toml"), [Path(scratch, "one"), Path(scratch, "many")]
        config.write_text(NO_SCALE)
        (one, _), (many, events) = play(folders[0], config, 1), play(folders[1], config, games)
        starts = [[start(data, config) for data in folders] for _ in range(STARTS)]  # in turn, to share noise
        for figures, taken in zip((one, many), zip(*starts, strict=True), strict=True):
            figures |= {name: median(each[name] for each in taken) for name in taken[0]}
        print(f"{games} games, {events} events, {(folders[1] / FILE).stat().st_size / 2**20:.1f} MiB on disk")
    growth = {name: many[name] / one[name] - 1 for name in one}
    for name in one:
        print(f"{name:<28}{one[name]:>8.1f}{many[name]:>8.1f}{growth[name]:>+8.1%}")
    return max(growth.values()) > ALLOWED


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
