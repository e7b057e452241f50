"""The level shifter, the buzzer's driver, and the console that they feed."""

from pinocchio_firmware.output.pixels import pixel_names
from schematics.kit import stock
from schematics.kit.kicad.motifs import button, button_filter, name_cores, pixel_row
from schematics.kit.kicad.sheet import Sheet
from schematics.kit.kicad.symbols import connector
from schematics.kit.kicad.syntax import Point
from schematics.kit.plugs import CONSOLE_LEAD
from schematics.kit.stock import Stock

_TERMINAL = connector("Terminal_8", CONSOLE_LEAD, {1: 0, 2: 4, 3: 12, 4: 18, 5: 34, 6: 45, 7: 56, 8: 68})
_PORTS_X = 14


def centre_sheet() -> Sheet:
    sheet = Sheet("centre", "Centre: level shifter, buzzer driver and console", "A3")
    sheet.frame("On the hub", (6, 8), (66, 98))
    sheet.frame("In the console", (77, 8), (159, 98))
    terminal = sheet.place(Stock(_TERMINAL, "terminal", "terminal-8"), "J2", (62, 16))
    name_cores(sheet, terminal, CONSOLE_LEAD)
    sheet.port("BACK", "output", (_PORTS_X, terminal["BACK"][1]))
    sheet.wire((_PORTS_X, terminal["BACK"][1]), terminal["BACK"])
    for rail, name in (("+5V", "5V"), ("GND", "GND")):
        sheet.wire(terminal[name], (58, terminal[name][1]))
        sheet.rail(rail, (58, terminal[name][1]))
    _level_shifter(sheet, terminal["DATA"])
    _buzzer_driver(sheet, terminal["BUZZ"])
    names = ("NEXT", "UNDO", "FELL")
    for index, name in enumerate(names):
        start = (_PORTS_X, terminal[name][1])
        button_filter(sheet, name, start, terminal[name], first_r=11 + 2 * index, c=11 + index)

    sheet.where = "console"
    ground = pixel_row(sheet, pixel_names(0), 80, terminal, first_d=11, r=17)
    corner = (ground[0] + 3, terminal["FELL"][1])
    sheet.wire(ground, corner)
    for index, name in enumerate(names):
        button(sheet, stock.CENTRE_BUTTON, f"SW{11 + index}", name.lower(), terminal[name], corner)
    buzzer = sheet.place(stock.BUZZER, "BZ1", (100, terminal["BUZZ"][1] - 2.5))
    sheet.wire(terminal["BUZZ"], buzzer["-"])
    sheet.rail("+5V", buzzer["+"])
    sheet.note(
        "U2 lifts the Pi's 3.3 V data to 5 V. It must be the AHCT kind, whose inputs take 3.3 V as high.\n"
        "R2 keeps the pixels dark while the Pi starts. R6 limits a 16 Ω buzzer to 45 mA, even if stuck on.\n"
        "The console's lead is 1 m at most.",
        (6, 101),
    )
    return sheet


def _level_shifter(sheet: Sheet, contact: Point) -> None:
    y = contact[1]
    chip = sheet.place(stock.SHIFTER, "U2", (31, y - 3))
    sheet.port("PIXELS", "input", (_PORTS_X, y))
    sheet.wire((_PORTS_X, y), chip["1A"])
    pull_down = sheet.place(stock.R_10K, "R2", (18, y + 2.5))
    sheet.wire((18, y), pull_down[1])
    sheet.rail("GND", pull_down[2])
    for number in (1, 4, 5, 10, 9, 13, 12):
        sheet.wire(chip[number], (27, chip[number][1]))
    sheet.wire((27, chip[1][1]), (27, chip["GND"][1]))
    sheet.rail("GND", (27, chip["GND"][1]))
    sheet.rail("GND", chip["GND"])
    sheet.unused(chip["2Y"], chip["3Y"], chip["4Y"])
    series = sheet.place(stock.R_330, "R3", (53, y), turned=True)
    sheet.wire(chip["1Y"], series[1])
    sheet.wire(series[2], contact)
    bypass = sheet.place(stock.C_100N, "C3", (45, y - 5.5))
    sheet.wire(chip["VCC"], (35, y - 8), bypass[1])
    sheet.rail("+5V", (40, y - 8))
    sheet.rail("GND", bypass[2])


def _buzzer_driver(sheet: Sheet, contact: Point) -> None:
    y = contact[1] + 5
    series = sheet.place(stock.R_1K, "R4", (20, y), turned=True)
    pull_down = sheet.place(stock.R_10K, "R5", (26, y + 2.5))
    transistor = sheet.place(stock.TRANSISTOR, "Q1", (37, y))
    flyback = sheet.place(stock.DIODE, "D1", (44, contact[1] - 2.5))
    limit = sheet.place(stock.R_100, "R6", (53, contact[1]), turned=True)
    sheet.port("BUZZER", "input", (_PORTS_X, y))
    sheet.wire((_PORTS_X, y), series[1])
    sheet.wire(series[2], transistor["base"])
    sheet.wire((26, y), pull_down[1])
    sheet.wire(limit[1], transistor["collector"])
    sheet.wire((44, contact[1]), flyback[2])
    sheet.wire(limit[2], contact)
    sheet.rail("+5V", flyback["band"])
    sheet.rail("GND", pull_down[2])
    sheet.rail("GND", transistor["emitter"])
