"""Testing a method on a corpus's own documents, or on a separate folder."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.arrays import Integers
from engine.contents.arrivals import Arrivals
from engine.corpus.corpus import Corpus
from engine.errors import NotEnoughExamples
from engine.evaluation.evaluation import Evaluation
from engine.evaluation.metrics import NO_CLASS
from engine.evaluation.splits import held_out
from engine.evaluation.validation import Kind, Validation
from engine.features.examples import Texts
from engine.messages import Message
from engine.progress import Progress
from engine.readers.reading import Status
from engine.training.dataset import Labelled, arriving_texts, fingerprints
from engine.training.learning import Answers, examiner, learn
from engine.training.method import Method


def within(method: Method, labelled: Labelled, validation: Validation, progress: Progress) -> Evaluation:
    dataset = labelled.dataset
    if validation.kind is Kind.HELD_OUT:
        learned, tested = held_out(dataset.labels, validation.share, method.seed)
        answers = examiner(method, dataset.take(learned), progress)(dataset.texts.take(tested))
        return evaluation_of(method, labelled, validation, answers, tested)
    if validation.kind is Kind.CLOSED:
        return evaluation_of(method, labelled, validation, examiner(method, dataset, progress)(dataset.texts))
    return evaluation_of(method, labelled, validation, learn(method, dataset, progress, fold_count(validation))[1])


def fold_count(validation: Validation) -> int | None:
    return validation.folds if validation.kind is Kind.FOLDS else None


def evaluation_of(
    method: Method, labelled: Labelled, validation: Validation, answers: Answers, rows: Integers | None = None
) -> Evaluation:
    """`answers` are for these sorted rows of the dataset, or for all. Each copy gets its row's answer."""
    rows = np.arange(len(labelled.dataset)) if rows is None else rows
    tested = np.isin(labelled.rows, rows)
    keys = np.array([document.key for document in labelled.documents])[tested]
    by_document = answers.take(np.searchsorted(rows, labelled.rows[tested]))
    return Evaluation(method, validation, labelled.dataset.classes, labelled.labels[tested], by_document, keys)


@dataclass(frozen=True)
class FolderTest:
    """The files of a test folder, each in the class that it would have in the corpus."""

    validation: Validation
    arrivals: Arrivals
    corpus: Corpus

    def run(
        self, method: Method, labelled: Labelled, answer: Callable[[Texts], Answers], progress: Progress
    ) -> Evaluation:
        assert self.validation.folder
        root, items = str(self.validation.folder.absolute()).rstrip(os.sep), self.arrivals.items
        folders = [item.file[len(root) + 1 :].rpartition(os.sep)[0].replace(os.sep, "/") for item in items]
        rows = np.flatnonzero([bool(folder) for folder in folders])
        if not len(rows):
            raise NotEnoughExamples(Message("The test folder needs documents in subfolders named after their classes."))
        labels = list(map(cache(self.corpus.class_of_folder), filter(None, folders)))
        known = labelled.dataset.classes
        classes = known + sorted(set(labels).difference(known))
        places = {label: place for place, label in enumerate(classes)}
        texts = arriving_texts(self.arrivals, method.semantic, progress).take(rows)
        readable = np.array([items[row].reading.status is Status.OK for row in rows])
        found = answer(texts)
        final, *members = (np.where(readable, it, NO_CLASS) for it in (found.final, *found.members))
        copies = np.isin(fingerprints(texts.counts), labelled.fingerprints)
        truth, paths = np.array([places[label] for label in labels]), tuple(item.file for item in items)
        return Evaluation(
            method, self.validation, classes, truth, Answers(final, members), rows, paths, int(copies.sum())
        )
