"""Testing a method on a corpus's own documents, or on a separate folder."""

import os
from collections.abc import Callable
from functools import cache

import numpy as np

from engine.arrays import Integers
from engine.contents.arrivals import Arrivals
from engine.corpus.corpus import Corpus
from engine.errors import NotEnoughExamples
from engine.evaluation.splits import held_out
from engine.evaluation.validation import Kind, Validation
from engine.features.counts import Counts
from engine.messages import Message
from engine.progress import Progress
from engine.readers.reading import Status
from engine.training.dataset import Dataset, fingerprints, incoming_counts
from engine.training.ensemble import fit_ensemble, fit_predictor
from engine.training.evaluation import Answers, Evaluation
from engine.training.method import Method


def evaluate_within(method: Method, dataset: Dataset, validation: Validation, progress: Progress) -> Evaluation:
    if validation.kind is Kind.HELD_OUT:
        learned, tested = held_out(dataset.labels, validation.share, method.seed)
        answers = fit_predictor(method, dataset.take(learned), progress)(dataset.counts.take(tested))
        return evaluation_of(method, dataset, validation, answers, tested)
    if validation.kind is Kind.CLOSED:
        return evaluation_of(method, dataset, validation, fit_predictor(method, dataset, progress)(dataset.counts))
    return evaluation_of(method, dataset, validation, fit_ensemble(method, dataset, progress, validation.fold_count)[1])


def evaluation_of(
    method: Method, dataset: Dataset, validation: Validation, answers: Answers, rows: Integers | None = None
) -> Evaluation:
    """`answers` are for these sorted rows of the dataset, or for all. Each copy gets its row's answer."""
    rows = np.arange(len(dataset)) if rows is None else rows
    tested = np.isin(dataset.rows, rows)
    keys = np.array([document.key for document in dataset.documents])[tested]
    by_document = answers.take(np.searchsorted(rows, dataset.rows[tested]))
    return Evaluation(method, validation, dataset.classes, dataset.document_labels[tested], by_document, keys)


def evaluate_on_folder(
    method: Method,
    dataset: Dataset,
    validation: Validation,
    predict: Callable[[Counts], Answers],
    arrivals: Arrivals,
    corpus: Corpus,
    progress: Progress,
) -> Evaluation:
    """`arrivals` are the files of the test folder. Each belongs to the class that it would have in the corpus."""
    assert validation.folder
    root, items = str(validation.folder.absolute()).rstrip(os.sep), arrivals.items
    folders = [item.file[len(root) + 1 :].rpartition(os.sep)[0].replace(os.sep, "/") for item in items]
    rows = np.flatnonzero([bool(folder) for folder in folders])
    if not len(rows):
        raise NotEnoughExamples(Message("The test folder needs documents in subfolders named after their classes."))
    labels = list(map(cache(corpus.class_of_folder), filter(None, folders)))
    classes = dataset.classes + sorted(set(labels).difference(dataset.classes))
    places = {label: place for place, label in enumerate(classes)}
    counts = incoming_counts(arrivals, method.semantic, progress).take(rows)
    answers = predict(counts).only_where(np.array([items[row].reading.status is Status.OK for row in rows]))
    copies = np.isin(fingerprints(counts), fingerprints(dataset.counts))
    truth, paths = np.array([places[label] for label in labels]), tuple(item.file for item in items)
    return Evaluation(method, validation, classes, truth, answers, rows, paths, int(copies.sum()))
