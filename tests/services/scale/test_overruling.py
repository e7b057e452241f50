"""Which verdicts are marked as disputed, by what the players do next."""

import pytest
from msgspec.structs import replace

from pinocchio_services.scale.recorder import FOLDER
from tests.table import Table

TAKE_ANGEL = "edge undo down; wait 0.2; press 2 side; edge undo up"


def traces_after(script, data, real=True):
    with Table(data=data, real=real) as table:
        table.start()
        table.fool_everyone()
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
def test_what_the_players_do_marks_the_trace(tmp_path, script, kept):
    assert traces_after(script, tmp_path) == kept


def test_traces_carry_a_calibration_made_while_running(tmp_path):
    with Table(data=tmp_path, real=True) as table:
        table.start()
        table.parts.weighing.calibrate(replace(table.rig.calibration, block_grams=8.125), table.clock())
        table.do("wait 2; press fell")
    (trace,) = (tmp_path / FOLDER).iterdir()
    assert "block_grams: 8.125" in trace.read_text()


def test_only_a_real_board_keeps_traces(tmp_path):
    assert traces_after("place", tmp_path, real=False) == []
