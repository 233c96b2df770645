"""The one table of out-of-sample scores, from which come the metrics, the voter's weights and the sure answers."""

from itertools import count

import numpy as np

from engine.arrays import Floats, Integers, Parameters
from engine.classifiers.base import Classifier, ClosedForm, Lesson
from engine.evaluation.splits import Split, folds
from engine.features.examples import Examples
from engine.messages import Message
from engine.parallel import each
from engine.progress import Progress
from engine.training.dataset import Dataset
from engine.training.members import classifiers_of, lesson_of
from engine.training.method import Method
from engine.voters.base import OpinionsOn, Voter

DEFAULT_FOLDS = 5
_LEARNING = Message("Learning from the examples")
_TESTING = Message("Testing on documents that were set aside")


def leaves_one_out(method: Method, classifier: Classifier, fold_count: int | None) -> bool:
    """A selector has seen every label, so it must be run again inside folds."""
    return isinstance(classifier, ClosedForm) and method.select == "none" and fold_count is None


def fit_and_test(
    method: Method, dataset: Dataset, lesson: Lesson, fold_count: int | None, progress: Progress
) -> tuple[list[Parameters], list[Floats]]:
    """Each member's parameters from the whole lesson, and its evidence on each row from a model that never saw it."""
    members = classifiers_of(method)

    def fit(member: Classifier) -> tuple[Parameters, Floats | None]:
        if isinstance(member, ClosedForm) and leaves_one_out(method, member, fold_count):
            left_out = member.leave_one_out(lesson, progress)
            return left_out.parameters(), member.evidence(left_out.scores())
        return member.fit(lesson, progress), None

    progress.step(_LEARNING)
    fitted = each(fit, members, dataset.cells)
    untested = [member for member, (_, opinion) in zip(members, fitted, strict=True) if opinion is None]
    tested = iter(_in_folds(method, untested, dataset, fold_count or DEFAULT_FOLDS, progress) if untested else ())
    return [it for it, _ in fitted], [next(tested) if opinion is None else opinion for _, opinion in fitted]


def _in_folds(
    method: Method, members: list[Classifier], dataset: Dataset, fold_count: int, progress: Progress
) -> list[Floats]:
    opinions: list[Floats] = [np.empty((len(dataset), len(dataset.classes)), np.float32) for _ in members]
    splits, done, quiet = folds(dataset.labels, fold_count, method.seed), count(1), progress.quiet()

    def test(split: Split) -> None:
        progress.check()
        learned, tested = split
        lesson = lesson_of(method, dataset.take(learned))
        examples = Examples(lesson.examples.vocabulary, dataset.texts.take(tested))
        for member, opinion in zip(members, opinions, strict=True):
            opinion[tested] = member.evidence(member.scores(member.fit(lesson, quiet), examples, quiet))
            progress.step(_TESTING, next(done), len(splits) * len(members))

    progress.step(_TESTING, 0, len(splits) * len(members))
    each(test, splits, dataset.cells)
    return opinions


class CrossVoter:
    """Gives each row its probabilities from a voter that was fitted on other rows."""

    def __init__(self, voter: Voter, opinions_on: OpinionsOn, labels: Integers, progress: Progress) -> None:
        self._voter, self._opinions_on, self._parameters = voter, opinions_on, []
        self._folds = np.empty(len(labels), np.intp)
        splits = folds(labels, DEFAULT_FOLDS if len(labels) < 1000 else 2, voter.method.seed)
        for fold, (learned, tested) in enumerate(splits):
            progress.check()
            self._folds[tested] = fold
            self._parameters.append(voter.fit(opinions_on(learned), labels[learned]))

    def vote(self, rows: Integers) -> Floats:
        order = np.argsort(self._folds[rows], kind="stable")
        parts = ((rows[self._folds[rows] == fold], it) for fold, it in enumerate(self._parameters))
        voted = np.concatenate([self._voter.vote(it, self._opinions_on(part)) for part, it in parts if len(part)])
        return voted[np.argsort(order)]
