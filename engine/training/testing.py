"""Testing a method on a corpus's own documents, or on a separate folder."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import cache

import numpy as np

from engine.arrays import Integers, pick
from engine.contents.incoming import Incoming
from engine.corpus.corpus import Corpus
from engine.errors import NotEnoughExamples
from engine.evaluation.metrics import SideGain
from engine.evaluation.splits import held_out
from engine.evaluation.validation import Kind, Validation
from engine.features.counts import Counts
from engine.features.near_copies import fingerprints
from engine.messages import Message
from engine.progress import Progress
from engine.readers.reading import Status
from engine.scores import NO_LABEL, Answers
from engine.training.dataset import Dataset
from engine.training.evaluation import Evaluation
from engine.training.examples import incoming_counts
from engine.training.fitting import fit_classifier, fit_predictor, uses_neighbours
from engine.training.many_labels import TESTED, Tested
from engine.training.method import Method


def evaluate_within(method: Method, dataset: Dataset, validation: Validation, progress: Progress) -> Evaluation:
    if validation.kind in (Kind.CROSS, Kind.FOLDS) or len(dataset) < 2:  # names alone leave nothing to set aside
        _, answers, tested, with_side = fit_classifier(method, dataset, progress, validation.fold_count)
        evaluation = evaluation_of(method, dataset, validation, answers, tested)
        return replace(evaluation, with_side=side_gain(dataset, Tested(answers, tested), with_side))
    learned, tested = dataset, dataset.heads
    if validation.kind is Kind.HELD_OUT:
        tested = tested[held_out(dataset.labels[tested], validation.share, method.seed)[1]]
        learned = dataset.take(dataset.apart_from(tested))
    sample_of = len(tested)
    if uses_neighbours(method, dataset):
        tested = np.sort(np.random.default_rng(method.seed).permutation(tested)[:TESTED])
    answers = fit_predictor(method, learned, progress)(dataset.counts.take(tested))
    return evaluation_of(method, dataset, validation, answers, tested, sample_of)


def evaluation_of(
    method: Method,
    dataset: Dataset,
    validation: Validation,
    answers: Answers,
    rows: Integers,
    sample_of: int | None = None,
) -> Evaluation:
    """Return the evaluation of answers on these rows, which may be a sample. A group of copies counts once."""
    if not len(rows):
        return Evaluation.without_classes(method, validation)
    sample_of = sample_of or len(dataset.heads)
    return Evaluation(
        method,
        validation,
        dataset.classes,
        dataset.labels[rows],
        answers.brief(),
        dataset.keys[rows],
        targets=None if dataset.targets is None else dataset.targets[rows],
        sample_of=sample_of if sample_of > len(rows) else None,
        reference_classes=dataset.reference_classes,
    )


def side_gain(dataset: Dataset, alone: Tested, with_side: Tested | None) -> SideGain | None:
    """Compare the two tests on the records that both have."""
    if with_side is None or not len(with_side.rows):
        return None
    rows = with_side.rows
    firsts = alone.answers.final[np.searchsorted(alone.rows, rows)], with_side.answers.final
    right = [(first != NO_LABEL) & (pick(dataset.all_targets, rows, first) > 0) for first in firsts]
    documents = (dataset.documents[place] for place in dataset.representatives[rows].tolist())
    assert dataset.sides
    in_text = any(
        has and not own.subjects for has, own in zip(dataset.sides.has_headings[rows], documents, strict=True)
    )
    return SideGain(len(rows), float(right[0].mean()), float(right[1].mean()), in_text)


def evaluate_on_folder(
    method: Method,
    dataset: Dataset,
    validation: Validation,
    predict: Callable[[Counts], Answers],
    incoming: Incoming,
    corpus: Corpus,
    progress: Progress,
) -> Evaluation:
    """Test on the folder that `incoming` holds. A file belongs to the class that it would have in the corpus."""
    assert validation.folder
    root, items = str(validation.folder.absolute()).rstrip(os.sep), incoming.items
    folders = [item.file[len(root) + 1 :].rpartition(os.sep)[0].replace(os.sep, "/") for item in items]
    rows = np.flatnonzero([bool(folder) for folder in folders])
    if not len(rows):
        raise NotEnoughExamples(Message("The test folder needs documents in subfolders named after their classes."))
    labels = list(map(cache(corpus.classification.class_of_folder), filter(None, folders)))
    classes = dataset.classes + sorted(set(labels).difference(dataset.classes))
    places = {label: place for place, label in enumerate(classes)}
    counts = incoming_counts(incoming, method.semantic, progress).take(rows)
    answers = predict(counts).brief().only_where(np.array([items[row].reading.status is Status.OK for row in rows]))
    copies = np.isin(fingerprints(counts), fingerprints(dataset.counts))
    truth, paths = np.array([places[label] for label in labels]), tuple(item.file for item in items)
    return Evaluation(method, validation, classes, truth, answers, rows, paths, int(copies.sum()))
