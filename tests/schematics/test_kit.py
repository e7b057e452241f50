"""The parts list, the power budget and the guide, against the circuits."""

import re
from collections import Counter
from types import SimpleNamespace

import pytest

from pinocchio_firmware.output.pixels import PIXELS
from pinocchio_hardware.drivers.strip import CHANNEL_MILLIAMPS, IDLE_MILLIAMPS, CappedStrip
from pinocchio_hardware.wiring import Wiring
from schematics.kit import power
from schematics.kit.circuit import read_netlist
from schematics.kit.outputs import kicad_project, pictures_and_pages
from schematics.kit.parts import BUILDS, read_parts
from schematics.kit.paths import DOCS, NETLIST, STARTER_SETTINGS
from schematics.kit.starter import as_circuit, hole, lay_out, starter_wiring

TABLE = read_netlist(NETLIST.read_text(encoding="utf-8"))
STARTER = lay_out(starter_wiring())
CIRCUITS = {"starter": as_circuit(STARTER), "full": TABLE}
WIRINGS = {"starter": STARTER.wiring, "full": Wiring()}
GUIDE = (DOCS / "build.md").read_text(encoding="utf-8")


def miscounted(parts, build):
    """Each component of either circuit whose quantity in the list is not what this build uses."""
    used = Counter(part.item for part in CIRCUITS[build].parts.values())
    if build == "full":
        cables = len(TABLE.of_kind("RJ45"))
        used["patch-lead"] = (cables + 1) // 2
    components = {part.item for circuit in CIRCUITS.values() for part in circuit.parts.values()}
    return {item for item in components if item not in parts or parts[item].quantity[build] != used[item]}


@pytest.mark.parametrize("build", BUILDS)
def test_the_parts_list_has_exactly_the_circuits_components(build):
    assert miscounted(read_parts(), build) == set()


def test_a_missing_row_and_a_short_quantity_are_caught():
    parts = read_parts()
    del parts["diode"]
    parts["resistor-1k"].quantity["full"] -= 1
    assert miscounted(parts, "full") == {"diode", "resistor-1k"}


def test_the_parts_list_has_the_starters_jumper_wires():
    to_pi = sum(hole(jumper.start) is None for jumper in STARTER.jumpers)
    (module,) = (fitting for fitting in STARTER.fittings if fitting.reference == "U3")
    wanted = {
        "jumper-pi": to_pi + sum(hole(spot) is not None for spot in module.spots.values()),
        "jumper-scale": len({spot for spot in module.spots.values() if spot.startswith("pin ")}),
        "jumper-short": len(STARTER.jumpers) - to_pi,
    }
    assert {item: read_parts()[item].quantity["starter"] for item in wanted} == wanted


def test_the_parts_list_has_the_printed_parts_screws():
    section = (DOCS / "printing.md").read_text(encoding="utf-8").split("## Screws")[1].split("\n## ")[0]
    rows = re.findall(
        r"^\| ([^|,(]+?)(?:[,(][^|]*)? \|.*\| (\d+) \|$", section.replace("×", "x"), re.MULTILINE
    )
    listed = {item.name: item.quantity["full"] for item in read_parts().values()}
    assert len(rows) >= 7
    assert [(name, listed.get(name.strip())) for name, _ in rows] == [
        (name, int(count)) for name, count in rows
    ]


@pytest.mark.parametrize("build", BUILDS)
def test_an_all_white_frame_from_the_real_driver_stays_within_the_budget(build):
    wiring, sent = WIRINGS[build], []
    budget, count = power.budget(CIRCUITS[build], wiring), len(wiring.pixel_names)
    CappedStrip(SimpleNamespace(send=sent.append), count, wiring.pixels).show(((255,) * 3,) * len(PIXELS), 1)
    milliamps = sum(sent[0]) * CHANNEL_MILLIAMPS / 255 + count * IDLE_MILLIAMPS
    assert 0.9 * budget.cap < milliamps <= budget.cap
    assert budget.total <= min(budget.fuse_holds, power.HEADER_ALLOWANCE) < budget.all_white


def test_wherever_the_cap_is_set_the_warning_gives_what_the_fuse_holds():
    starter, full = (
        power.budget(CIRCUITS[build], WIRINGS[build]).highest_cap for build in ("starter", "full")
    )
    example = (DOCS.parent / "services/pinocchio_services/board.example.toml").read_text(encoding="utf-8")
    for text in (GUIDE, example):
        assert f" {starter} on the starter, or {full} on the full table" in text
    assert f" {starter} on the starter" in STARTER_SETTINGS.read_text(encoding="utf-8")


def test_the_committed_sheets_pictures_and_tables_are_fresh():
    wanted = kicad_project() | pictures_and_pages(TABLE)
    stale = [path.name for path, text in wanted.items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "run `make circuit`"


def test_the_guide_connects_every_part_of_both_builds():
    starter, full = GUIDE.split("\n## The starter build")[1].split("\n## The full table")
    for section, references in (
        (starter, {fitting.reference for fitting in STARTER.fittings} - {"LC1"}),
        (full, {name for name, part in TABLE.parts.items() if part.seat <= 1} - {"J1", "J90"}),
    ):
        assert references - set(re.findall(r"^\| (\w+) \|", section, re.MULTILINE)) == set()


def test_every_stage_of_the_guide_has_a_doctor_check():
    stages = re.findall(r"^##+ ([ST]?\d\. .*?)\n(.*?)(?=^##|\Z)", GUIDE, re.MULTILINE | re.DOTALL)
    assert len(stages) >= 11
    assert [title for title, text in stages if "pinocchio doctor" not in text] == []
