"""Which verdicts are marked as disputed, by what the players do next."""

from random import Random

import pytest
from msgspec.structs import replace

from pinocchio_hardware.sim.rig import Rig
from pinocchio_services.runtime.startup import Station
from pinocchio_services.scale.overruling import FOLDER, keeping_verdicts
from pinocchio_services.settings import Settings
from pinocchio_services.simulation.scripts.stage import Stage, VirtualClock

TAKE_ANGEL = "edge undo down; wait 0.2; press 2 side; edge undo up"


def traces_after(script, table, data):
    table.start()
    table.fool_everyone()
    with keeping_verdicts(table.board, data):
        table.do(f"press 2 main; {script}; wait 1")
    return [path.stem.partition("-")[2] for path in sorted((data / FOLDER).glob("*.csv"))]


@pytest.mark.parametrize(
    ("script", "kept"),
    [
        ("place; topple", ["placed", "collapse"]),
        ("place; press undo", ["placed-overruled"]),
        ("place; topple; wait 5; press undo", ["placed", "collapse-overruled"]),
        ("place; topple; press 3 main; press undo", ["placed", "collapse"]),
        (f"place; topple; {TAKE_ANGEL}", ["placed", "collapse-overruled"]),
        (
            f"place; topple; {TAKE_ANGEL.replace('side', 'main')}; wait 1; {TAKE_ANGEL}",
            ["placed", "collapse"],
        ),
        ("place; press fell", ["placed", "missed"]),
        ("place; topple; press fell", ["placed", "collapse"]),
        ("place; unplug scale; wait 3; press fell", ["placed", "fault"]),
    ],
)
def test_what_the_players_do_marks_the_trace(table, tmp_path, script, kept):
    assert traces_after(script, table, tmp_path) == kept


def test_traces_carry_a_calibration_made_while_running(table, tmp_path):
    table.start()
    with keeping_verdicts(table.board, tmp_path):
        table.do("wait 1")
        table.board.weighing.calibrate(replace(table.rig.calibration, block_grams=8.125), table.clock())
        table.do("wait 2; press fell")
    (trace,) = (tmp_path / FOLDER).iterdir()
    assert "block_grams: 8.125" in trace.read_text()


@pytest.mark.parametrize("real", [True, False])
def test_only_a_real_board_keeps_traces(tmp_path, real):
    settings, clock = Settings(), VirtualClock()
    rig = Rig(settings.wiring, clock)
    station = Station(
        settings=settings,
        data=tmp_path,
        clock=clock,
        chance=Random(0),
        open_devices=rig.open,
        calibration=lambda board: rig.calibration,
        rig=None if real else rig,
    )
    with station.running() as board:
        stage = Stage(board, rig, print)
        stage.wait(2)
        stage.act("place")
    assert len(list(tmp_path.glob(f"{FOLDER}/*-placed.csv"))) == real
