"""What the checks share: the examples, and how they fare out of sample."""

from collections import defaultdict

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Integers
from engine.contents.contents import Contents
from engine.corpus.corpus import Corpus
from engine.evaluation.validation import CROSS
from engine.features.matrices import Features
from engine.features.neighbours import nearest, postings
from engine.progress import Progress
from engine.training.dataset import gather
from engine.training.evaluation import Evaluation
from engine.training.members import training_set_of
from engine.training.method import RECOMMENDED
from engine.training.testing import evaluate_within

FEWEST_EXAMPLES = 10  # in a class that can be learned and measured
_NEIGHBOURS = 5


class CheckContext:
    """Arrays go by document, unless they are said to go by row. Exact copies share a row."""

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
        self._neighbours: csr_array | None = None
        self._evaluation: Evaluation | None = None

    def evaluation(self, progress: Progress) -> Evaluation:
        """Return the recommended method's out-of-sample answers."""
        self._evaluation = self._evaluation or evaluate_within(RECOMMENDED, self.dataset, CROSS, progress)
        return self._evaluation

    def keys(self, places: Integers | list[int]) -> tuple[int, ...]:
        return tuple(self.documents[place].key for place in places)

    def neighbours(self, progress: Progress) -> csr_array:
        """By row. In a large corpus the similarities leave out the commonest words, so they may be too low."""
        if self._neighbours is None:
            vectors = self.examples.tfidf
            self._neighbours = nearest(vectors, postings(vectors), _NEIGHBOURS, progress, others_only=True)
        return self._neighbours
