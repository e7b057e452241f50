"""Master Bluff. Start reading at `phases`."""

from pinocchio_firmware.engine.game import Game
from pinocchio_firmware.games.master_bluff import events, lights, phases, players, rules, state, view

MASTER_BLUFF = Game(
    name="master_bluff",
    title="Master Bluff",
    players=rules.PLAYERS,
    rules=rules.Rules,
    state=state.State,
    events=events.EVENTS,
    start=state.start,
    act=phases.act,
    view=view.view,
    hint=view.hint,
    lights=lights.lights,
    emblem=lights.EMBLEM,
    resume=state.resume,
    timers=phases.timers,
    hold_s=phases.hold_s,
    heat=phases.heat,
    tune=events.tune,
    plan=players.plan,
)
