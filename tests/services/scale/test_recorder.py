import json
import threading

from click.testing import CliRunner

from pinocchio_firmware.scale.detector import Detector
from pinocchio_services.cli.detect import detect
from pinocchio_services.scale import recorder as recorder_module
from pinocchio_services.scale.recorder import VerdictRecorder
from tests.hardware.bench import Bench


class Evening:
    def __init__(self, folder, **options):
        self.folder, self.bench, self.verdicts = folder, Bench().open(), []
        self.detector = Detector(self.bench.rig.calibration, self.bench.now)
        self.disputes = VerdictRecorder(
            folder, self.bench.rig.calibration, lambda: self.detector.zero_counts, **options
        )
        self.wait(2)

    def wait(self, seconds):
        for t, counts in self.bench.run(seconds):
            self.disputes.sample(t, counts)
            self.hear(self.detector.feed(t, counts))
        self.hear(self.detector.silence(self.bench.now))

    def hear(self, verdicts):
        for verdict in verdicts:
            self.verdicts.append(verdict)
            self.disputes.verdict(verdict)

    def do(self, move, seconds=2):
        getattr(self.bench.rig.nose, move)(self.bench.now)
        self.wait(seconds)

    def end(self):
        self.disputes.close()
        return sorted(path.name for path in self.folder.glob("*"))

    def notes(self, name):
        lines = (self.folder / name).read_text().splitlines()
        return dict(line[2:].split(": ", 1) for line in lines if line.startswith("#"))


def test_a_kept_fall_replays_to_the_same_verdict_at_the_same_moment(tmp_path):
    evening = Evening(tmp_path)
    for _ in range(3):
        evening.do("place")
    evening.wait(20)
    evening.do("topple", 5)
    assert evening.end() == [
        "000001-placed.csv",
        "000002-placed.csv",
        "000003-placed.csv",
        "000004-collapse.csv",
    ]
    notes = evening.notes("000004-collapse.csv")
    assert (notes["overruled"], notes["reason"]) == ("no", evening.verdicts[-1].reason)
    replay = json.loads(CliRunner().invoke(detect, ["--json", str(tmp_path / "000004-collapse.csv")]).stdout)
    assert replay["event"] == "collapse"
    assert abs(replay["t"] - float(notes["verdict_s"])) < 0.03


def test_an_overruled_verdict_is_marked_whether_or_not_it_was_already_written(tmp_path):
    evening = Evening(tmp_path)
    evening.do("place", 60)
    evening.do("place")
    evening.do("place", 1.5)
    for verdict in (evening.verdicts[0], evening.verdicts[2], evening.verdicts[2]):
        evening.disputes.label(verdict.t, fell=False, overruled=True)
    evening.disputes.label(-1, fell=False, overruled=True)
    names = evening.end()
    assert names == ["000001-placed-overruled.csv", "000002-placed.csv", "000003-placed-overruled.csv"]
    assert [evening.notes(name)["overruled"] for name in names] == ["yes", "no", "yes"]


def test_a_missed_fall_and_a_fault_are_kept_and_numbers_go_on_after_a_restart(tmp_path):
    first = Evening(tmp_path)
    first.disputes.missed(first.bench.now)
    first.end()
    second = Evening(tmp_path)
    second.bench.rig.unplug_scale()
    second.wait(2)
    second.wait(30)
    second.disputes.missed(second.bench.now)
    assert second.end() == ["000001-missed.csv", "000002-fault.csv"]


def test_at_the_size_limit_the_oldest_undisputed_traces_go_first(tmp_path):
    (tmp_path / "my-notes.csv").write_text("mine")
    evening = Evening(tmp_path, limit_bytes=50_000)
    for _ in range(8):
        evening.do("place", 4)
        evening.disputes.label(evening.verdicts[0].t, fell=False, overruled=True)
    names = evening.end()
    assert (names[0], names[-2:]) == ("000001-placed-overruled.csv", ["000008-placed.csv", "my-notes.csv"])
    assert 30_000 < sum(path.stat().st_size for path in tmp_path.glob("0*")) <= 50_000


def test_a_disk_that_fails_is_reported_once_and_survived(tmp_path, caplog):
    (tmp_path / "file").touch()
    evening = Evening(tmp_path / "file" / "disputes")
    for _ in range(3):
        evening.do("place", 4)
    evening.disputes.label(evening.verdicts[0].t, fell=False, overruled=True)
    assert evening.end() == []
    assert caplog.text.count("cannot be kept") == 1


def test_a_disk_that_hangs_never_holds_up_the_loop(tmp_path, monkeypatch):
    disk_answers, write = threading.Event(), recorder_module.write_safely
    monkeypatch.setattr(recorder_module, "write_safely", lambda *args: disk_answers.wait() and write(*args))
    evening = Evening(tmp_path)
    evening.do("place", 5)
    evening.do("place", 5)
    assert list(tmp_path.iterdir()) == []
    disk_answers.set()
    assert len(evening.end()) == 2
