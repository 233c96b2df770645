"""Learning a method from a dataset. Nothing here knows of files."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Integers, Parameters, by_blocks
from engine.evaluation.confidence import Confidence
from engine.evaluation.familiarity import Familiarity
from engine.evaluation.out_of_sample import CrossVoter, fit_and_test
from engine.features.examples import Examples, Texts
from engine.features.vocabulary import Vocabulary
from engine.progress import SILENT, Progress
from engine.training.dataset import Dataset
from engine.training.members import classifiers_of, lesson_of, voter_of
from engine.training.method import Method
from engine.voters.base import Opinions


@dataclass(frozen=True, eq=False)
class Answers:
    """Places in the classes, for each row."""

    final: Integers
    members: list[Integers]

    @classmethod
    def of(cls, probabilities: Floats, opinions: Opinions) -> "Answers":
        return cls(probabilities.argmax(axis=1), [opinion.argmax(axis=1) for opinion in opinions])

    def take(self, rows: Integers) -> "Answers":
        return Answers(self.final[rows], [answers[rows] for answers in self.members])


@dataclass(frozen=True, eq=False)
class Learned:
    method: Method
    classes: list[str]
    vocabulary: Vocabulary
    members: list[Parameters]
    voter: Parameters
    confidence: Confidence
    familiarity: Familiarity

    def opinions(self, texts: Texts, progress: Progress = SILENT) -> Opinions:
        return _opinions(self.method, self.members, Examples(self.vocabulary, texts), progress)

    def vote(self, opinions: Opinions) -> Floats:
        return self.confidence.calibrate(voter_of(self.method).vote(self.voter, opinions))

    def probabilities(self, texts: Texts, progress: Progress = SILENT) -> Floats:
        return self.vote(self.opinions(texts, progress))


def learn(
    method: Method, dataset: Dataset, progress: Progress = SILENT, fold_count: int | None = None
) -> tuple[Learned, Answers]:
    """The model, and out-of-sample answers for the dataset: by leave-one-out where possible, unless folds are given."""
    method.check()
    lesson, voter = lesson_of(method, dataset), voter_of(method)
    members, opinions = fit_and_test(method, dataset, lesson, fold_count, progress)
    cross_voter = CrossVoter(voter, lambda rows: [it[rows] for it in opinions], dataset.labels, progress)
    probabilities = by_blocks(cross_voter.vote, np.arange(len(dataset)))
    answers = Answers.of(probabilities, opinions)
    confidence = Confidence.fit(probabilities, answers.final == dataset.labels)
    fitted = (members, voter.fit(opinions, dataset.labels), confidence, Familiarity.fit(dataset.texts))
    return Learned(method, dataset.classes, lesson.examples.vocabulary, *fitted), answers


def examiner(method: Method, dataset: Dataset, progress: Progress = SILENT) -> Callable[[Texts], Answers]:
    """Learns to answer as `learn` does. A lone classifier needs no out-of-sample scores for that, and makes none."""
    method.check()
    lesson, members, voter = lesson_of(method, dataset), classifiers_of(method), voter_of(method)
    if method.voter == "none":
        fitted, weights = [members[0].fit(lesson, progress)], None
    else:
        fitted, opinions = fit_and_test(method, dataset, lesson, None, progress)
        weights = voter.fit(opinions, dataset.labels)
    vocabulary = lesson.examples.vocabulary

    def answer(texts: Texts) -> Answers:
        opinions = _opinions(method, fitted, Examples(vocabulary, texts), progress)
        return Answers.of(opinions[0] if weights is None else voter.vote(weights, opinions), opinions)

    return answer


def _opinions(method: Method, fitted: list[Parameters], examples: Examples, progress: Progress) -> Opinions:
    members = zip(classifiers_of(method), fitted, strict=True)
    return [member.evidence(member.scores(parameters, examples, progress)) for member, parameters in members]
