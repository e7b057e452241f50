"""Every command keeps its flags, its exit codes and the keys of what it prints."""

import json
import re
import time

import pytest

from tests.broker import PATIENCE_S, free_port, wait_until
from tests.command import pinocchio, printed
from tests.release.board import answers, play, request, settings_file, started
from tests.release.golden import assert_keeps, released
from tests.release.outputs import COMMANDS, copy_of, field_names, flags


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_keeps_its_flags(command):
    assert_keeps(flags(command), released("flags.json")[command])


def test_the_help_lists_every_command_and_there_is_a_version():
    assert set(re.findall(r"(?m)^  (\w+)", pinocchio("--help").stdout)) >= set(COMMANDS)
    assert re.search(r"\d+\.\d+", pinocchio("--version").stdout)


@pytest.mark.parametrize(
    "arguments",
    [
        "juggle",
        "run --config missing.toml --data data",
        "demo --board a/b",
        "play typo.play",
        "detect typo.play",
        "calibrate --simulate --blocks 0",
        "record --simulate typo.play",
        "doctor --simulate --only nose",
        "history --data typo.play",
        "wall",
    ],
)
def test_bad_input_exits_2_with_a_message(arguments, tmp_path):
    (tmp_path / "typo.play").write_text("press 1 mian\n")
    run = pinocchio(*arguments.split(), cwd=tmp_path)
    assert (run.returncode, run.stdout) == (2, "")
    assert run.stderr
    assert "Traceback" not in run.stderr


def test_a_recorded_trace_is_detected_and_played(tmp_path):
    trace, bare = tmp_path / "go.csv", tmp_path / "bare.csv"
    assert pinocchio("record", "--simulate", "--seconds", 14, trace).returncode == 0
    text = trace.read_text()
    assert set(re.findall(r"(?m)^# (\w+):", text)) >= {"counts_per_gram", "block_grams", "zero_counts"}
    bare.write_text(re.sub(r"(?m)^#.*\n", "", text))
    assert bare.read_text().startswith("time_s,counts\n")

    verdicts = printed(pinocchio("detect", "--json", trace))
    assert [one["event"] for one in verdicts][:4] == ["placed", "placed", "placed", "collapse"]
    assert all(one.keys() >= {"file", "t", "event", "at", "reason", "evidence"} for one in verdicts)
    assert_keeps(verdicts[1], {"file": str(trace), "blocks": 1, "height": 2})
    again = printed(pinocchio("detect", "--json", "--counts-per-gram", 2150, "--block-grams", 8, bare))
    assert [one["event"] for one in again] == [one["event"] for one in verdicts]

    script = "press 1 main; press 2 main; press 3 main; press 4 main; press next; press 1 main"
    shown = play(tmp_path, f"{script}; trace go.csv 0 6; edge 2 main down late 0.02; edge 2 main up; show")
    assert shown[-1]["state"]["height"] == 2


def test_calibrate_prints_its_figures_and_stores_the_released_fields(tmp_path):
    run = pinocchio("calibrate", "--simulate", "--block-grams", 8, "--blocks", 5, "--data", tmp_path)
    assert run.returncode == 0
    figures = dict(line.split(": ") for line in run.stdout.splitlines())
    assert float(figures["counts_per_gram"]) == pytest.approx(2150, rel=0.03)
    assert float(figures["block_grams"]) == 8
    saved = json.loads((tmp_path / "calibration.json").read_text())
    assert field_names(saved) >= field_names(released("folders/hosted/calibration.json"))


def test_doctor_reports_every_stage_and_exits_1_for_a_failed_check(tmp_path):
    data = copy_of("hosted", tmp_path)
    (report,) = printed(pinocchio("doctor", "--simulate", "--json", "--data", data))
    assert_keeps(report, {"ok": True, "simulated": True})
    assert all(one.keys() >= {"stage", "name", "status", "detail", "fix"} for one in report["checks"])
    assert {one["stage"] for one in report["checks"]} >= {"system", "pixels", "buzzer", "buttons", "scale"}
    assert [one["status"] for one in report["checks"] if one["name"] == "calibration"] == ["ok"]

    (data / "calibration.json").write_text("{")
    run = pinocchio("doctor", "--simulate", "--json", "--data", data, "--only", "scale")
    report = json.loads(run.stdout)
    assert (run.returncode, report["ok"]) == (1, False)
    assert {one["stage"] for one in report["checks"]} == {"scale"}


def test_play_in_real_time_takes_as_long_as_its_steps():
    began = time.monotonic()
    (shown,) = printed(pinocchio("play", "-", "--realtime", typed="wait 0.6\nshow\n"))
    assert time.monotonic() - began >= 0.6
    names = [*(f"lamp{lamp}" for lamp in range(1, 7)), "nose"]
    names += [f"seat{seat}.{part}" for seat in range(1, 11) for part in ("status", "pip1", "pip2", "pip3")]
    assert all(re.fullmatch("#[0-9a-f]{6}", shown["pixels"][name]) for name in names)


def test_demo_serves_its_table_holds_its_folder_and_stops_cleanly(tmp_path):
    port, config = free_port(), settings_file(tmp_path, "mute = true\n")
    with started("demo", "--http", port, "--data", tmp_path / "data", "--config", config) as demo:
        wait_until(lambda: answers(port))
        assert request(port, "/")[2] != request(port, "/dashboard")[2]
        assert json.loads(request(port, "/api/state")[2])["mute"] is True
        assert pinocchio("play", "-", "--data", tmp_path / "data").returncode == 2
        demo.terminate()
        assert demo.wait(PATIENCE_S) == 0
