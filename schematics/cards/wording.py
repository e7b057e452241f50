"""Fills a card's {blanks}. The lights are described from the firmware's own, so a card cannot misname one."""

import re
from pathlib import Path

from pinocchio_firmware.games.master_bluff import lights as master_bluff
from pinocchio_firmware.games.pinocchio import lights as pinocchio
from pinocchio_firmware.output import lights, show
from pinocchio_firmware.output.lights import Light
from pinocchio_firmware.output.pixels import Rgb

FOLDER = Path(__file__).parent
GAMES = ("pinocchio", "master_bluff", "pinocchio_guided", "master_bluff_guided")
MODULES = {"common": lights, "board": show, "pinocchio": pinocchio, "master_bluff": master_bluff}
COLOURS = ("white", "gold", "orange", "red", "green", "blue", "cyan", "violet", "pink")
RHYTHMS = {
    "steady": lights.steady,
    "dim": lights.dim,
    "pulsing": lights.pulse,
    "blinking": lights.blink,
    "winking": lights.wink,
}


def swatch(colour: Rgb, rhythm: str, words: str) -> str:
    return f'<span class="light {rhythm}" style="--colour: #{bytes(colour).hex()}">{words}</span>'


def describe(light: Light) -> str:
    for name in COLOURS:
        colour: Rgb = getattr(lights, name.upper())
        for rhythm, make in RHYTHMS.items():
            if make(colour) == light:
                return swatch(colour, rhythm, f"{rhythm} {'turquoise' if name == 'cyan' else name}")
    raise ValueError(f"the cards have no words for the light {light}")


def blanks() -> dict[str, str]:
    families = (swatch(colour, "steady", family) for family, colour in master_bluff.COLOURS.items())
    return {
        **{button: f"<kbd>{button}</kbd>" for button in ("SMALL", "NEXT", "UNDO", "FELL")},
        "BIG": '<kbd class="big">BIG</kbd>',
        "emblem": describe(pinocchio.EMBLEM[lights.NOSE]),
        "pips": swatch(pinocchio.ANGEL[0], "pips", "gold pips"),
        "families": " ".join(families),
        "counted": describe(master_bluff.COUNTED[0]),
        "second_pip_cards": str(master_bluff.LOW_AT[2]),
        "third_pip_cards": str(master_bluff.LOW_AT[3]),
    }


def page(game: str) -> str:
    """The card as one self-contained HTML page."""
    known = blanks()

    def fill(blank: re.Match[str]) -> str:
        module, _, light = blank[1].partition(".")
        return describe(getattr(MODULES[module], light)) if light else known[blank[1]]

    html = re.sub(r"\{([\w.]+)\}", fill, (FOLDER / f"{game}.html").read_text("utf-8"))
    style = (FOLDER / "card.css").read_text("utf-8")
    return html.replace('<link rel="stylesheet" href="card.css">', f"<style>{style}</style>")
