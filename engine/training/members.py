"""A method's classifiers, voter and vocabulary, made from the tables."""

from engine.arrays import top
from engine.classifiers.base import Classifier, Lesson
from engine.classifiers.committees import Bagging, Boosting
from engine.classifiers.table import MEANING, MEMBERS
from engine.features.examples import Examples
from engine.features.selectors import DEFAULT_FEATURES, SELECTORS
from engine.features.vocabulary import Vocabulary
from engine.training.dataset import Dataset
from engine.training.method import Method
from engine.voters.base import Voter
from engine.voters.table import VOTERS


def classifiers_of(method: Method) -> list[Classifier]:
    return [_member(name, method) for name in method.members]


def _member(name: str, method: Method) -> Classifier:
    """Bagging and boosting go around each classifier that was chosen by name."""
    member: Classifier = MEMBERS[name].load()(method)
    if name == MEANING or not (method.bagging or method.boosting):
        return member
    return Bagging(member) if method.bagging else Boosting(member)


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
