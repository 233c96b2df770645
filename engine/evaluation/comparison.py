"""The workspace's part that tries several methods on the same documents. The kept model stays as it is."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from engine.arrays import column_counts
from engine.contents.arrivals import read_arrivals
from engine.contents.contents import Contents
from engine.corpus.corpus import Corpus
from engine.errors import InvalidInput, NotEnoughExamples
from engine.evaluation.contenders import Contender, distinct
from engine.evaluation.evaluation import Evaluation
from engine.evaluation.standings import Difference, Standings, Trial
from engine.evaluation.telling import telling_words
from engine.evaluation.trials import FolderTest, within
from engine.evaluation.validation import CROSS, Kind, Validation
from engine.messages import Message
from engine.progress import SILENT, Progress, Step
from engine.training.dataset import Labelled, gather
from engine.training.learning import examiner
from engine.training.members import classifiers_of
from engine.training.method import Method

_FEATURE_COUNTS = (3, 10, 30, 100, 300, 1000, 3000, 10_000)
_CURVE_POINTS = 5
_Test = Callable[[Method, Progress], Evaluation]


class Comparison:
    def __init__(self, corpus: Corpus, contents: Contents) -> None:
        self._corpus, self._contents = corpus, contents

    def compare(
        self, contenders: Sequence[Contender], validation: Validation = CROSS, progress: Progress = SILENT
    ) -> Standings:
        """Not every method can leave one out, so by default all are tested in the same folds."""
        return self._run(contenders, self._labelled(contenders, progress), validation, progress)

    def curve(
        self,
        contenders: Sequence[Contender],
        counts: Sequence[int] = (),
        validation: Validation = CROSS,
        progress: Progress = SILENT,
    ) -> Standings:
        """Each method with each number of features; by default, with five that suit the corpus."""
        labelled = self._labelled(contenders, progress)
        term_count = np.count_nonzero(column_counts(labelled.dataset.texts.counts.matrix))
        counts = counts or [count for count in _FEATURE_COUNTS if count < term_count][-_CURVE_POINTS:] or [1]
        points = [Contender(it.title, replace(it.method, features=n)) for it in contenders for n in sorted(counts)]
        return self._run(points, labelled, validation, progress)

    def telling_words(self, progress: Progress = SILENT) -> dict[str, list[str]]:
        """For each class, from the examples as they are now."""
        try:
            return telling_words(self._labelled((), progress), self._contents, progress)
        except NotEnoughExamples:  # a model's results outlive its examples
            return {}

    def _labelled(self, contenders: Sequence[Contender], progress: Progress) -> Labelled:
        return gather(self._corpus.documents(), self._contents, any(it.method.semantic for it in contenders), progress)

    def _run(
        self, contenders: Sequence[Contender], labelled: Labelled, validation: Validation, progress: Progress
    ) -> Standings:
        if not contenders:
            raise InvalidInput(Message("Choose the methods to compare."))
        validation = replace(validation, kind=Kind.FOLDS) if validation.kind is Kind.CROSS else validation
        validation.check()
        seed = contenders[0].method.seed  # it decides the splits
        contenders = distinct(Contender(it.title, replace(it.method, seed=seed)) for it in contenders)
        for contender in contenders:
            contender.method.check()
            classifiers_of(contender.method)  # so that importing them is not timed
        test, trials, rights = self._tester(labelled, validation, progress), [], []
        for number, contender in enumerate(contenders, 1):
            inner = _progress_of(contender, number, len(contenders), progress)
            inner.step(Message("Learning from the examples"))
            start = time.perf_counter()
            with progress.apart():
                found = test(contender.method, inner)
            seconds = time.perf_counter() - start
            trials.append(Trial(contender.title, contender.method, found.metrics, found.member_metrics, seconds))
            rights.append((found.truth == found.answers.final)[_independent(found, labelled)])
        best = int(np.argmax([trial.metrics.accuracy for trial in trials]))
        for place, trial in enumerate(trials):
            if place != best:
                difference = Difference.between(rights[place], rights[best], len(trials) - 1)
                trials[place] = replace(trial, difference=difference)
        return Standings(validation, trials)

    def _tester(self, labelled: Labelled, validation: Validation, progress: Progress) -> _Test:
        contents = self._contents
        if validation.kind is not Kind.TEST_FOLDER:
            return lambda method, inner: within(method, labelled, validation, inner)
        assert validation.folder
        options = contents.read_options
        arrivals = read_arrivals([validation.folder], contents.text_settings, progress, whole=True, options=options)
        test = FolderTest(validation, arrivals, self._corpus)
        return lambda method, inner: test.run(method, labelled, examiner(method, labelled.dataset, inner), inner)


def _progress_of(contender: Contender, number: int, count: int, progress: Progress) -> Progress:
    """A method's own steps, under its name and its place in the line."""

    def report(step: Step) -> None:
        phase = Message(
            "{method} ({number} of {count}): {phase}",
            method=contender.title,
            number=number,
            count=count,
            phase=step.phase,
        )
        progress.report(replace(step, phase=phase))

    return replace(progress, report=report)


def _independent(evaluation: Evaluation, labelled: Labelled) -> list[int]:
    """The places of one document from each group of copies, which all get the same answer."""
    if evaluation.paths:
        return list(range(len(evaluation.keys)))
    rows = {document.key: row for document, row in zip(labelled.documents, labelled.rows.tolist(), strict=True)}
    return list({rows[key]: place for place, key in enumerate(evaluation.keys.tolist())}.values())
