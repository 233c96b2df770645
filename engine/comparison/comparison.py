"""The workspace's part that tries several methods on the same documents. The kept model stays as it is."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from engine.arrays import column_counts
from engine.comparison.candidates import Candidate, distinct
from engine.comparison.results import ComparisonResult, Difference, MethodResult
from engine.contents.arrivals import read_arrivals
from engine.contents.contents import Contents
from engine.corpus.corpus import Corpus
from engine.errors import InvalidInput
from engine.evaluation.validation import CROSS, Kind, Validation
from engine.messages import Message
from engine.progress import SILENT, Progress, Step
from engine.training.dataset import Dataset, gather, is_example
from engine.training.ensemble import fit_predictor
from engine.training.evaluation import Evaluation
from engine.training.members import classifiers_of
from engine.training.method import Method
from engine.training.testing import evaluate_on_folder, evaluate_within

_FEATURE_COUNTS = (3, 10, 30, 100, 300, 1000, 3000, 10_000)
_CURVE_POINTS = 5
_Test = Callable[[Method, Progress], Evaluation]


class Comparison:
    def __init__(self, corpus: Corpus, contents: Contents) -> None:
        self._corpus, self._contents = corpus, contents
        self._latest: dict[str, tuple[ComparisonResult, int]] = {}  # each with the fingerprint of its examples

    def compare(
        self, candidates: Sequence[Candidate], validation: Validation = CROSS, progress: Progress = SILENT
    ) -> ComparisonResult:
        """Test the candidates on the same splits. Not every method can leave one out, so the default is folds."""
        dataset = self._dataset(candidates, progress)
        return self._remember("methods", self._run(candidates, dataset, validation, progress))

    def curve(
        self,
        candidates: Sequence[Candidate],
        counts: Sequence[int] = (),
        validation: Validation = CROSS,
        progress: Progress = SILENT,
    ) -> ComparisonResult:
        """Test each candidate with each number of features; by default, with five that suit the corpus."""
        dataset = self._dataset(candidates, progress)
        term_count = np.count_nonzero(column_counts(dataset.counts.matrix))
        counts = counts or [count for count in _FEATURE_COUNTS if count < term_count][-_CURVE_POINTS:] or [1]
        points = [
            Candidate(line.title, replace(line.method, features=n)) for line in candidates for n in sorted(counts)
        ]
        return self._remember("curve", self._run(points, dataset, validation, progress))

    def current(self) -> dict[str, ComparisonResult]:
        """Return the latest "methods" and "curve" results, unless the examples or text settings have changed since."""
        now = self._fingerprint() if self._latest else None
        return {kind: result for kind, (result, fingerprint) in self._latest.items() if fingerprint == now}

    def _remember(self, kind: str, result: ComparisonResult) -> ComparisonResult:
        self._latest[kind] = result, self._fingerprint()
        return result

    def _fingerprint(self) -> int:
        examples = filter(is_example, self._corpus.documents())
        marks = sum(hash((example.key, example.digest, example.label)) for example in examples)
        return hash((marks, self._contents.text_settings, self._contents.read_options.keep_headers))

    def _dataset(self, candidates: Sequence[Candidate], progress: Progress) -> Dataset:
        return gather(
            self._corpus.documents(),
            self._contents,
            any(candidate.method.semantic for candidate in candidates),
            progress,
        )

    def _run(
        self, candidates: Sequence[Candidate], dataset: Dataset, validation: Validation, progress: Progress
    ) -> ComparisonResult:
        if not candidates:
            raise InvalidInput(Message("Choose the methods to compare."))
        validation = replace(validation, kind=Kind.FOLDS) if validation.kind is Kind.CROSS else validation
        validation.check()
        seed = candidates[0].method.seed  # it decides the splits
        candidates = distinct(Candidate(given.title, replace(given.method, seed=seed)) for given in candidates)
        for candidate in candidates:
            candidate.method.check()
            classifiers_of(candidate.method)  # so that importing them is not timed
        test, results, rights = self._tester(dataset, validation, progress), [], []
        parts = progress.split(*[1] * len(candidates))
        for number, candidate in enumerate(candidates, 1):
            inner = _progress_of(candidate, number, len(candidates), parts[number - 1])
            inner.step(Message("Learning from the examples"))
            start = time.perf_counter()
            with progress.apart():
                found = test(candidate.method, inner)
            seconds = time.perf_counter() - start
            results.append(
                MethodResult(candidate.title, candidate.method, found.metrics, found.member_metrics, seconds)
            )
            rights.append((found.truth == found.answers.final)[_independent(found, dataset)])
        best = int(np.argmax([result.metrics.accuracy for result in results]))
        for place, result in enumerate(results):
            if place != best:
                difference = Difference.between(rights[place], rights[best], len(results) - 1)
                results[place] = replace(result, difference=difference)
        return ComparisonResult(validation, results)

    def _tester(self, dataset: Dataset, validation: Validation, progress: Progress) -> _Test:
        contents = self._contents
        if validation.kind is not Kind.TEST_FOLDER:
            return lambda method, inner: evaluate_within(method, dataset, validation, inner)
        assert validation.folder
        options = contents.read_options
        arrivals = read_arrivals([validation.folder], contents.text_settings, progress, whole=True, options=options)
        return lambda method, inner: evaluate_on_folder(
            method, dataset, validation, fit_predictor(method, dataset, inner), arrivals, self._corpus, inner
        )


def _progress_of(candidate: Candidate, number: int, count: int, progress: Progress) -> Progress:
    """Return a progress that puts the method's name and number before each phase."""

    def report(step: Step) -> None:
        phase = Message(
            "{method} ({number} of {count}): {phase}",
            method=candidate.title,
            number=number,
            count=count,
            phase=step.phase,
        )
        progress.report(replace(step, phase=phase))

    return replace(progress, report=report)


def _independent(evaluation: Evaluation, dataset: Dataset) -> list[int]:
    """Return the position of one document from each group of copies, which all get the same answer."""
    if evaluation.paths:
        return list(range(len(evaluation.keys)))
    rows = {document.key: row for document, row in zip(dataset.documents, dataset.rows.tolist(), strict=True)}
    return list({rows[key]: place for place, key in enumerate(evaluation.keys.tolist())}.values())
