"""Pinocchio: True or False. Start reading at `transitions`."""

from msgspec.structs import replace

from pinocchio_firmware.engine.game import Game
from pinocchio_firmware.games.pinocchio import events, lights, players, rules, state, story, transitions, view
from pinocchio_firmware.games.pinocchio.figures import FIGURES
from pinocchio_firmware.games.pinocchio.review import Review

PINOCCHIO = Game(
    name="pinocchio",
    title="Pinocchio",
    players=rules.PLAYERS,
    rules=rules.Rules,
    load=state.load,
    store=state.store,
    events=events.EVENTS,
    figures=FIGURES,
    view_type=view.PinocchioView,
    start=state.start,
    act=transitions.act,
    view=view.view,
    hint=view.hint,
    lights=lights.lights,
    emblem=lights.EMBLEM,
    resume=state.resume,
    timers=transitions.timers,
    hold_s=transitions.hold_s,
    heat=story.heat,
    tune=events.tune,
    plan=players.plan,
    corrections=True,
    subject=lambda state: None if state.phase in ("starter", "over") else state.story_number,
    weighed=lambda state, height: state if state.height == height else replace(state, height=height),
    falls=lambda state: state.fall.number,
    review=Review,
)
