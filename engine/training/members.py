"""A method's classifiers, voter and vocabulary, made from the tables."""

from engine.arrays import top
from engine.classifiers.base import Classifier, Lesson
from engine.classifiers.table import MEMBERS
from engine.features.examples import Examples
from engine.features.selectors import DEFAULT_FEATURES, SELECTORS
from engine.features.vocabulary import Vocabulary
from engine.training.dataset import Dataset
from engine.training.method import Method
from engine.voters.base import Voter
from engine.voters.table import VOTERS


def classifiers_of(method: Method) -> list[Classifier]:
    return [MEMBERS[name].load()(method) for name in method.members]


def voter_of(method: Method) -> Voter:
    voter: Voter = VOTERS[method.voter].load()(method)
    return voter


def lesson_of(method: Method, dataset: Dataset) -> Lesson:
    """Selection and weighting see these documents and no others."""
    counts, class_count, selected = dataset.texts.counts, len(dataset.classes), None
    if method.select != "none":
        merits = SELECTORS[method.select].load()(counts.matrix, dataset.labels, class_count)
        selected = top(merits, method.features or DEFAULT_FEATURES)
    return Lesson(Examples(Vocabulary.fit(counts, selected), dataset.texts), dataset.labels, class_count)
