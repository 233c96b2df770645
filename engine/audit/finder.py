"""The odds that each label is wrong, kept current as decisions are made.

Between fits the blend's weights, the filing chances and the undecided documents' targets stay fixed, so that a decision
costs one column of a matrix inverse and the result is exact for them.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import ROWS_AT_ONCE, Flags, Floats, Integers, blocks, by_blocks, one_hot
from engine.audit.correction import Correction
from engine.audit.noise import UNKNOWN, Filed, Noise, fit_noise, posterior
from engine.classifiers.base import ClosedForm, LeftOut
from engine.classifiers.least_squares import LeftOutOfRegression
from engine.evaluation.calibration import logistic
from engine.evaluation.metrics import Metrics, measure
from engine.features.matrices import Features
from engine.messages import Message
from engine.parallel import each
from engine.progress import Progress
from engine.training.dataset import Dataset, representatives
from engine.training.members import classifiers_of, training_set_of
from engine.training.method import Method
from engine.training.out_of_sample import CrossVoter
from engine.voters.base import MemberScores, MemberScoresOn

_MEMBERS = ("ridge", "tfidf-nb", "centroid")  # ridge first: its scores are used twice, and it explains
FLAG_FROM = 0.35  # reading a document is cheap beside leaving an error, so this is under a half
_ODDS_IF_ALONE = -2.5  # nothing can vouch for the only example of a class, so its text proves nothing
_COMPARING = Message("Comparing each document with the others")


@dataclass(frozen=True)
class Findings:
    """For each document."""

    odds: Floats  # the log odds that its label is wrong; -inf once confirmed
    suggested: Integers  # the likeliest other class

    @property
    def p_wrong(self) -> Floats:
        return logistic(self.odds)


class Finder:
    def __init__(self, dataset: Dataset, given: Integers, confirmed: Flags, semantic: bool, progress: Progress) -> None:
        """`given` and `confirmed` are for each of the labelled documents."""
        self.method = Method(_MEMBERS, semantic=semantic)
        self.classes = dataset.classes
        self.rows = dataset.rows
        self.filed = Filed(dataset.document_labels.copy(), given.copy(), confirmed.copy())
        progress.step(_COMPARING, 0, 4)
        self.train = training_set_of(self.method, dataset)
        self._members = [it for it in classifiers_of(self.method) if isinstance(it, ClosedForm)]
        self.left_out = each(lambda member: member.leave_one_out(self.train, progress), self._members, dataset.cells)
        self._by_row = by_row = self.filed.take(representatives(self.rows, self.filed.labels, confirmed))

        progress.step(_COMPARING, 2, 4)
        self._voter = CrossVoter(self.method, self._member_scores, by_row.labels, progress)
        likeness = self._likeness()
        first = fit_noise(self._signs_of(self.left_out), by_row, likeness, progress)
        self._first = self._true_class_chances(first, self.left_out).astype(np.float16), first.filing

        # A second look, in which the regressions learn from what the labels probably should have been.
        progress.step(_COMPARING, 3, 4)
        self.second = [
            it.with_targets(posterior(*self._first, by_row), progress) if isinstance(it, LeftOutOfRegression) else it
            for it in self.left_out
        ]
        self._noise = fit_noise(self._signs_of(self.second), by_row, likeness, progress)
        self._assumed = self._assume()

    def decide(self, document: int, label: int, confirmed: bool) -> None:
        filed, by_row, row = self.filed, self._by_row, int(self.rows[document])
        filed.labels[document], filed.confirmed[document] = label, confirmed
        if not confirmed:
            filed.given[document] = label
        copies = filed.take(np.flatnonzero(self.rows == row))
        speaker = copies.take(representatives(np.zeros_like(copies.labels), copies.labels, copies.confirmed))
        if speaker.labels[0] != by_row.labels[row]:
            for scores in self.left_out:
                scores.relabel(row, int(speaker.labels[0]))
        by_row.labels[row], by_row.confirmed[row] = speaker.labels[0], speaker.confirmed[0]
        target = posterior(self._first[0][[row]], self._first[1], speaker)[0]
        for scores in self.second:
            if isinstance(scores, LeftOutOfRegression):
                scores.retarget(row, target)
        for outdated in ("_probabilities", "_correction"):
            vars(self).pop(outdated, None)

    def answers(self) -> Integers:
        """The class that each document is given out of sample."""
        return by_blocks(lambda rows: self._voter.vote(rows).argmax(axis=1), self.rows)

    def metrics(self) -> Metrics:
        return measure(self.filed.labels, self.answers(), self.classes)

    def findings(self) -> Findings:
        filed = self.filed
        odds, suggested = self._odds(np.arange(len(self.rows)), filed.labels)
        odds = self._corrected(odds, filed.labels)
        odds[filed.confirmed] = -np.inf
        return Findings(odds, suggested)

    def ranking(self, document: int) -> Floats:
        """One document's probabilities, by its text and its label, as if it were not yet confirmed."""
        label = self.filed.labels[[document]]
        chances: Floats = self._joint(np.array([document]), label)[0].astype(float)
        chances[label] = 0
        wrong = logistic(self._corrected(self._odds(np.array([document]), label)[0], label))
        chances *= wrong / chances.sum()
        chances[label] = 1 - wrong
        return chances

    def judge(self, document: Features, progress: Progress) -> tuple[Floats, list[Floats]]:
        """For a document that is no example: its probabilities, and each member's scores."""
        members = zip(self._members, self.second, strict=True)
        scores = [member.scores(it.parameters(), document, progress) for member, it in members]
        return self._noise.probabilities(self._signs(scores))[0], [it[0] for it in scores]

    def _member_scores(self, rows: Integers) -> MemberScores:
        """From the labels as they stand."""
        return [member.evidence(it.scores(rows)) for member, it in zip(self._members, self.left_out, strict=True)]

    def _signs_of(self, left_out: list[LeftOut]) -> MemberScoresOn:
        return lambda rows: self._signs([it.scores(rows) for it in left_out])

    def _true_class_chances(self, noise: Noise, left_out: list[LeftOut]) -> Floats:
        signs_on = self._signs_of(left_out)
        return by_blocks(lambda rows: noise.probabilities(signs_on(rows)), np.arange(len(self._by_row.labels)))

    def _signs(self, scores: list[Floats]) -> MemberScores:
        """The members' evidence. Ridge's raw scores go in too, since the rate of errors hangs on the blend's shape."""
        return [*(member.evidence(it) for member, it in zip(self._members, scores, strict=True)), scores[0]]

    @cached_property
    def _probabilities(self) -> Floats:
        return self._true_class_chances(self._noise, self.second)

    def _joint(self, documents: Integers, labels: Integers) -> Floats:
        joint: Floats = (self._probabilities[self.rows[documents]] + np.float32(1e-20)) * self._noise.filing.T[labels]
        return joint

    def _odds(self, documents: Integers, labels: Integers) -> tuple[Floats, Integers]:
        """Before the correction, and with the likeliest other classes."""
        odds, others = np.empty(len(documents)), np.empty(len(documents), np.intp)
        for part in blocks(len(documents), ROWS_AT_ONCE):
            joint = self._joint(documents[part], labels[part])
            own = np.arange(len(joint)), labels[part]
            right, joint[own] = joint[own].astype(float), 0
            odds[part], others[part] = np.log(joint.sum(axis=1) / right), joint.argmax(axis=1)
        return odds, others

    def _corrected(self, odds: Floats, labels: Integers) -> Floats:
        corrected = self._correction.apply(odds)
        return np.where(self._alone(labels), np.minimum(corrected, _ODDS_IF_ALONE), corrected)

    def _alone(self, labels: Integers) -> Flags:
        return np.bincount(self._by_row.labels, minlength=len(self.classes))[labels] <= 1

    def _assume(self) -> Correction:
        documents = np.flatnonzero((self.filed.given != UNKNOWN) & ~self._alone(self.filed.given))
        given, rows = self.filed.given[documents], self.rows[documents]
        odds, _ = self._odds(documents, given)
        margins = self._probabilities.max(axis=1)[rows] - self._probabilities[rows, given]
        return Correction.assumed(odds, margins)

    @cached_property
    def _correction(self) -> Correction:
        decided = np.flatnonzero(self.filed.confirmed & (self.filed.given != UNKNOWN))
        given = self.filed.given[decided]
        return self._assumed.after(self._odds(decided, given)[0], given != self.filed.labels[decided])

    def _likeness(self) -> Floats:
        totals = one_hot(self.train.labels, len(self.classes)).T.tocsr() @ self.train.features.tfidf
        products = (totals @ totals.T).toarray()
        cosines: Floats = products / np.sqrt(np.outer(products.diagonal(), products.diagonal()) + 1e-9)
        return cosines
