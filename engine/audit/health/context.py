"""What the checks share: the review's analysis of the examples, and what follows from it."""

from collections import defaultdict

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Integers
from engine.audit.analysis import Analysis
from engine.contents.contents import Contents
from engine.corpus.corpus import Corpus
from engine.features.neighbours import nearest, postings
from engine.progress import Progress

FEWEST_EXAMPLES = 10  # in a class that can be learned and measured
_NEIGHBOURS = 5


class CheckContext:
    """Arrays go by document, unless they are said to go by row. Exact copies share a row."""

    def __init__(self, corpus: Corpus, contents: Contents, analysis: Analysis) -> None:
        self.corpus, self.contents, self.finder = corpus, contents, analysis.finder
        self.documents = list(map(corpus.document, analysis.keys.tolist()))
        self.classes, self.rows = self.finder.classes, self.finder.rows
        self.labels = self.finder.filed.labels.copy()
        self.answers = self.finder.answers()  # out of sample
        self.examples = self.finder.train.features  # by row
        self.members: dict[int, list[int]] = defaultdict(list)  # each class's documents
        for place, label in enumerate(self.labels.tolist()):
            self.members[label].append(place)
        # One document for each different text in a class.
        self.distinct: Integers = np.unique(self.rows * len(self.classes) + self.labels, return_index=True)[1]
        self.sizes = np.bincount(self.labels[self.distinct], minlength=len(self.classes))
        self._neighbours: csr_array | None = None

    def keys(self, places: Integers | list[int]) -> tuple[int, ...]:
        return tuple(self.documents[place].key for place in places)

    def neighbours(self, progress: Progress) -> csr_array:
        """By row. In a large corpus the similarities leave out the commonest words, so they may be too low."""
        if self._neighbours is None:
            vectors = self.examples.tfidf
            self._neighbours = nearest(vectors, postings(vectors), _NEIGHBOURS, progress, others_only=True)
        return self._neighbours
