import pytest

from tests.table import OFF, Table


def test_equal_hands_are_dealt_and_the_rest_start_the_pile(table):
    table.deal(seats=[1, 2, 5, 7, 9], dealer=9)
    assert (set(table.hands.values()), table.pile, table.turn) == ({9}, 3, 1)


def test_a_free_family_starts_at_elves_and_wraps_round(table):
    table.deal()
    chosen = [table.do("press fell") or table.choice for _ in range(6)]
    assert chosen == ["magicians", "witches", "fairies", "ogres", "fools", "elves"]
    assert table.declare(2)[0]["token"] is False


def test_presses_out_of_turn_change_nothing(table):
    table.deal()
    before = table.state
    table.do("press 2 side; press 2 main; press 1 main; press next; hold 7 main 2.5; hold 3 side 3.5")
    assert table.state == before


def test_no_more_cards_can_be_counted_than_the_hand_holds():
    table = Table(deck_size=9)
    table.deal()
    assert table.declare(5)[0]["count"] == 3


def test_a_token_changes_the_family_once(table):
    table.deal()
    table.declare(1, "ogres")
    assert table.declare(1, "fools")[0]["token"] is True
    assert (table.pixels["seat2.pip1"], table.tokens) == (OFF, [1, 3])
    table.declare(1)
    table.declare(1)
    declared = table.declare(1, "witches")[0]
    assert (declared["seat"], declared["family"], declared["token"]) == (2, "fools", False)


def test_the_next_player_cannot_declare_in_the_first_two_seconds(table):
    table.deal()
    table.declare(1)
    assert table.happens("press 2 side; press 2 main; wait 0.5") == []
    assert table.happens("press 2 main") == ["declared", "turn_started"]


def test_a_call_discards_the_count(table):
    table.deal()
    table.declare(2, "witches")
    table.do("press 2 side; press fell; press 3 main; press 2 side; press 1 side")
    assert (table.hands, table.count, table.family, table.tokens) == (
        {"1": 16, "2": 16, "3": 16}, 0, None, [1, 2, 3],
    )  # fmt: skip


@pytest.mark.parametrize(("first", "second", "outcome"), [(2, 3, "declared"), (3, 2, "bluff_called")])
def test_a_call_and_the_next_declaration_race_each_other(table, first, second, outcome):
    table.deal()
    table.declare(1)
    table.do("wait 2; press 2 side")
    race = f"edge {first} main down late 0.02; wait 0.001; edge {second} main down; wait 0.1"
    assert table.happens(race)[0] == outcome


def test_calling_has_no_lockout(table):
    table.deal()
    table.do(
        "press 1 side; edge 3 main down; wait 0.1; edge 1 main down; edge 3 main up; wait 0.1; press 3 main"
    )
    assert table.caller == 3


@pytest.mark.parametrize(
    ("option", "taker", "leader"),
    [("left", 1, 2), ("left", 3, 2), ("winner", 1, 3), ("winner", 3, 1), ("taker", 1, 1), ("taker", 3, 3)],
)
def test_who_leads_after_a_challenge(option, taker, leader):
    table = Table(after_challenge=option)
    table.deal()
    table.declare(4)
    _, taken, _ = table.do(f"press 3 main; press {taker} side")
    assert (taken["seat"], taken["cards"], taken["lied"], table.turn) == (taker, 4, taker == 1, leader)


@pytest.mark.parametrize(
    ("script", "winners"),
    [
        ("press 2 side; press fell; press next; wait 2.9", []),
        ("wait 4.6", [1]),
        ("wait 4; press 2 main; wait 10; press 2 side", [1]),
        ("press 2 main; press 1 side; wait 10", []),
        ("press 2 main; press undo; wait 10", []),
        ("press 2 main; press undo; press next", [1]),
    ],
)
def test_last_cards(script, winners):
    table = Table(deck_size=6)
    table.deal()
    table.declare(2)
    table.do(script)
    assert (table.winners, table.count) == (winners, 0)


def test_without_counting_the_declarer_says_when_those_were_the_last():
    table = Table(count_cards=False)
    table.deal()
    assert table.declare(1)[0]["count"] is None
    assert (table.hands, table.pile, table.last("dealt")["hand_size"]) == (None, None, None)
    assert table.happens("press 1 main; wait 10") == []
    assert table.happens("hold 1 main 1.2; wait 5") == ["last_cards", "game_ended"]


def test_pips_show_the_count_and_then_a_hand_running_low():
    table = Table(deck_size=18)
    table.deal()
    assert [table.do("press 1 side") or table.pips(1) for _ in range(4)] == [1, 2, 3, 1]
    table.do("press 1 main")
    assert (table.pips(1), table.pips(2)) == (3, 1)


def test_the_scale_has_no_say(table):
    table.deal()
    assert table.happens("place; topple") == []
