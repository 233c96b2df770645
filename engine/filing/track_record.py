"""How sure answers fare in use, and the higher threshold that is needed when they break the promise."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from engine.filing.batch_file import BatchFile
from engine.filing.rows import TrackRecord
from engine.messages import Message
from engine.training.model import Model
from engine.training.prediction import Prediction, Suggestion

if TYPE_CHECKING:
    from engine.filing.filing import Filing

_SIGNIFICANCE = 0.05
_FEWEST_OVERTURNED = 3
_NEVER = 2.0  # a threshold that no probability reaches
_OVERTURNED = Message("Answers as likely as this one have been overturned too often.")


class Verdict(NamedTuple):
    """What became of one answer that the model was sure of."""

    probability: float
    read: bool  # a person decided on it alone, and not on many at once
    overturned: bool


def keep_score(file: BatchFile, filing: "Filing | None", model: Model, waiting: Iterable[Prediction]) -> TrackRecord:
    """Judge the answers that were decided on under the model's promise. `waiting` are those of the undecided rows."""
    verdicts, taxonomy = [], filing.corpus.taxonomy if filing else model.taxonomy
    for key, answer in file.answers.items():
        chosen = choice.label if (choice := file.choices.get(key)) else answer.chosen
        labels = filing.present_classes(answer) if filing else [chosen] if chosen else []
        if labels and answer.promise == model.promise:
            kept = (taxonomy.is_within(one, answer.label) or taxonomy.is_within(answer.label, one) for one in labels)
            verdicts.append(Verdict(answer.probability, answer.read, not any(kept)))
    if any(verdict.overturned for verdict in verdicts):
        verdicts += [Verdict(sure.probability, False, False) for sure in filter(None, map(sure_answer, waiting))]
    record = track_record(verdicts, model.promise)
    file.save_threshold(model.promise, record.threshold)
    return record


def track_record(verdicts: Sequence[Verdict], promise: float) -> TrackRecord:
    """Judge the promise by the answers that were read, and else by all of them with the unread ones taken as right.

    A person who mostly overturns is picking out the errors, so those decisions are no sample of the answers.
    """
    read = [verdict for verdict in verdicts if verdict.read]
    is_sample = bool(read) and 2 * sum(verdict.overturned for verdict in read) <= len(read)
    records = [_judge(sample, promise) for sample in ([read, verdicts] if is_sample else [verdicts])]
    return max(records, key=lambda record: record.threshold)


def _judge(verdicts: Sequence[Verdict], promise: float) -> TrackRecord:
    from scipy.special import bdtr

    count, overturned = len(verdicts), sum(verdict.overturned for verdict in verdicts)
    if overturned < _FEWEST_OVERTURNED or bdtr(count - overturned, count, promise) >= _SIGNIFICANCE:
        return TrackRecord(count, overturned)
    # Among equal probabilities the overturned come first, since no threshold can part them from the others.
    ranked = sorted(verdicts, key=lambda verdict: (-verdict.probability, not verdict.overturned))
    probabilities = np.array([verdict.probability for verdict in ranked])
    right = np.cumsum([not verdict.overturned for verdict in ranked]) / np.arange(1, count + 1)
    can_cut = np.diff(probabilities, append=-1) < 0
    threshold = probabilities[(right >= promise) & can_cut].min(initial=_NEVER)
    return TrackRecord(count, overturned, float(threshold))


def sure_answer(prediction: Prediction) -> Suggestion | None:
    """Return what the promise covers: the first suggestion, or else a broader class."""
    return prediction.suggestions[0] if prediction.sure else prediction.broader


def with_threshold(prediction: Prediction, threshold: float) -> Prediction:
    """Return the prediction, sure only of what reaches the threshold."""
    if not threshold or (answer := sure_answer(prediction)) is None or answer.probability >= threshold:
        return prediction
    broader = next((level for level in reversed(prediction.levels) if level.probability >= threshold), None)
    return replace(prediction, sure=False, reason=prediction.reason or _OVERTURNED, broader=broader)
