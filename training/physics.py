"""Rigid-body runs: a nose is upset in some way, and either falls or stays up.

The head is held rigid here, and the force on it is stored. So one run can be read through many mounts.
"""

from collections.abc import Callable
from itertools import accumulate
from math import cos, exp, hypot, pi, sin
from typing import Any

import mujoco
import numpy as np

from training.chance import Chance
from training.runs import TICK_S, Run
from training.tables import STEP_S, Table, model_xml, random_table

GRAVITY = 9.81
SETTLE_S = 0.05
LONGEST_S = 1.6
AFTER_LANDING_S = 0.7
LOOK_STEPS = 8
"""Hands act, and the blocks are looked at, once in this many steps."""
CAUSES = {"overhang": 4, "knock": 6, "lean": 2, "creep": 2, "shake": 2, "held": 3, "drop": 2}
TABLE, HEAD, FIRST_BLOCK = 1, 2, 3
"""Body numbers."""

Upset = Callable[[float], None]

mujoco.set_mju_user_warning(lambda message: None)  # Or it writes a log file. An unstable run is left out.


def simulate(kind: str, seed: int, cause: str = "") -> Run | None:
    """None if the outcome is unclear: the nose would not stand, or was still tipping at the end."""
    chance = Chance(f"{kind} {seed}{cause}")
    cause = cause or chance.choices(list(CAUSES), list(CAUSES.values()))[0]
    return Nose(chance, random_table(chance, kind), cause).run()


