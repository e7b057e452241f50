"""Master Bluff. Start reading at `transitions`."""

from functools import partial

from msgspec import convert

from pinocchio_firmware.engine.game import Game
from pinocchio_firmware.games.master_bluff import (
    events,
    figures,
    lights,
    players,
    rules,
    state,
    transitions,
    view,
)

MASTER_BLUFF = Game(
    name="master_bluff",
    title="Master Bluff",
    players=rules.PLAYERS,
    rules=rules.Rules,
    load=partial(convert, type=state.State, str_keys=True),
    events=events.EVENTS,
    figures=figures.FIGURES,
    view_type=view.MasterBluffView,
    start=state.start,
    act=transitions.act,
    view=view.view,
    hint=view.hint,
    lights=lights.lights,
    emblem=lights.EMBLEM,
    resume=state.resume,
    timers=transitions.timers,
    hold_s=transitions.hold_s,
    heat=transitions.heat,
    tune=events.tune,
    on_phones=lambda state: state.cards is not None and state.phase != "over",
    plan=players.plan,
)
