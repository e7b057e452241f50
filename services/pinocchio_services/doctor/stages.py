"""The doctor's stages, in the order in which a board is built."""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from pinocchio_hardware.devices import HardwareError
from pinocchio_services.doctor.buttons import check_buttons
from pinocchio_services.doctor.checks import Check, unopened
from pinocchio_services.doctor.outputs import check_buzzer, check_pixels
from pinocchio_services.doctor.scale import check_scale
from pinocchio_services.doctor.system import check_system
from pinocchio_services.workbench.bench import Workbench

STAGES: dict[str, Callable[[Workbench, Path | None], Iterator[Check]]] = {
    "system": lambda bench, data: check_system(bench.machine, bench.wiring, data),
    "pixels": lambda bench, _: check_pixels(bench),
    "buzzer": lambda bench, _: check_buzzer(bench),
    "buttons": lambda bench, _: check_buttons(bench),
    "scale": check_scale,
}


def examine(bench: Workbench, data: Path | None, only: Collection[str] = ()) -> Iterator[tuple[str, Check]]:
    """Each stage opens only its own device, so a half-built board can be checked."""
    for stage, checks in STAGES.items():
        if only and stage not in only:
            continue
        try:
            for check in checks(bench, data):
                yield stage, check
                if check.name == "model" and check.status == "failed":
                    return
        except HardwareError as error:
            yield stage, unopened("driver", error)
