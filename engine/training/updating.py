"""Taking new examples into a model without learning the old ones again."""

from dataclasses import replace

import numpy as np

from engine.classifiers.base import Incremental, Lesson
from engine.features.examples import Examples
from engine.progress import SILENT, Progress
from engine.training.dataset import Dataset
from engine.training.learning import Learned
from engine.training.members import classifiers_of
from engine.training.method import Method


def is_incremental(method: Method) -> bool:
    return all(isinstance(member, Incremental) for member in classifiers_of(method))


def updated(learned: Learned, newcomers: Dataset, progress: Progress = SILENT) -> Learned:
    """The method must be incremental, and know the newcomers' classes. Vocabulary, voter and calibration stay."""
    places = {label: place for place, label in enumerate(learned.classes)}
    labels = np.array([places[newcomers.classes[label]] for label in newcomers.labels], np.intp)
    lesson, members = Lesson(Examples(learned.vocabulary, newcomers.texts), labels, len(places)), []
    for member, parameters in zip(classifiers_of(learned.method), learned.members, strict=True):
        assert isinstance(member, Incremental)
        members.append(member.update(parameters, lesson, progress))
    return replace(learned, members=members)
