"""A small neural network that turns the evidence for a pair of document and label into a probability.

It learns a correction to the first input, the shortlist's own rough score. With little to learn from, that order stays.
"""

import numpy as np

from engine.arrays import Flags, Floats, Parameters, logistic
from engine.progress import Progress

_HIDDEN = 48
_BATCH, _EPOCHS, _FEWEST_STEPS, _MOST_STEPS = 1024, 12, 120, 1500
_RATE, _DECAY = 0.01, 0.15
_FEW_LABELS = 40  # the correction is held back in proportion to this over the number of right pairs


def fit_reranker(evidence: Floats, right: Flags, seed: int, progress: Progress) -> Parameters:
    """`evidence` is pairs × inputs. One hidden layer, log loss, and Adam with decoupled weight decay."""
    random, truth = np.random.default_rng(seed), right.astype(np.float32)
    count, width = max(len(truth), 1), evidence.shape[1]
    mean = evidence.sum(axis=0, dtype=float).astype(np.float32) / count
    scale = np.sqrt(np.square(evidence - mean).sum(axis=0) / count) + np.float32(0.1)
    start = random.normal(0, width**-0.5, (width, _HIDDEN)), np.zeros(_HIDDEN), np.zeros(_HIDDEN), [0]
    weights = [np.array(values, np.float32) for values in start]
    momenta, energies = ([np.zeros_like(values) for values in weights] for _ in range(2))
    steps = int(np.clip(_EPOCHS * len(truth) // _BATCH, _FEWEST_STEPS, _MOST_STEPS)) if len(truth) else 0
    restraint = _FEW_LABELS / (truth.sum() + 1)
    for step in range(1, steps + 1):
        progress.check()
        batch = random.integers(len(truth), size=min(_BATCH, count))
        slopes = _gradients(weights, (evidence[batch] - mean) / scale, _rough_odds(evidence[batch]), truth[batch])
        rate = _RATE * (1 - step / steps) * min(1, step / 20)
        for values, momentum, energy, slope in zip(weights, momenta, energies, slopes, strict=True):
            momentum += 0.1 * (slope - momentum)
            energy += 0.01 * (slope**2 - energy)
            values -= rate * momentum / (np.sqrt(energy / (1 - 0.99**step)) + 1e-8)
        weights[0] *= 1 - rate * _DECAY
        weights[2] *= 1 - rate * restraint
    hidden, offsets, output, bias = weights
    hidden /= scale[:, None]
    return {"hidden": hidden, "offsets": offsets - mean @ hidden, "output": output, "bias": bias}


def rerank(network: Parameters, evidence: Floats) -> Floats:
    hidden = np.maximum(evidence @ network["hidden"] + network["offsets"], 0)
    return logistic(hidden @ network["output"] + network["bias"] + _rough_odds(evidence))


def _rough_odds(evidence: Floats) -> Floats:
    odds: Floats = 4 * np.log(evidence[..., 0] + np.float32(0.1)) - 2
    return odds


def _gradients(weights: list[Floats], inputs: Floats, offsets: Floats, truth: Floats) -> list[Floats]:
    hidden = np.maximum(inputs @ weights[0] + weights[1], 0)
    errors = (logistic(hidden @ weights[2] + weights[3] + offsets) - truth) / len(truth)
    back = np.outer(errors, weights[2]) * (hidden > 0)
    return [inputs.T @ back, back.sum(axis=0), hidden.T @ errors, errors.sum(keepdims=True)]
