"""Taking new and corrected examples into a model without learning the old ones again."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import TYPE_CHECKING, Self

import numpy as np

from engine.arrays import Integers
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document
from engine.messages import Message
from engine.progress import Progress
from engine.schemes.taxonomy import Taxonomy
from engine.training.checksums import changed_keys
from engine.training.ensemble import Ensemble
from engine.training.examples import Examples, example_classes, example_label, example_subjects, is_example, teaches
from engine.training.gathering import gather, labelled_rows
from engine.training.model import Model
from engine.training.ranker import Newcomers
from engine.training.sides import CameWith, with_sides

if TYPE_CHECKING:
    from engine.contents.contents import Contents

_MOST_CHANGED = 0.1  # of the examples since the last training. Its words, profiles and figures stay as they were.


@dataclass(frozen=True, eq=False)
class Update:
    """All that has changed since a training. It is stored apart, for a large model takes seconds to write."""

    trained: datetime  # tells which model it belongs to
    changed: Integers  # keys
    examples: Integers  # as in `Model`
    stamp: str
    taxonomy: Taxonomy
    ensemble: Ensemble | None
    numbers: Newcomers | None
    subjects: Newcomers | None

    @classmethod
    def of(cls, model: Model, contents: "Contents", examples: Integers, progress: Progress) -> Self:
        """Return what has changed since `model` was trained. `examples` are the corpus's checksums now."""
        assert model.examples is not None
        corpus, semantic, changed = contents.corpus, model.method.semantic, changed_keys(model.examples, examples)
        taxonomy = model.taxonomy
        ensemble = numbers = subjects = None
        progress.step(Message("Taking in the changes"))
        if model.ensemble:
            dataset = gather(corpus.documents(), contents, semantic, progress)
            old = ~np.isin([document.key for document in dataset.documents], changed)
            newcomers = dataset.take(np.setdiff1d(dataset.rows, dataset.rows[old]))  # but no copy of an old one
            ensemble = model.ensemble.updated(newcomers, progress)
        changed = _with_copies(model, changed)
        texts = Examples.of(filter(teaches, _present(corpus, changed)), contents, semantic, progress)
        if model.numbers:
            added = labelled_rows(texts.only(is_example), example_classes(corpus))
            numbers = model.numbers.newcomers(
                with_sides(added, corpus, CameWith.for_numbers, model.numbers.encoder.side)
            )
            taxonomy = corpus.taxonomy.restricted_to(model.classes + numbers.new_classes)
        if model.subjects:
            added = labelled_rows(texts.only(example_subjects), example_subjects)
            subjects = model.subjects.newcomers(
                with_sides(added, corpus, CameWith.for_subjects, model.subjects.encoder.side)
            )
        return cls(model.trained, changed, examples, corpus.history.stamp(), taxonomy, ensemble, numbers, subjects)

    def applied_to(self, model: Model) -> Model:
        if model.numbers and self.numbers:
            model = replace(model, numbers=model.numbers.updated(self.changed, self.numbers, self.taxonomy))
        if model.subjects and self.subjects:
            model = replace(model, subjects=model.subjects.updated(self.changed, self.subjects, Taxonomy()))
        return replace(
            model,
            ensemble=self.ensemble,
            taxonomy=self.taxonomy,
            examples=self.examples,
            example_count=len(self.examples),
            stamp=self.stamp,
        )


def update_problem(model: Model, corpus: Corpus, examples: Integers, changed_settings: bool) -> Message | None:
    """Say why there can be no `Update.of` these, if there cannot."""
    assert model.examples is not None
    changed = changed_keys(model.examples, examples)
    labels = {example_label(document) for document in _present(corpus, changed)} - {None}
    if model.ensemble and not model.method.incremental:
        return Message(
            "Only class spheres (ihs-svm) used alone, and the method for whole class numbers, can take in new "
            "examples. Train again instead."
        )
    if changed_settings or (model.ensemble and np.isin(changed, model.examples[:, 0]).any()):
        return Message("Earlier examples or the text settings have changed since training. Train again instead.")
    if has_other_references(model, corpus):
        return Message("The reference records have changed since training. Train again instead.")
    if not model.numbers and labels.difference(model.classes):
        return Message("Some new examples are in a class that the model does not know. Train again instead.")
    if not model.subjects and any(map(example_subjects, _present(corpus, changed))):
        return Message("The model knows no subjects yet. Train again instead.")
    for ranker in filter(None, (model.numbers, model.subjects)):
        if ranker.keys is None or len(changed) > _MOST_CHANGED * np.count_nonzero(ranker.keys >= 0):
            return Message("Too much has changed since the last training. Train again instead.")
    return None


def has_other_references(model: Model, corpus: Corpus) -> bool:
    return model.method.is_recommended and model.references_checksum != corpus.records.references_checksum()


def _with_copies(model: Model, keys: Integers) -> Integers:
    """Return the keys with those of their copies, whose shared row has the labels of them all and must go too."""
    found = keys
    for ranker in filter(None, (model.numbers, model.subjects)):
        found = ranker.with_copies(found)
    return keys if len(found) == len(keys) else _with_copies(model, found)


def _present(corpus: Corpus, keys: Integers) -> list[Document]:
    return list(filter(None, map(corpus.get, keys.tolist())))