class Nose:
    def __init__(self, chance: Chance, table: Table, cause: str) -> None:
        self.chance, self.table, self.cause = chance, table, cause
        spread = 0 if table.shape == "mesh" else table.unevenness
        self.sizes = [1 + chance.uniform(-spread, spread) for _ in range(table.blocks)]
        turn = chance.uniform(0, 2 * pi)
        self.way = np.array([cos(turn), sin(turn), 0])
        self.model: Any = mujoco.MjModel.from_xml_string(model_xml(table, self.sizes, self._places()))
        self.data: Any = mujoco.MjData(self.model)
        self.newtons = table.block_grams / 1000 * GRAVITY
        self.top = FIRST_BLOCK + table.blocks - 1
        self.upset_s = 0.0

    def run(self) -> Run | None:
        model, data = self.model, self.data
        self._settle()
        standing = data.qpos[2::7].copy()
        upset: Upset = getattr(self, f"_{self.cause}")()
        forces, tipped_s, landed_s = [], None, None
        for step in range(round((LONGEST_S + AFTER_LANDING_S) / STEP_S)):
            if step % LOOK_STEPS == 0:
                t = step * STEP_S
                upset(t)
                if tipped_s is None and (standing - data.qpos[2::7]).max() > 0.4 * self.table.thickness:
                    tipped_s = t
                if tipped_s is not None and landed_s is None and self._landed():
                    landed_s = t
                if self._is_over(t, landed_s):
                    break
            mujoco.mj_step(model, data)
            forces.append((data.sensordata[2], data.sensordata[5]))
        ticks = np.array(forces).reshape(-1, round(TICK_S / STEP_S), 2).mean(axis=1)
        head, table = (ticks / self.newtons).astype(np.float32).T
        stood = tipped_s is None and self._speed() < 0.02
        fell = landed_s is not None and landed_s > 0.04
        unstable = data.warning[mujoco.mjtWarning.mjWARN_BADQACC].number or np.abs(head).max() > 5000
        if unstable or not (stood or fell):
            return None
        return Run(self.table.kind, self.cause, sum(self.sizes), self.sizes[-1], head, table, landed_s)

    def _places(self) -> list[tuple[float, float, float]]:
        chance, table = self.chance, self.table
        sloppy = table.radius * chance.uniform(0, 0.25) / table.blocks**0.5
        shifts = [np.array([chance.gauss(0, sloppy), chance.gauss(0, sloppy), 0]) for _ in self.sizes]
        if self.cause == "overhang":
            shifts[-1] = self.way * table.radius * chance.uniform(0.95, 1.4)
        elif self.cause == "lean":
            first = chance.randrange(1, table.blocks)
            step = 2 * table.radius * chance.uniform(0.9, 1.25) / (table.blocks - first + 1)
            shifts[first:] = [self.way * step] * (table.blocks - first)
        tops = accumulate(size * table.thickness for size in self.sizes)
        return [
            (x, y, top - size * table.thickness / 2)
            for (x, y, _), top, size in zip(accumulate(shifts), tops, self.sizes, strict=True)
        ]

    def _settle(self) -> None:
        """Let the contacts take up the weight, while a hand keeps every block in line."""
        places, speeds = self.data.qpos.reshape(-1, 7), self.data.qvel.reshape(-1, 6)
        sideways = [0, 1, 3, 4, 5, 6]
        in_line = places[:, sideways].copy()
        for _ in range(round((SETTLE_S + 4 * self.table.contact_s) / STEP_S)):
            mujoco.mj_step(self.model, self.data)
            places[:, sideways] = in_line
            speeds *= (0, 0, 0.95, 0, 0, 0)

    def _landed(self) -> bool:
        pairs = np.sort(self.model.geom_bodyid[self.data.contact.geom], axis=1)
        return bool(((pairs[:, 0] == TABLE) | ((pairs[:, 0] == HEAD) & (pairs[:, 1] > FIRST_BLOCK))).any())

    def _speed(self) -> float:
        return float(np.abs(self.data.qvel.reshape(-1, 6)[:, :3]).max())

    def _is_over(self, t: float, landed_s: float | None) -> bool:
        if landed_s is not None:
            return t > landed_s + AFTER_LANDING_S
        return t > LONGEST_S or (t > self.upset_s + 0.2 and self._speed() < 0.0007)

    def _overhang(self) -> Upset:
        """The top block was set down past the edge, and is let go."""
        return lambda t: None

    _lean = _overhang
    """The upper part leans past its edge."""

    def _tipping_force(self, body: int) -> float:
        """About the least push on that block that tips the nose or slides the block."""
        height = (body - FIRST_BLOCK + 0.5) * self.table.thickness
        tips = self.table.blocks * self.table.radius / height
        slides = self.table.friction * (2 * (self.top - body) + 1)
        return self.newtons * min(tips, slides)

    def _push(self, body: int, push: Callable[[float], float], press: Callable[[float], float]) -> Upset:
        """A finger pushes and presses on a block, until its time is up or the block is out of reach."""
        start = self.data.xpos[body].copy()
        reach = self.table.radius * self.chance.uniform(0.5, 2.5)

        def upset(t: float) -> None:
            if hypot(*(self.data.xpos[body] - start)) > reach:
                self.upset_s = min(self.upset_s, t)
            force = self.way * push(t) - (0, 0, press(t)) if t < self.upset_s else 0
            self.data.xfrc_applied[body, :3] = force

        return upset

    def _knock(self) -> Upset:
        """A finger or a sleeve catches one of the blocks."""
        body = self.top if self.chance.happens(0.35) else self.chance.randint(FIRST_BLOCK + 1, self.top)
        seconds = self.upset_s = self.chance.scaled(0.03, 0.4)
        force = self._tipping_force(body) * self.chance.scaled(0.7, 2.2) * (1 + 0.04 / seconds)
        slant = self.chance.choice((0, self.chance.uniform(-0.3, 0.5)))
        return self._push(body, lambda t: force * min(1, 4 * t / seconds), lambda t: slant * force)

    def _creep(self) -> Upset:
        """A slight push that grows, as of a draught or a block that slips, until the nose goes by itself."""
        body = self.chance.randint((FIRST_BLOCK + self.top + 1) // 2, self.top)
        force, self.upset_s = self._tipping_force(body), 1.0
        growth = self.chance.uniform(0.7, 3)
        return self._push(body, lambda t: force * (0.5 + growth * t), lambda t: 0)

    def _held(self) -> Upset:
        """The stacker pushes the nose over while pressing on it."""
        press, self.upset_s = self.newtons * self.chance.scaled(1, 25), 1.0
        rise_s, slant = self.chance.uniform(0.1, 0.3), self.chance.uniform(0.5, 3) * self.table.friction
        return self._push(
            self.top,
            lambda t: min(max(t - rise_s, 0) * slant, self.table.friction) * (press + self.newtons),
            lambda t: press * min(1, t / rise_s),
        )

    def _shake(self) -> Upset:
        """The table is jolted, which the blocks feel as gravity swinging."""
        chance = self.chance
        sideways, upward = chance.scaled(3, 20), chance.uniform(-5, 5)
        hz, upward_hz, decay_s = chance.scaled(1.5, 9), chance.scaled(8, 35), chance.uniform(0.08, 0.3)
        return self._swing(sideways, hz, upward, upward_hz, decay_s)

    def _slam(self) -> Upset:
        """A fist or a button is slammed on the table, so that the nose may hop and rattle."""
        chance = self.chance
        sideways, upward = chance.scaled(0.3, 6), chance.sign() * chance.scaled(2, 25)
        hz, upward_hz, decay_s = chance.scaled(4, 30), chance.scaled(7, 50), chance.scaled(0.03, 0.25)
        return self._swing(sideways, hz, upward, upward_hz, decay_s)

    def _swing(self, sideways: float, hz: float, upward: float, upward_hz: float, decay_s: float) -> Upset:
        self.upset_s = 3 * decay_s

        def upset(t: float) -> None:
            fade = exp(-t / decay_s)
            down = GRAVITY + upward * fade * sin(2 * pi * upward_hz * t)
            self.model.opt.gravity[:] = self.way * sideways * fade * sin(2 * pi * hz * t) - (0, 0, down)

        return upset

    def _drop(self) -> Upset:
        """The top block is let go above the nose, a little askew."""
        tilt = self.chance.uniform(0, 0.15)
        self.data.qpos[-7:-4] += self.way * self.table.radius * self.chance.uniform(0, 0.7)
        self.data.qpos[-5] += self.chance.scaled(0.0003, 0.012) + 1.3 * tilt * self.table.radius
        self.data.qpos[-4:] = cos(tilt / 2), sin(tilt / 2), 0, 0
        return lambda t: None
