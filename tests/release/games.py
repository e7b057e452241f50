"""The scripts whose output is pinned. Changing one means recording it again with the release."""

from typing import NamedTuple

NO_SCALE = '[scale]\ndriver = "none"\n'
UNDO = "hold undo 1.2; show"
"""Held, since a tap stops working after three in a row."""


class Game(NamedTuple):
    script: str
    settings: str = ""


def join(players):
    return "; ".join(f"press {seat} main" for seat in range(1, players + 1))


def start(players=4, teller=1):
    return f"{join(players)}; press next; press {teller} main"


def enter(cards):
    """`cards` has a letter for each seat from 1: T for Truth, L for Lie, and - for no press."""
    buttons = {"T": "main", "L": "side"}
    return "; ".join(f"press {seat} {buttons[card]}" for seat, card in enumerate(cards, 1) if card != "-")


def story(teller, grabber, cards):
    told = f"wait 3; press {teller} main; press {grabber} main; wait 2; press {teller} main; wait 1"
    return f"{told}; {enter(cards)}; wait 2; show"


def stands(seat, blocks=2):
    return f"press {seat} main; {'place; ' * blocks} wait 5"


def topples(seat):
    return f"press {seat} main; place; wait 1; topple; wait 1; clear; wait 1"


def correct(seat, button):
    return f"edge undo down; wait 0.2; press {seat} {button}; edge undo up; wait 0.5; show"


def deal(players=3):
    """Seat 1 leads."""
    return f"press fell; {join(players)}; show; press next; press {players} main; show"


def lay(seat, cards, families=0):
    return f"wait 2; {'press fell; ' * families} {f'press {seat} side; ' * cards} press {seat} main"


def call(caller, taker):
    return f"press {caller} main; show; press {taker} side; show"


CHALLENGES = f"{deal(4)}; {lay(1, 2)}; {call(4, 1)}; hold next 3.5; press next; press 4 main"
CHALLENGES += f"; {lay(1, 1)}; {call(3, 3)}"

GAMES = {
    "pinocchio": Game(f"""
        show; {start()}; show
        {story(1, 3, "LTTL")}; {stands(3)}; show; {topples(2)}; show
        {story(2, 4, "TTTT")}; press 2 main; place; show; press fell; clear; wait 1
        {story(3, 1, "LTLT")}; {stands(4)}; {topples(2)}; show
        press next; show
    """),
    "ten_players": Game(f"""
        {start(10, teller=10)}; {story(10, 7, "TTTTTTTLLT")}
        {stands(9, 1)}; {stands(10, 1)}; show; {topples(8)}; show
    """),
    "grabs": Game(f"""
        {start()}; wait 3; press 1 main; show
        edge 4 main down; wait 0.012; edge 2 main down; wait 0.1; edge 4 main up; edge 2 main up; wait 2; show
        press next; wait 1; {enter("TL--")}; show; press next; show; press next
        # A false start is locked out.
        wait 3; edge 3 main down; press 2 main; edge 3 main up; press 4 main; wait 2
        press next; wait 1; {enter("LLLL")}; wait 2; press next
        # Nobody grabs.
        wait 3; press next; wait 6; show
    """),
    "falls_outside_a_go": Game(f"""
        {start()}; {story(1, 2, "LTTT")}
        # Seat 2's go stood, and the fall is reported late.
        {stands(2)}; press fell; show; press fell; clear; wait 11
        {stands(3)}; wait 11
        # Nobody's fall, which the teller owns up to.
        topple; wait 1; show; hold 1 side 1.2; show; clear; wait 11
        {stands(4)}; show
    """),
    "no_scale": Game(
        f"""
        {start()}; {story(1, 2, "LTTL")}
        press 2 main; wait 2; show; press 2 main; press 3 main; wait 1; press fell; show
        {story(2, 1, "TTLT")}; press 3 main; wait 1; press fell; press 2 main; wait 2; press next
        {story(3, 4, "LLLL")}; press 3 main; wait 1; press fell; show
        """,
        NO_SCALE,
    ),
    "scale_unplugged": Game(f"""
        {start()}; {story(1, 2, "LTTL")}; unplug scale; wait 4; show
        press 2 main; wait 2; press fell; plug scale; wait 6; show; {stands(3)}; show
    """),
    "undo": Game(f"""
        {start()}; {story(1, 2, "LTTL")}; press 2 main; wait 1; press fell; show
        press undo; show; press undo; show; press undo; show; press undo; show; {UNDO}
        wait 1; {enter("TTTL")}; wait 2; show; {stands(4)}; {topples(1)}; show
    """),
    "corrections": Game(
        f"""
        {start()}; {correct(3, "main")}; {correct(3, "main")}; {correct(3, "side")}
        {correct(2, "main")}; {correct(2, "side")}; press undo; show
        {story(1, 2, "TTTT")}; press 1 main; wait 1; press fell; show
        """,
        "[rules]\nangels_to_lose = 2\n",
    ),
    "joining_and_leaving": Game(f"""
        {join(5)}; press 5 side; show; press next; press 1 main; wait 3
        hold 2 side 3.2; hold 7 main 2.2; show; hold 1 side 3.2; show
        {story(2, 7, "-TTL--T")}
    """),
    "abandoning": Game(f"""
        {start()}; {story(1, 2, "LTTL")}; hold next 3.5; show; press undo; show
        hold next 3.5; press fell; press next; press 1 main; show; hold next 3.5; show
    """),
    "stuck_button": Game("edge 3 side down; wait 62; show; edge 3 side up; wait 1; show", NO_SCALE),
    "exactly_half_right": Game(f"{start(5)}; {story(1, 2, 'LLLTT')}"),
    "half_of_players": Game(
        f"{start(5)}; {story(1, 2, 'LLLTT')}; press next; {story(2, 1, 'TTTTL')}",
        '[rules]\nhalf_of = "players"\n',
    ),
    "ending_lap": Game(
        f"""
        {start()}; {story(1, 2, "TTTT")}; press 1 main; wait 1; press fell; show
        {story(2, 1, "TTTT")}; press next; {story(3, 1, "TTTT")}; press next
        {story(4, 1, "TTTT")}; press 4 main; wait 1; press fell; show
        """,
        f'{NO_SCALE}[rules]\nending = "lap"\nangels_to_lose = 1\n',
    ),
    "secret_buttons_and_full_nose": Game(
        f"""
        {start()}; wait 2; show; press 1 side; {story(1, 2, "-TTL")}
        {stands(2)}; press 3 main; place; wait 1; show; clear; wait 2; show
        """,
        '[rules]\nsecrets = "buttons"\nblocks = 3\n',
    ),
    "master_bluff": Game(f"""
        {deal()}; {lay(1, 2, families=1)}; show; {lay(2, 1)}; {lay(3, 3, families=2)}; show; {call(2, 3)}
        {lay(1, 4)}; press 3 main; press 3 side; press undo; show; press 1 side; show
        {lay(2, 15)}; show; wait 6; show; press next; show
    """),
    "after_challenge_winner": Game(CHALLENGES, '[rules]\nafter_challenge = "winner"\ndeck_size = 22\n'),
    "after_challenge_taker": Game(CHALLENGES, '[rules]\nafter_challenge = "taker"\n'),
    "uncounted_cards": Game(
        f"{deal(5)}; {lay(1, 1)}; {call(4, 1)}; {lay(2, 1)}; hold 2 main 1.2; show; {call(5, 5)}",
        "[rules]\ncount_cards = false\n",
    ),
    "dealt_hands": Game(f"{deal()}; {lay(1, 1)}; show", '[rules]\nhands = "dealt"\ndeck_size = 20\n'),
}

