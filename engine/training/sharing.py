"""A model for others, from which no document can be read back."""

from dataclasses import replace

import numpy as np

from engine.arrays import Flags, Integers
from engine.classifiers.redaction import Redaction
from engine.features.examples import Examples
from engine.messages import Message
from engine.progress import Progress
from engine.training.dataset import Dataset
from engine.training.learning import Learned
from engine.training.members import classifiers_of

# Below these sizes a class is treated as small. A bagging sample may draw a single document of a larger class.
_SMALL_CLASS, _SMALL_BAGGED_CLASS = 4, 10


def redaction_of(learned: Learned, dataset: Dataset) -> Redaction:
    """It is worked out at training, because the corpus may have changed by the time that the model is shared."""
    small = small_classes(learned, dataset.labels)
    rows = np.flatnonzero(small[dataset.labels])
    counts = Examples(learned.vocabulary, dataset.texts.take(rows)).counts
    return Redaction.fit(learned.vocabulary, counts, dataset.labels[rows], small)


def small_classes(learned: Learned, labels: Integers) -> Flags:
    sizes = np.bincount(labels, minlength=len(learned.classes))[: len(learned.classes)]
    return sizes < (_SMALL_BAGGED_CLASS if learned.method.bagging else _SMALL_CLASS)


def without_examples(learned: Learned, redaction: Redaction, progress: Progress) -> Learned:
    learned.method.check_shareable()
    progress.step(Message("Saving the model"))
    members = zip(classifiers_of(learned.method), learned.members, strict=True)
    redacted = [member.redacted(parameters, redaction, progress) for member, parameters in members]
    return replace(learned, vocabulary=redaction.vocabulary, members=redacted)
