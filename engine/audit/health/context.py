"""What the checks share: the examples, and how they fare out of sample."""

from collections import defaultdict

import numpy as np

from engine.arrays import Integers
from engine.contents.contents import Contents
from engine.corpus.corpus import Corpus
from engine.evaluation.validation import CROSS
from engine.features.matrices import Features
from engine.progress import Progress
from engine.scores import NO_LABEL
from engine.training.dataset import gather
from engine.training.evaluation import Evaluation
from engine.training.members import training_set_of
from engine.training.method import RECOMMENDED
from engine.training.testing import evaluate_within

FEWEST_EXAMPLES = 10  # in a class that can be learned and measured


class CheckContext:
    """Arrays go by document, unless they are said to go by row. Copies share a row."""

    def __init__(self, corpus: Corpus, contents: Contents, progress: Progress) -> None:
        self.corpus, self.contents = corpus, contents
        self.dataset = dataset = gather(corpus.documents(), contents, False, progress)
        self.documents, self.classes = dataset.documents, dataset.classes
        self.rows, self.labels = dataset.rows, dataset.document_labels
        self.train = training_set_of(RECOMMENDED, dataset)
        self.examples: Features = self.train.features  # by row
        self.members: dict[int, list[int]] = defaultdict(list)  # each class's documents
        for place, label in enumerate(self.labels.tolist()):
            self.members[label].append(place)
        # One document for each different text in a class.
        self.distinct: Integers = np.unique(self.rows * len(self.classes) + self.labels, return_index=True)[1]
        self.sizes = np.bincount(self.labels[self.distinct], minlength=len(self.classes))
        self._evaluation: Evaluation | None = None

    def evaluation(self, progress: Progress) -> Evaluation:
        """Return the recommended method's out-of-sample answers."""
        self._evaluation = self._evaluation or evaluate_within(RECOMMENDED, self.dataset, CROSS, progress)
        return self._evaluation

    def keys(self, places: Integers | list[int]) -> tuple[int, ...]:
        return tuple(self.documents[place].key for place in places)

    def answers(self, progress: Progress) -> Integers:
        """Return each document's out-of-sample class; NO_LABEL if only a sample was tested, and not it."""
        evaluation, by_row = self.evaluation(progress), np.full(len(self.dataset), NO_LABEL)
        by_row[np.isin(self.dataset.keys, evaluation.keys)] = evaluation.answers.final
        return by_row[self.rows]
