"""Taking new and corrected examples into a model without learning the old ones again."""

from dataclasses import replace

import numpy as np

from engine.arrays import Integers
from engine.contents.contents import Contents
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document
from engine.messages import Message
from engine.progress import Progress
from engine.training.dataset import example_classes, example_label, example_subjects, gather, labelled_rows
from engine.training.model import Model

_MOST_CHANGED = 0.1  # of the examples since the last training. Its words, profiles and figures stay as they were.


def update_problem(model: Model, corpus: Corpus, changed: Integers, changed_settings: bool) -> Message | None:
    """Say why the examples with these keys cannot be taken in, if they cannot."""
    assert model.examples is not None
    labels = {example_label(document) for document in _present(corpus, changed)} - {None}
    if model.ensemble and not model.method.incremental:
        return Message(
            "Only class spheres (ihs-svm) used alone, and the method for whole class numbers, can take in new "
            "examples. Train again instead."
        )
    if changed_settings or (model.ensemble and np.isin(changed, model.examples[:, 0]).any()):
        return Message("Earlier examples or the text settings have changed since training. Train again instead.")
    if not model.numbers and labels.difference(model.classes):
        return Message("Some new examples are in a class that the model does not know. Train again instead.")
    if not model.subjects and any(map(example_subjects, _present(corpus, changed))):
        return Message("The model knows no subjects yet. Train again instead.")
    for ranker in filter(None, (model.numbers, model.subjects)):
        if ranker.taken_in + len(changed) > _MOST_CHANGED * len(ranker.main_labels):
            return Message("Too much has changed since the last training. Train again instead.")
    return None


def updated(model: Model, contents: Contents, changed: Integers, progress: Progress) -> Model:
    corpus, semantic = contents.corpus, model.method.semantic
    documents, taxonomy = _present(corpus, changed), corpus.taxonomy
    progress.step(Message("Taking in the changes"))
    if model.ensemble:
        dataset = gather(corpus.documents(), contents, semantic, progress)
        old = ~np.isin([document.key for document in dataset.documents], changed)
        newcomers = dataset.take(np.setdiff1d(dataset.rows, dataset.rows[old]))  # but no copy of an old one
        model = replace(model, ensemble=model.ensemble.updated(newcomers, progress))
    if model.numbers:
        classes = labelled_rows(documents, example_classes(corpus), contents, semantic, progress)
        numbers = model.numbers.updated(changed, replace(classes, taxonomy=taxonomy))
        model = replace(model, numbers=numbers, taxonomy=taxonomy.restricted_to(numbers.classes))
    if model.subjects:
        subjects = labelled_rows(documents, example_subjects, contents, semantic, progress)
        model = replace(model, subjects=model.subjects.updated(changed, subjects))
    return model


def _present(corpus: Corpus, keys: Integers) -> list[Document]:
    return list(filter(None, map(corpus.get, keys.tolist())))
