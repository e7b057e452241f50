"""One phone plays both games in WebKit, from taking a seat to the end. `make webkit` runs it."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.broker import wait_until
from tests.services.web.served import Served
from tests.services.web.test_fit import BUTTONS, HAND, IN_VIEW
from tests.table import LIE
from tests.webkit import webkit

WINDOW = 390, 700


def look(phone, name, needed):
    assert (faults := phone.evaluate(IN_VIEW, {"needed": needed, "scrolls": False})) == [], faults
    if folder := os.environ.get("PICTURES"):
        Path(folder, f"webkit-{name}.png").write_bytes(phone.screenshot())


def press(table, phone, button, words):
    phone.wait_for(button, words)
    look(phone, words, [button])
    table.press_with(lambda: phone.click(button))


def play_pinocchio(table, phone):
    table.seat([2, 3, 4])
    press(table, phone, "#main", "I tell first")
    table.do("wait 2")
    press(table, phone, "#main", "Story told")
    table.do("press 2 main; wait 1")
    press(table, phone, "#main", "Answered")
    table.do("wait 1")
    press(table, phone, "#side", "Lie")
    phone.reload()
    phone.wait_for("#peek")
    look(phone, "reloaded", BUTTONS)
    table.enter(dict.fromkeys([2, 3, 4], LIE))
    table.do("wait 2")
    press(table, phone, "#main", "My go")
    table.do("place; topple")
    phone.wait_for("#scene", "Better luck next time, Ann")
    assert table.losers == [1]


def play_dealt_hands(table, phone):
    table.do("press next; press fell; press next; press 4 main")
    first, second = table.board.status.view(1)["my_hand"]
    for card in (first, second):
        if table.turn != 1:
            for seat in (2, 3, 4):
                table.do("wait 2")
                assert (
                    table.choose(seat, cards=table.board.status.view(seat)["my_hand"][:1], family="ogres")
                    is None
                )
            table.do("wait 2")
        phone.wait_for("#hint", "Your turn")
        phone.click(f".cards .{card}")
        phone.click(".family.ogres")
        look(phone, "hand", HAND)
        phone.click("#declare", "Declare 1 × ogres")
        wait_until(lambda: table.declarer == 1)
    table.do("wait 6")
    phone.wait_for("#scene", "Ann wins!")


def main():
    with (
        TemporaryDirectory() as data,
        Served(Path(data), angels_to_lose=1, hands="dealt", deck_size=8) as table,
        webkit() as phone,
    ):
        phone.open(f"{table.url}/phone#{table.join_token}", WINDOW)
        phone.type("#own-name", "Ann")
        phone.click('[aria-label="Take seat 1"]')
        phone.wait_for("#name", "Ann")
        play_pinocchio(table, phone)
        play_dealt_hands(table, phone)
        size = phone.evaluate("() => `${innerWidth} × ${innerHeight}`")
        print(f"A phone played Pinocchio and Master Bluff through in WebKit {phone.version}, at {size} px.")


if __name__ == "__main__":
    main()
