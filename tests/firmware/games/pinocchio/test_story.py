import pytest

from tests.table import LIE, TRUTH, Table


def test_teller_stacks_when_exactly_half_guess_right(table):
    table.start(seats=[1, 2, 3, 4, 5], teller=1)
    table.reveal(story=LIE, guesses={2: LIE, 3: LIE, 4: TRUTH, 5: TRUTH})
    assert table.stackers == [1, 4, 5]


def test_half_of_players_counts_the_teller_too():
    table = Table(half_of="players")
    table.start(seats=[1, 2, 3, 4, 5], teller=1)
    table.reveal(story=LIE, guesses={2: LIE, 3: LIE, 4: TRUTH, 5: TRUTH})
    assert table.stackers == [4, 5]


@pytest.mark.parametrize(("players", "blocks"), [(4, 2), (6, 2), (7, 1), (10, 1)])
def test_the_share_follows_the_number_playing(table, players, blocks):
    table.start(seats=range(1, players + 1))
    table.fool_everyone()
    assert table.last("revealed")["blocks_each"] == blocks


def test_next_picks_the_first_teller_by_lot():
    tellers = set()
    for seed in range(20):
        table = Table(seed=seed)
        table.seat([2, 4, 6, 8])
        tellers.add(table.do("press next")[0]["seat"])
    assert tellers == {2, 4, 6, 8}


def test_each_phase_ignores_a_press_that_comes_too_soon(table):
    table.start()
    assert table.happens("press 1 main; press next; press 1 main") == []
    assert table.happens("press 1 main; press 2 main; press 1 main") == ["grab_opened", "doll_grabbed"]
    assert table.phase == "question"
    table.do("wait 0.1; press 1 main; press 3 main")
    assert (table.phase, table.waiting_for) == ("cards", [1, 2, 3, 4])


def test_a_later_card_replaces_an_earlier_one_and_puts_off_the_reveal(table):
    table.start()
    table.reach_cards()
    table.enter({1: LIE, 2: TRUTH, 3: TRUTH, 4: TRUTH})
    assert table.happens("wait 0.9; press 2 side; wait 0.9") == []
    assert table.do("wait 0.2")[0]["guesses"] == {"2": LIE, "3": TRUTH, "4": TRUTH}


def test_next_reveals_once_the_teller_and_one_guesser_have_entered(table):
    table.start()
    table.reach_cards()
    assert table.happens("press 1 main; press next") == []
    table.do("press 3 main; press next")
    assert (table.guesses, table.stackers) == ({"3": TRUTH}, [1])


def test_after_an_undo_the_reveal_waits_for_a_press(table):
    table.start()
    table.reach_cards()
    table.enter({1: LIE, 2: TRUTH, 3: TRUTH, 4: TRUTH})
    table.do("press 4 side; wait 2")
    assert table.happens("press undo; wait 10") == ["undone"]
    assert table.do("press next")[0]["stackers"] == [2, 3, 4]


def test_with_secrets_on_buttons_the_teller_enters_before_the_story():
    table = Table(secrets="buttons")
    table.start()
    assert table.happens("wait 3; press next; press 1 side; press 1 main; press 1 side; wait 1") == []
    table.do("press 1 main; press 2 main; wait 1; press 1 main; wait 1")
    assert table.waiting_for == [2, 3, 4]
    table.do("press 1 main; press 2 main; press 3 main; press 4 main; wait 2")
    assert table.story == LIE


def test_a_newcomer_starts_on_the_lowest_angel_count(table):
    table.start()
    table.do("edge undo down;" + "".join(f"press {seat} main;" for seat in (1, 2, 3, 4, 4)) + "edge undo up")
    assert table.happens("hold 7 main 1.9") == []
    assert table.happens("hold 7 main 2.1") == ["seats_changed"]
    assert table.angels == {"1": 1, "2": 1, "3": 1, "4": 2, "7": 1}


def test_a_teller_who_leaves_passes_the_turn_on_and_four_must_remain(table):
    table.start(seats=[1, 2, 3, 4, 9], teller=9)
    assert table.happens("hold 9 side 3.1") == ["seats_changed", "turn_started"]
    assert table.storyteller == 1
    assert table.happens("hold 2 side 3.1") == []


def test_nobody_joins_or_leaves_outside_the_story(table):
    table.start(seats=[1, 2, 3, 4, 5])
    table.fool_everyone()
    assert table.happens("hold 7 main 2.5; hold 1 side 3.5") == []
