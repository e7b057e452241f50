"""The committed meshes, measured against the bought parts. The figures here come from those parts."""

import math
import shutil
from functools import cache
from itertools import combinations, pairwise

import pytest
import shapely
import trimesh
from PIL import Image

from pinocchio_firmware.input.controls import MAX_SEATS
from pinocchio_firmware.output.pixels import LAMPS, PIPS
from schematics.printable.stamps import FOLDER, STL_HEADER_BYTES, stamp

PARTS = sorted(path.stem for path in (FOLDER / "parts").glob("*.scad"))
DRAWN = sorted([*FOLDER.glob("parts/*.scad"), *FOLDER.glob("views/*.scad")])
BED_MM = 180
SLACK_MM = (0.2, 0.6)  # a part goes in, and does not rattle
CELL_SIDE_MM = 12.7
CELL_HOLES_MM = (20, 35)  # from the middle of an 80 mm bar
RIM_MM = {30: 36, 24: 30, 16: 26}  # by mounting size; the square one is taken across its corners
BUTTONS_MM = {"pod_lid": [16, 30], "console_lid": [24, 24, 24]}


@cache
def mesh(part):
    return trimesh.load_mesh(FOLDER / "stl" / f"{part}.stl")


def top(part):
    return mesh(part).bounds[1][2]


@cache
def islands(part, at, axis=2):
    """The plastic in one slice through the part."""
    normal = [float(index == axis) for index in range(3)]
    segments = trimesh.intersections.mesh_plane(mesh(part), normal, [at] * 3)
    flat = segments[:, :, [index for index in range(3) if index != axis]]
    flat = (flat + math.pi * 1e-5).round(3)  # the nudge keeps a shared end from rounding both ways
    return list(shapely.get_parts(shapely.build_area(shapely.multilinestrings(flat))))


def holes(part, at, axis=2):
    return [shapely.Polygon(ring) for island in islands(part, at, axis) for ring in island.interiors]


def width(hole):
    """The thickest rod that passes."""
    return 2 * hole.exterior.distance(hole.centroid)


def centres(found, diameter):
    """The middle of each hole that suits a part of this diameter, from left to right."""
    fitting = [hole for hole in found if SLACK_MM[0] - 0.01 <= width(hole) - diameter <= SLACK_MM[1]]
    return sorted((round(hole.centroid.x, 1), round(hole.centroid.y, 1)) for hole in fitting)


def levels(part):
    """The height of each main face that looks up: not labels, nor the floors of nut pockets."""
    solid = mesh(part)
    up = solid.face_normals[:, 2] > 0.999
    heights, areas = solid.triangles_center[up, 2].round(2), solid.area_faces[up]
    return sorted(z for z in set(heights) if areas[heights == z].sum() > 300)


@pytest.mark.parametrize("part", PARTS)
def test_part_is_a_watertight_solid_that_lies_on_the_bed(part):
    solid = mesh(part)
    assert solid.is_volume
    assert max(solid.extents) <= BED_MM
    assert solid.bounds[0][2] == pytest.approx(0, abs=0.001)
    bodies = trimesh.graph.connected_components(solid.edges_unique)
    assert len(bodies) == (MAX_SEATS if part == "seat_numbers" else 1), "something floats"


@pytest.mark.parametrize("part", PARTS)
def test_stl_was_made_from_todays_source(part):
    header = (FOLDER / "stl" / f"{part}.stl").read_bytes()[:STL_HEADER_BYTES]
    assert header.decode() == stamp(FOLDER / "parts" / f"{part}.scad"), "run `make printable`"


@pytest.mark.parametrize("source", DRAWN, ids=lambda path: path.stem)
def test_picture_was_made_from_todays_source(source):
    with Image.open(FOLDER / "pictures" / f"{source.stem}.png") as picture:
        assert picture.info["Source"] == stamp(source), "run `make printable`"


def test_no_stl_outlives_its_source():
    assert sorted(path.stem for path in (FOLDER / "stl").iterdir()) == PARTS


def test_changing_a_size_three_includes_away_makes_a_part_stale(tmp_path):
    copy = shutil.copytree(FOLDER, tmp_path / "copy", ignore=shutil.ignore_patterns("stl", "pictures"))
    original = stamp(FOLDER / "parts/pod_lid.scad")
    assert stamp(copy / "parts/pod_lid.scad") == original
    with (copy / "dimensions.scad").open("a") as sizes:
        sizes.write("main_button = 28;\n")
    assert stamp(copy / "parts/pod_lid.scad") != original