STACKING = f"{start()}; {story(1, 2, 'LTTT')}"

STOPPED = {
    "mid_go": f"{STACKING}; press 2 main; place",
    "stackers_fall": f"{STACKING}; {stands(4)}; press 2 main; place; wait 1; topple",
    "nobodys_fall": f"{STACKING}; {stands(2)}; topple",
    "owned_fall": f"{STACKING}; {stands(2)}; topple; hold 1 side 1.2",
    "go_stood": f"{STACKING}; {stands(2)}",
    "cards_half_entered": f"{start()}; wait 3; press next; press 3 main; wait 2; press next; wait 1; "
    + enter("LT--"),
    "real_cards": f"{deal()}; {lay(1, 2, families=1)}; {lay(2, 3, families=1)}; wait 2; press 3 side",
}
"""The script that wrote each data folder. `record.py` makes two more with the pages."""

RESUME = "show; press 3 main; press next; show"
PAGES = "[web]\nport = 0\n"

CARRIED_ON = {
    ("mid_go", "on"): Game(f"{RESUME}; place; wait 5; show; press 2 main; {topples(3)}; {stands(4)}; show"),
    ("mid_go", "back"): Game(f"{RESUME}; {'; '.join([UNDO] * 11)}", NO_SCALE),
    # `fell` is the same fall at first, and a new one later.
    ("stackers_fall", "on"): Game(f"{RESUME}; press fell; show; wait 6; press fell; show; {stands(3)}; show"),
    ("stackers_fall", "back"): Game(f"{RESUME}; {UNDO}; press fell; show; {UNDO}; {UNDO}; {UNDO}; {UNDO}"),
    # The scale is ignored until the next claim.
    ("stackers_fall", "clearing"): Game(f"{RESUME}; place; place; topple; clear; wait 1; show"),
    ("nobodys_fall", "on"): Game(f"{RESUME}; hold 1 side 1.2; show; hold 2 side 1.2; {stands(3)}; show"),
    ("nobodys_fall", "reported"): Game(f"{RESUME}; press fell; show; {UNDO}; {UNDO}; {UNDO}"),
    ("nobodys_fall", "too_late"): Game(f"{RESUME}; wait 11; show; hold 1 side 1.2; show"),
    ("owned_fall", "on"): Game(f"{RESUME}; hold 2 side 1.2; press fell; {UNDO}; hold 2 side 1.2; show"),
    ("go_stood", "on"): Game(f"{RESUME}; press fell; show; {stands(3)}; {topples(4)}; show"),
    ("go_stood", "too_late"): Game(f"{RESUME}; wait 11; press fell; show; {UNDO}; {UNDO}"),
    ("cards_half_entered", "on"): Game(f"{RESUME}; wait 1; {enter('--LL')}; wait 2; show"),
    ("real_cards", "on"): Game(f"{RESUME}; {lay(3, 1)}; {call(2, 3)}; {lay(1, 14)}; wait 6; show"),
    ("real_cards", "back"): Game(f"{RESUME}; {'; '.join([UNDO] * 8)}"),
    ("dealt_hands", "on"): Game(f"{RESUME}; wait 1; press 3 main; show; wait 4; show", PAGES),
    ("dealt_hands", "back"): Game(f"{RESUME}; {UNDO}; {UNDO}", PAGES),
}
"""What is played on a copy of each folder. A restart leaves the simulated scale empty."""
