"""One run of a method on a corpus: its classes and its subjects are learned, or only tested."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from enum import Enum, auto
from functools import cache, partial

import numpy as np

from engine.contents.contents import Contents
from engine.contents.incoming import IncomingReader
from engine.contents.similarity import Similarity
from engine.errors import InvalidInput, NotEnoughExamples
from engine.evaluation.calibration import DEFAULT_TARGET_PRECISION
from engine.evaluation.metrics import measure_subjects
from engine.evaluation.sure import SureRule
from engine.evaluation.validation import Kind, Validation
from engine.features import meaning
from engine.features.text_index import TextIndex
from engine.messages import Message
from engine.progress import Progress
from engine.training.dataset import Dataset
from engine.training.ensemble import Ensemble
from engine.training.evaluation import Evaluation
from engine.training.examples import Examples, teaches
from engine.training.fitting import (
    fair_tests,
    fit_classifier,
    fit_predictor,
    fit_sure_rule,
    unproven_corrections,
    uses_neighbours,
)
from engine.training.gathering import class_dataset, subject_dataset
from engine.training.hints import with_hints
from engine.training.many_labels import Tested, fit_ranker
from engine.training.memory import refuse_if_too_large
from engine.training.method import Method
from engine.training.model import Model
from engine.training.ranker import NeighbourRanker
from engine.training.references import with_own_habits
from engine.training.sides import CameWith, with_sides
from engine.training.testing import evaluate_on_folder, evaluate_within, evaluation_of, side_gain

OtherNames = Callable[[], Mapping[str, Sequence[str]]]  # the headings of a vocabulary, each with its alternative labels


class Holding(Enum):
    """Whose words a model may hold."""

    ALL = auto()  # the pile's too, so it is for the corpus alone
    EXAMPLES = auto()
    NOTHING = auto()


class Learner:
    def __init__(
        self,
        contents: Contents,
        similarity: Similarity,
        method: Method,
        validation: Validation,
        other_names: OtherNames,
        unsorted: Sequence[str] = (),
    ) -> None:
        """A method that cannot take the corpus says so here, before anything is counted. `unsorted` join the pile."""
        method.check()
        validation.check()
        self._contents, self._corpus, self._other_names = contents, contents.corpus, other_names
        self._similarity, self._method, self._validation = similarity, method, validation
        self._unsorted = unsorted
        classes = self._corpus.classes()
        sizes = [size for size in classes.values() if size]
        if problem := method.problem_with(len(sizes), sum(sizes)):
            raise InvalidInput(problem)
        self._shares = 2, 17 * (len(classes) > 1), 17 * self._corpus.subjects.any()  # gathering, classes and subjects
        self._examples: Examples | None = None
        self._texts: TextIndex | None = None

    def evaluation(self, progress: Progress) -> Evaluation:
        gathering, of_classes, of_subjects = progress.split(*self._shares)
        dataset = cache(partial(self._class_dataset, gathering))
        evaluation = self._tested(dataset, of_classes)
        return self._fit_subjects(evaluation, of_subjects, required=dataset() is None)[1]

    def model(self, progress: Progress, holding: Holding = Holding.ALL) -> Model:
        """Return a model that does not yet know its promise or its examples."""
        gathering, of_classes, of_subjects = progress.split(*self._shares)
        contents, method = self._contents, self._method
        model = Model(
            method,
            contents.text_settings,
            contents.read_options.keep_headers,
            self._corpus.taxonomy.restricted_to(()),
            meaning.identity() if method.semantic else None,
            DEFAULT_TARGET_PRECISION,
            datetime.now().astimezone(),
            example_count=0,
            evaluation=Evaluation.without_classes(method, self._validation),
            stamp=self._corpus.history.stamp(),
            references_checksum=self._corpus.records.references_checksum(),
        )
        model = self._with_classes(model, self._class_dataset(gathering), holding, of_classes)
        if holding is Holding.NOTHING:  # subjects are suggested from the examples
            return model
        assert model.evaluation
        subjects, evaluation = self._fit_subjects(model.evaluation, of_subjects, required=not model.classes)
        return replace(model, subjects=subjects, evaluation=evaluation)

    def _gathered(self, progress: Progress) -> Examples:
        if self._examples is None:
            references = with_own_habits(self._corpus) if self._method.is_recommended else []
            documents = filter(teaches, [*self._corpus.documents(), *references])
            self._examples = Examples.of(documents, self._contents, self._method.semantic, progress)
        return self._examples

    def _index(self, progress: Progress) -> TextIndex:
        """Return the index of the examples, which the numbers and the subjects share.

        It goes into the model, so the workspace's own serves only if that has no document but the examples.
        """
        if self._texts is None:
            examples = self._gathered(progress)
            refuse_if_too_large(examples.counts)

            def fit() -> TextIndex:
                keys = np.array([document.key for document in examples.documents])
                with progress.apart():
                    return TextIndex.fit(examples.counts, keys, examples.rows, progress)

            has_all = len(examples.documents) == self._corpus.count() and not self._corpus.records.references()
            self._texts = self._similarity.index(progress, fit=fit) if has_all else fit()
        return self._texts

    def _class_dataset(self, progress: Progress) -> Dataset | None:
        """Return None if there are too few examples, and subjects may make up for that."""
        semantic, unsorted = self._method.semantic, self._unsorted
        hinted = partial(with_hints, contents=self._contents, semantic=semantic, progress=progress, unsorted=unsorted)
        try:
            dataset = class_dataset(
                self._gathered(progress), self._corpus, hinted if self._method.is_recommended else None
            )
        except NotEnoughExamples:
            if not self._corpus.subjects.any() or self._validation.kind is Kind.TEST_FOLDER:
                raise
            return None
        is_ranked = uses_neighbours(self._method, dataset)
        return with_sides(dataset, self._corpus, CameWith.for_numbers) if is_ranked else dataset

    def _with_classes(self, model: Model, dataset: Dataset | None, holding: Holding, progress: Progress) -> Model:
        if dataset is None:
            return model
        method, validation = self._method, self._validation
        tested_in_fitting = validation.kind in (Kind.CROSS, Kind.FOLDS)
        needs_index = uses_neighbours(method, dataset)
        encoding, fitting, testing = progress.split(5 * needs_index, 17, 0 if tested_in_fitting else 15)
        texts = self._index(encoding) if needs_index else None
        redacted = holding is Holding.NOTHING or (holding is Holding.EXAMPLES and dataset.pile_size > 0)
        with progress.apart():
            classifier, answers, rows, with_side = fit_classifier(
                method, dataset, fitting, validation.fold_count, texts, redacted
            )
        untested = len(dataset.heads) - len(rows)  # only these make the test a sample
        answers, rows = fair_tests(self._corpus, dataset, answers, rows)
        with_side = with_side and Tested(*fair_tests(self._corpus, dataset, with_side.answers, with_side.rows))
        own = evaluation_of(method, dataset, validation, answers, rows, len(rows) + untested)
        evaluation = own if tested_in_fitting else self._tested(lambda: dataset, testing)

        def sure_rule(tested: Tested) -> SureRule:
            unproven = unproven_corrections(self._corpus, dataset, tested.answers, tested.rows)
            return fit_sure_rule(method, dataset, tested.answers, tested.rows, unproven)

        return replace(
            model,
            taxonomy=dataset.taxonomy.restricted_to(dataset.classes),
            accuracy=own.accuracy,
            accuracy_range=own.accuracy_range,
            pile_size=dataset.pile_size,
            ensemble=classifier if isinstance(classifier, Ensemble) else None,
            numbers=classifier if isinstance(classifier, NeighbourRanker) else None,
            sure_rule=sure_rule(Tested(answers, rows)),
            side_rule=sure_rule(with_side) if with_side else None,
            evaluation=replace(evaluation, with_side=side_gain(dataset, Tested(answers, rows), with_side)),
        )

    def _tested(self, gather: Callable[[], Dataset | None], progress: Progress) -> Evaluation:
        method, validation = self._method, self._validation
        if validation.folder is None or validation.kind is not Kind.TEST_FOLDER:
            if (dataset := gather()) is not None:
                return evaluate_within(method, dataset, validation, progress)
            return Evaluation.without_classes(method, validation)
        settings, options = self._contents.text_settings, self._contents.read_options
        # The folder is read in the background while the method is fitted.
        with IncomingReader([validation.folder], settings, progress, whole=True, options=options) as reader:
            dataset = gather()
            assert dataset is not None
            predict, incoming = fit_predictor(method, dataset, progress), reader.finish(progress)
            return evaluate_on_folder(method, dataset, validation, predict, incoming, self._corpus, progress)

    def _fit_subjects(
        self, evaluation: Evaluation, progress: Progress, required: bool
    ) -> tuple[NeighbourRanker | None, Evaluation]:
        """Return the ranker of subjects, and the `evaluation` of the classes with its figures added."""
        dataset = None
        if self._corpus.subjects.any():
            dataset = subject_dataset(self._gathered(progress), self._contents.text_settings, self._other_names())
        if dataset is None:
            if required:
                raise NotEnoughExamples(
                    Message("Learning needs readable documents in two classes, or two with subjects.")
                )
            return None, evaluation
        dataset = with_sides(dataset, self._corpus, CameWith.for_subjects)
        encoding, fitting = progress.split(0 if self._texts else 1, 8)
        # Beside a model of few classes, subjects need no vectors of the examples that have only a class.
        has_all = len(dataset.documents) == len(self._gathered(progress).documents)
        texts = self._index(encoding) if has_all else self._texts
        with progress.apart():
            ranker, alone, with_side = fit_ranker(dataset, self._method.seed, fitting, texts=texts)
        metrics = measure_subjects(dataset.all_targets[alone.rows], alone.answers.ranked, dataset.classes)
        return ranker, replace(evaluation, subjects=replace(metrics, with_side=side_gain(dataset, alone, with_side)))