@pytest.mark.parametrize(("part", "end", "screw"), [("scale_base", -1, 5), ("head_plate", 1, 4)])
def test_cell_screws_line_up_and_a_16_mm_screw_ends_inside_the_cell(part, end, screw):
    expected = sorted((end * x, 0) for x in CELL_HOLES_MM)
    boss_z = levels(part)[1]
    assert [at for at in centres(holes(part, boss_z - 0.1), screw) if at[1] == 0] == expected

    def head_fits(z):
        return any(hole.contains(shapely.Point(expected[0]).buffer(0.875 * screw)) for hole in holes(part, z))

    sunk = next(z / 2 for z in range(1, 30) if not head_fits(z / 2 + 0.05))
    assert sunk >= screw, "a cap head is as tall as its thread is wide, and must not stand proud"
    assert screw <= 16 - (boss_z - sunk) <= CELL_SIDE_MM - 2


@pytest.mark.parametrize("part", ["scale_base", "head_plate"])
def test_nothing_touches_the_part_of_the_cell_that_bends(part):
    gauges = shapely.box(-14, -CELL_SIDE_MM, 14, CELL_SIDE_MM)
    assert not any(island.intersects(gauges) for island in islands(part, levels(part)[1] - 4))


def test_five_stops_take_m4_nuts_and_leave_the_plate_free():
    floor, boss, posts = levels("scale_base")
    plate, plate_boss = levels("head_plate")
    assert centres(holes("scale_base", floor - 0.5), 7) == [(27.5, 0)], "under the loaded end"
    corners = centres(holes("scale_base", posts - 0.5), 7)
    assert len(corners) == 4
    assert all(islands("head_plate", 1)[0].contains(shapely.Point(at).buffer(5)) for at in corners)
    assert centres(holes("scale_base", 1), 4) == sorted([*corners, (27.5, 0)])
    underside = boss + CELL_SIDE_MM + plate_boss - plate
    for gap in (boss - floor, underside - posts):
        assert 2.8 + 2 <= gap <= 2.8 + 10 - 5, "an M4 x 10 clears when wound in, and reaches from a full nut"


def test_pod_has_both_buttons_and_a_row_of_pixels():
    underside = holes("pod_lid", 0.5)
    assert [len(centres(underside, size)) for size in (30, 16, 10)] == [1, 1, 1 + PIPS]
    assert len({y for _, y in centres(underside, 10)}) == 1


def test_console_has_three_buttons_a_buzzer_and_six_lamps_in_a_row():
    underside = holes("console_lid", 0.5)
    assert [len(centres(underside, size)) for size in (24, 12, 10)] == [3, 1, LAMPS + 1]
    back = max(y for _, y in centres(underside, 10))
    row = [x for x, y in centres(underside, 10) if y == back]
    assert len(row) == LAMPS
    assert len({round(right - left) for left, right in pairwise(row)}) == 1


@pytest.mark.parametrize("lid", BUTTONS_MM)
def test_each_window_passes_the_led_and_stops_its_board(lid):
    windows = holes(lid, 2.5)
    for at in centres(holes(lid, 0.5), 10):
        (window,) = (hole for hole in windows if hole.contains(shapely.Point(at)))
        assert 5 * math.sqrt(2) < width(window) < 9


@pytest.mark.parametrize("lid", BUTTONS_MM)
def test_no_rim_or_screw_head_covers_a_label_or_another_rim(lid):
    through = holes(lid, 2.5)
    rims = [
        shapely.Point(at).buffer(rim / 2)
        for size, rim in {**RIM_MM, 3: 6}.items()
        for at in centres(through, size)
    ]
    assert len(rims) == len(BUTTONS_MM[lid]) + 4
    labels = shapely.MultiPolygon(islands(lid, top(lid) - 0.3))
    assert len(labels.geoms) > 30
    assert min(labels.distance(thing) for thing in [*rims, *through]) > 0.5
    assert not any(one.intersects(other) for one, other in combinations(rims, 2))


@pytest.mark.parametrize(("name", "cables"), [("pod", 1), ("console", 2)])
def test_box_matches_its_lid_and_lets_its_cables_in(name, cables):
    box, lid = f"{name}_box", f"{name}_lid"
    assert mesh(box).bounds[:, :2] == pytest.approx(mesh(lid).bounds[:, :2], abs=0.01)
    pilots = centres(holes(box, top(box) - 1), 2.2)
    assert len(pilots) == 4
    assert pilots == centres(holes(lid, 0.5), 3)
    assert top(box) - levels(box)[0] >= 40
    back_wall = mesh(box).bounds[1][1] - 1
    assert len(centres(holes(box, back_wall, axis=1), 7)) == cables
    room = max(holes(box, top(box) - 1), key=lambda hole: hole.area)
    fittings = [hole for hole in holes(lid, 0.5) if width(hole) > 5]
    assert all(room.contains(hole.buffer(2)) for hole in fittings)
