"""One seat, from the hub to its pod; and the plug that stands in for a missing pod."""

from pinocchio_firmware.output.pixels import pixel_names
from schematics.kit import stock
from schematics.kit.kicad.motifs import button, button_filter, name_cores, pixel_row
from schematics.kit.kicad.sheet import Placed, Sheet
from schematics.kit.kicad.symbols import connector
from schematics.kit.plugs import SEAT_CABLE
from schematics.kit.stock import Stock

POD_PIXELS = [name.removeprefix("seat1.") for name in pixel_names(1) if name.startswith("seat1.")]
_RJ45 = connector("RJ45", SEAT_CABLE, {3: 0, 4: 4, 5: 2, 1: 12, 2: 18, 6: 20, 7: 29, 8: 40})


def _join_doubled_cores(sheet: Sheet, plug: Placed, x: float) -> None:
    for spare, used in ((5, 4), (6, 2)):
        sheet.wire(plug[spare], (x, plug[used][1]))


def seat_sheet() -> Sheet:
    sheet = Sheet("seat", "${SHEETNAME}: socket, cable and pod")
    sheet.frame("On the hub", (6, 8), (47, 63))
    sheet.frame("In the pod", (60, 8), (111, 63))
    socket = sheet.place(Stock(_RJ45, "RJ45", "seat-socket"), "J1", (43, 16))
    name_cores(sheet, socket, SEAT_CABLE)
    for name, direction in (("BACK", "output"), ("DATA", "input")):
        sheet.port(name, direction, (13, socket[name][1]))
        sheet.wire((13, socket[name][1]), socket[name])
    sheet.wire(socket[4], (40, socket[5][1]), socket[5])
    sheet.wire((40, socket[4][1]), (36, socket[4][1]))
    sheet.rail("+5V", (36, socket[4][1]))
    sheet.wire(socket[6], (40, socket[2][1]), socket[2])
    sheet.wire((40, socket[2][1]), (36, socket[2][1]))
    sheet.rail("GND", (36, socket[2][1]))
    button_filter(sheet, "MAIN", (13, socket["MAIN"][1]), socket["MAIN"], first_r=1, c=1)
    button_filter(sheet, "SIDE", (13, socket["SIDE"][1]), socket["SIDE"], first_r=3, c=2)

    sheet.where = "pod"
    ground = pixel_row(sheet, POD_PIXELS, 65, socket, first_d=1, r=5)
    _join_doubled_cores(sheet, socket, 62)
    corner = (ground[0] + 3, socket["SIDE"][1])
    sheet.wire(ground, corner)
    button(sheet, stock.MAIN_BUTTON, "SW1", "main", socket["MAIN"], corner)
    button(sheet, stock.SIDE_BUTTON, "SW2", "side", socket["SIDE"], corner)
    sheet.note(
        "The cable is half of a T568B patch lead, 1.5 m at most. This is not Ethernet.\n"
        "All ten seats are this one sheet, so every main button has the same filter.\n"
        "Seat 2's parts are numbered from 201, seat 3's from 301, and so on.\n"
        "Do not change one seat's 1 kΩ or 10 nF alone: they set when its press is seen.",
        (6, 66),
    )
    return sheet


def bridge_sheet() -> Sheet:
    sheet = Sheet("bridge", "Bridge plug, for a socket whose pod is missing")
    sheet.where = "bridge"
    plug = sheet.place(Stock(_RJ45, "RJ45 plug", "patch-lead"), "J90", (22, 16))
    name_cores(sheet, plug, SEAT_CABLE)
    pixel_row(sheet, [""] * len(POD_PIXELS), 50, plug, first_d=90, r=90)
    _join_doubled_cores(sheet, plug, 40)
    sheet.unused(plug["MAIN"], plug["SIDE"])
    for name in ("5V", "GND"):
        sheet.rail("PWR_FLAG", (45, plug[name][1]))
    sheet.note(
        "Each pixel keeps the first colour that it is sent and passes on the rest.\n"
        "A plain wire from DATA to BACK would give every later seat the lights\n"
        "of the seat before it. So the plug has four pixels, as a pod has.\n\n"
        "No plug is needed after the last seat in use.",
        (50, 44),
    )
    return sheet
