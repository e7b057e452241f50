"""`python -m training.simulate` makes all the rigid-body runs."""

import pickle

from tqdm.contrib.concurrent import process_map

from training.physics import simulate
from training.runs import BATCH_RUNS, FOLDER, SCORING, TRAINING, VALIDATION, batch_path
from training.tables import SEEN, UNSEEN


def save_batch(kind: str, batch: int) -> None:
    seeds = range(batch * BATCH_RUNS, (batch + 1) * BATCH_RUNS)
    runs = [simulate(kind, seed) for seed in seeds] + [simulate(kind, seed, "slam") for seed in seeds[::5]]
    batch_path(kind, batch).write_bytes(pickle.dumps([run for run in runs if run]))


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    jobs = [(kind, batch) for batch in (*TRAINING, *VALIDATION, *SCORING) for kind in SEEN]
    jobs += [(kind, batch) for batch in SCORING for kind in UNSEEN]
    process_map(save_batch, *zip(*jobs, strict=True), desc="Simulating")
