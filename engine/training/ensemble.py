"""A method's classifiers and voter, fitted to a dataset. Nothing here knows of files."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Flags, Floats, Integers, Parameters, by_blocks
from engine.classifiers.base import Incremental, TrainingSet
from engine.classifiers.redaction import Redaction
from engine.evaluation.calibration import Calibration
from engine.evaluation.familiarity import Familiarity
from engine.features.counts import Counts
from engine.features.matrices import Features
from engine.features.vocabulary import Vocabulary
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.training.dataset import Dataset
from engine.training.evaluation import Answers
from engine.training.members import classifiers_of, training_set_of, voter_of
from engine.training.method import Method
from engine.training.out_of_sample import CrossVoter, fit_and_test
from engine.voters.base import MemberScores

# Below these sizes a class counts as small for redaction. A bagging sample may draw one document of a larger class.
_SMALL_CLASS, _SMALL_BAGGED_CLASS = 4, 10


@dataclass(frozen=True, eq=False)
class Ensemble:
    method: Method
    classes: list[str]
    vocabulary: Vocabulary
    members: list[Parameters]
    voter: Parameters
    calibration: Calibration
    familiarity: Familiarity
    # Made at training, since the corpus may have changed by the time of sharing. None once it has been applied.
    redaction: Redaction | None

    def member_scores(self, counts: Counts, progress: Progress = SILENT) -> MemberScores:
        return _member_scores(self.method, self.members, Features(self.vocabulary, counts), progress)

    def vote(self, member_scores: MemberScores) -> Floats:
        return self.calibration.calibrate(voter_of(self.method).vote(self.voter, member_scores))

    def probabilities(self, counts: Counts, progress: Progress = SILENT) -> Floats:
        return self.vote(self.member_scores(counts, progress))

    def without_examples(self, progress: Progress) -> "Ensemble":
        """Return a version from which no document can be read back, or raise NeedsExamples."""
        self.method.check_shareable()
        if self.redaction is None:
            return self
        progress.step(Message("Saving the model"))
        members = zip(classifiers_of(self.method), self.members, strict=True)
        redacted = [member.redacted(parameters, self.redaction, progress) for member, parameters in members]
        return replace(self, vocabulary=self.redaction.vocabulary, members=redacted, redaction=None)

    def updated(self, newcomers: Dataset, progress: Progress = SILENT) -> "Ensemble":
        """Take in examples of known classes by an incremental method. Vocabulary, voter and calibration stay."""
        places = {label: place for place, label in enumerate(self.classes)}
        labels = np.array([places[newcomers.classes[label]] for label in newcomers.labels], np.intp)
        train, members = TrainingSet(Features(self.vocabulary, newcomers.counts), labels, len(places)), []
        for member, parameters in zip(classifiers_of(self.method), self.members, strict=True):
            assert isinstance(member, Incremental)
            members.append(member.update(parameters, train, progress))
        return replace(self, members=members)


def fit_ensemble(
    method: Method, dataset: Dataset, progress: Progress = SILENT, fold_count: int | None = None
) -> tuple[Ensemble, Answers]:
    """Also return out-of-sample answers for the dataset: by leave-one-out where possible, unless folds are given."""
    method.check()
    preparing, fitting, voting = progress.split(1, 7, 2)
    preparing.step(Message("Weighing the words"))
    train, voter = training_set_of(method, dataset), voter_of(method)
    members, member_scores = fit_and_test(method, dataset, train, fold_count, fitting)
    voting.step(Message("Working out how sure each answer is"))
    cross_voter = CrossVoter(method, lambda rows: [scores[rows] for scores in member_scores], dataset.labels, progress)
    probabilities = by_blocks(cross_voter.vote, np.arange(len(dataset)))
    answers = Answers.of(probabilities, member_scores)
    ensemble = Ensemble(
        method,
        dataset.classes,
        train.features.vocabulary,
        members,
        voter.fit(member_scores, dataset.labels),
        Calibration.fit(probabilities, answers.final == dataset.labels),
        Familiarity.fit(dataset.counts),
        Redaction.fit(train.features, dataset.labels, small_classes(method, dataset.labels, train.class_count)),
    )
    return ensemble, answers


def fit_predictor(method: Method, dataset: Dataset, progress: Progress = SILENT) -> Callable[[Counts], Answers]:
    """Fit the method, and return a function that classifies other documents. It skips the work of calibrating."""
    method.check()
    train, members, voter = training_set_of(method, dataset), classifiers_of(method), voter_of(method)
    if method.voter == "none":
        fitted, weights = [members[0].fit(train, progress)], None
    else:
        fitted, member_scores = fit_and_test(method, dataset, train, None, progress)
        weights = voter.fit(member_scores, dataset.labels)
    vocabulary = train.features.vocabulary

    def predict(counts: Counts) -> Answers:
        scores = _member_scores(method, fitted, Features(vocabulary, counts), progress)
        return Answers.of(scores[0] if weights is None else voter.vote(weights, scores), scores)

    return predict


def small_classes(method: Method, labels: Integers, class_count: int) -> Flags:
    sizes = np.bincount(labels, minlength=class_count)[:class_count]
    return sizes < (_SMALL_BAGGED_CLASS if method.bagging else _SMALL_CLASS)


def _member_scores(method: Method, fitted: list[Parameters], features: Features, progress: Progress) -> MemberScores:
    members = zip(classifiers_of(method), fitted, strict=True)
    return [member.evidence(member.scores(parameters, features, progress)) for member, parameters in members]
