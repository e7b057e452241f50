"""A simulated player of Pinocchio. It is unhurried, so that a person at the same table can keep up."""

from random import Random

from pinocchio_firmware.engine.game import Plan, View
from pinocchio_firmware.input.controls import FELL, NEXT, main, side

THINKING_S = {
    "starter": (3.0, 5.0),
    "story": (3.5, 5.0),
    "grab": (1.1, 2.0),
    "question": (2.5, 3.5),
    "cards": (1.3, 3.0),
    "stacking": (2.0, 3.5),
}


def plan(view: View, seat: int, chance: Random) -> Plan | None:
    if view["nose_full"] and view["has_hands"] and view["phase"] != "over":
        return Plan(1.0, "clear")
    if view["flow"] == "free" and view["phase"] not in ("starter", "over"):
        return _play_freely(view, seat, chance) if view["has_hands"] else None
    if seat not in view["waiting_for"]:
        return None
    after_s = chance.uniform(*THINKING_S[view["phase"]])
    if seat in view["entering"]:
        return Plan(after_s, chance.choice([main(seat), side(seat)]))
    if view["asking"] and view["toppled"]:
        return Plan(1.0, FELL)
    if view["stacker"] != seat or view["asking"] or view["scale"] != "ok":
        return Plan(after_s, main(seat))
    if view["counted"] < view["blocks_each"]:
        return Plan(after_s - 1.2, "topple" if _topples(view, seat, chance) else "stack")
    return Plan(4.0, main(seat))  # the go will have ended by itself, unless it waits for a press


def _play_freely(view: View, seat: int, chance: Random) -> Plan | None:
    if view["toppled"]:
        return Plan(2.5, main(seat)) if view["whose_fall"] else Plan(3.0, FELL)
    if view["whose_fall"]:
        return None
    if view["phase"] == "story" and not view["ending"]:
        return None if seat == view["storyteller"] else Plan(chance.uniform(7, 12), main(seat))
    if view["ending"] or view["scale"] != "ok":  # nothing that they stack would move the game on
        return Plan(8.0, NEXT) if seat == view["company"][0] else None
    has_just_fallen = view["faller"] == seat and view["phase"] == "stacking" and not view["height"]
    if has_just_fallen or seat != _stacker(view):
        return None
    after_s = 7.0 if view["phase"] == "question" else 3.0
    return Plan(after_s, "topple" if _topples(view, seat, chance) else "stack")


def _stacker(view: View) -> int | None:
    """There are no cards to turn over, so they all draw the same lot for who stacks."""
    lot = Random(f"{view['game_id']} {view['story_number']}")
    stackers: list[int] = lot.sample(view["company"], min(len(view["company"]), lot.randint(1, 2)))
    if view["hurried"] and _clumsy(view) not in stackers:
        stackers.append(_clumsy(view))
    return next(iter(stackers[view["counted"] // view["blocks_each"] :]), None)


def _clumsy(view: View) -> int:
    """One clumsy player keeps a game with no people short."""
    return int(Random(view["game_id"]).choice(view["seats"]))


def _topples(view: View, seat: int, chance: Random) -> bool:
    """The taller the nose, the likelier a fall."""
    clumsy = view["hurried"] and seat == _clumsy(view)
    return bool(chance.random() < ((view["height"] - 1) / 2 if clumsy else (view["height"] - 4) / 10))
