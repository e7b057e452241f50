from base64 import b64decode

import numpy as np
import pytest

from pinocchio_firmware.scale import weights
from pinocchio_firmware.scale.network import FEATURE_TOP, WEIGHT_ONE, Network


@pytest.mark.parametrize("model", [weights.FAST, weights.SLOW], ids=["fast", "slow"])
@pytest.mark.parametrize("spread", [0.3, 5])
def test_fixed_point_gives_the_scores_of_floating_point(model, spread):
    features, units, encoded = model
    first, update, last = (
        np.frombuffer(b64decode(text), "<i2").reshape(-1, outputs) / WEIGHT_ONE
        for text, outputs in zip(encoded, (features, 2 * units, 1), strict=True)
    )
    network = Network(*model)
    state, exact = network.start(), np.zeros(units)
    for inputs in np.random.default_rng(0).uniform(-spread, spread, (10, len(first) - 1)):
        state, score = network.step(state, inputs.tolist())
        found = np.clip(np.append(inputs, 1) @ first, 0, FEATURE_TOP)
        gate, new = np.tanh(np.concatenate((found, exact, [1])) @ update).reshape(2, units)
        exact += (0.5 + 0.5 * gate) * (new - exact)
        assert score == pytest.approx((np.append(exact, 1) @ last)[0], abs=0.1)
