"""Pinocchio: True or False. Start reading at `phases`."""

from pinocchio_firmware.engine.game import Game
from pinocchio_firmware.games.pinocchio import events, lights, phases, players, rules, state, story, view

PINOCCHIO = Game(
    name="pinocchio",
    title="Pinocchio",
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
    heat=story.heat,
    tune=events.tune,
    plan=players.plan,
    corrections=True,
    falls=True,
)
