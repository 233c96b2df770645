"""The workspace's part that finds doubtful labels and explains them. Decisions are made through the corpus."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Floats, Integers, top
from engine.audit.analysis import Analysis
from engine.audit.evidence import Evidence, Neighbour, Opinion, marks_for
from engine.audit.finder import FLAG_FROM
from engine.audit.similarity import Similarity
from engine.classifiers.least_squares import LeftOutOfRegression
from engine.classifiers.ridge import contributions
from engine.contents.contents import Contents
from engine.corpus.corpus import Corpus
from engine.errors import NotEnoughExamples
from engine.evaluation.metrics import Metrics
from engine.features import meaning
from engine.features.matrices import Features
from engine.progress import SILENT, Progress
from engine.training.dataset import counts_of
from engine.training.model import suggestions
from engine.training.training import chosen_method

_RANKED, _SIMILAR = 9, 5
_REFIT_AFTER = 20  # decisions


@dataclass(frozen=True, slots=True)
class Suspect:
    key: int
    label: str
    suggested: str
    p_wrong: float
    flagged: bool


@dataclass(frozen=True)
class Queue:
    suspects: tuple[Suspect, ...]  # undecided and within the filter, likeliest error first
    flagged: int  # in the whole corpus, as are the fields below
    remaining_errors: float  # expected
    pairs: dict[tuple[str, str], int]  # flagged documents by (present, suggested) class
    metrics: Metrics  # of the finder's classifiers, out of sample, against the labels as they stand
    wants_refit: bool  # `refit` would improve on this


class Review:
    def __init__(self, corpus: Corpus, contents: Contents) -> None:
        self._corpus, self._contents = corpus, contents
        self._analysis: Analysis | None = None
        self.similarity = Similarity(corpus, contents)
        self.semantic: bool | None = None  # None follows the corpus's method

    def suspects(self, progress: Progress = SILENT) -> list[Suspect]:
        """Every example, likeliest error first."""
        analysis = self.analysis(progress)
        return _suspects(analysis, top(analysis.findings().odds, len(analysis.keys)))

    def queue(
        self, classes: Collection[str] = (), limit: int = 200, quick: bool = False, progress: Progress = SILENT
    ) -> Queue:
        """One class keeps the documents filed in or suggested for it; two keep those between the two.

        Relabels, keeps and their undos are absorbed at once. Other changes need a new fit. With `quick` the queue does
        not wait for it, but leaves the changed documents out and asks for a `refit`.
        """
        analysis = self.analysis(progress, quick)
        finder, found = analysis.finder, analysis.findings()
        labels, p_wrong = finder.filed.labels, found.p_wrong
        open_ = analysis.current & ~finder.filed.confirmed
        flagged = np.flatnonzero(open_ & (p_wrong >= FLAG_FROM))
        chosen = np.array([label in classes for label in finder.classes])
        within = np.flatnonzero(open_ & (chosen[labels].astype(int) + chosen[found.suggested] >= min(len(classes), 2)))
        pairs = Counter(zip(labels[flagged].tolist(), found.suggested[flagged].tolist(), strict=True))
        return Queue(
            tuple(_suspects(analysis, within[top(found.odds[within], limit)])),
            len(flagged),
            float(p_wrong[open_].sum()),
            {(finder.classes[own], finder.classes[other]): count for (own, other), count in pairs.most_common()},
            finder.metrics(),
            not analysis.exact or analysis.updates >= _REFIT_AFTER,
        )

    def refit(self, progress: Progress = SILENT) -> None:
        """Fit everything anew. If it is cancelled, the old analysis stays."""
        self._analysis = Analysis(self._corpus, self._contents, self._wants_meaning(), progress)

    def analysis(self, progress: Progress = SILENT, quick: bool = False) -> Analysis:
        if (old := self._analysis) and not old.superseded:
            old.follow(progress)
            if quick or (old.exact and old.finder.method.semantic == self._wants_meaning()):
                return old
        old = self._analysis = None  # so that two are not in memory at once
        self.refit(progress)
        assert self._analysis
        return self._analysis

    def similar(self, key: int, count: int = _SIMILAR, progress: Progress = SILENT) -> list[Neighbour]:
        return self.similarity.nearest(key, count, progress)

    def evidence(self, key: int, progress: Progress = SILENT, *, between: Sequence[str] = ()) -> Evidence:
        """For any document, by a model that has not learned from it. Without a model, only text and neighbours.

        `between` names two other classes to mark the words for. It holds if the model knows both.
        """
        document, text = self._corpus.document(key), self._contents.reading(key, progress).text
        evidence = Evidence(key, text, similar=tuple(self.similar(key, _SIMILAR, progress)))
        try:
            analysis = self.analysis(progress, quick=True)
        except NotEnoughExamples:
            return evidence
        finder, place = analysis.finder, analysis.places.get(key)
        learned = finder.train.features
        examples = Features(learned.vocabulary, counts_of([document], self._contents, finder.method.semantic, progress))
        chances: Floats
        if place is None:
            row, (chances, opinions) = None, finder.judge(examples, progress)
            sides = top(chances, 2).tolist()
        else:
            row, chances = int(finder.rows[place]), finder.ranking(place)
            opinions = [scores.scores(np.array([row]))[0] for scores in finder.left_out]
            sides = [int(finder.filed.labels[place]), int(analysis.findings().suggested[place])]
        if len(known := [finder.classes.index(label) for label in between if label in finder.classes]) == 2:
            sides = known
        ridge = finder.second[0]
        assert isinstance(ridge, LeftOutOfRegression)
        added = contributions(examples, learned, ridge.duals(sides, without=row))
        names = finder.classes[sides[0]], finder.classes[sides[1]]
        leanings = {word: float(first - second) for word, (first, second) in added.items()}
        members = zip(finder.method.members, opinions, strict=True)
        return replace(
            evidence,
            ranked=suggestions(finder.classes, chances, _RANKED),
            sides=names,
            marks=marks_for(text, leanings, names, self._contents.text_settings),
            opinions=tuple(Opinion(member, finder.classes[scores.argmax()]) for member, scores in members),
        )

    def _wants_meaning(self) -> bool:
        return chosen_method(self._corpus).semantic and meaning.available() if self.semantic is None else self.semantic


def _suspects(analysis: Analysis, places: Integers) -> list[Suspect]:
    found, classes = analysis.findings(), analysis.finder.classes
    columns = (analysis.keys, analysis.finder.filed.labels, found.suggested, found.p_wrong)
    return [
        Suspect(key, classes[label], classes[suggested], p_wrong, p_wrong >= FLAG_FROM)
        for key, label, suggested, p_wrong in zip(*(column[places].tolist() for column in columns), strict=True)
    ]
