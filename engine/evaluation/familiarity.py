"""Whether a text is enough like the examples for the model's probabilities to apply to it."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Flags, Floats, row_sums
from engine.features.examples import Examples, Texts
from engine.features.vocabulary import Vocabulary

_MOST_COMMON_WORDS = 20_000


@dataclass(frozen=True, eq=False)
class Familiarity:
    common: frozenset[str]  # the corpus's everyday words, whichever terms the classifiers use
    fewest_words: float
    least_common_share: float

    @classmethod
    def fit(cls, examples: Examples) -> "Familiarity":
        texts = examples.texts
        vocabulary = examples.vocabulary if examples.vocabulary.complete else Vocabulary.fit(texts.counts)
        frequencies = vocabulary.frequencies
        least = max(2, len(texts) // 500, np.sort(frequencies)[-_MOST_COMMON_WORDS:][0])
        counts = (examples if vocabulary is examples.vocabulary else Examples(vocabulary, texts)).counts
        # An example must not help to make its own words common, so here they need one document more.
        shares = counts @ (frequencies > least).astype(np.float32) / np.maximum(examples.lengths, 1)
        common = frozenset(map(vocabulary.terms.__getitem__, np.flatnonzero(frequencies >= least).tolist()))
        return cls(common, min(max(_low(examples.lengths), 4), 8), 0.6 * _low(shares))

    def too_short(self, texts: Texts) -> Flags:
        return row_sums(texts.counts.matrix) < self.fewest_words

    def foreign(self, texts: Texts) -> Flags:
        counts = texts.counts
        common = np.fromiter(map(self.common.__contains__, counts.terms), np.float32, len(counts.terms))
        foreign: Flags = counts.matrix @ common <= self.least_common_share * row_sums(counts.matrix)
        return foreign


def _low(values: Floats) -> float:
    return float(np.sort(values)[len(values) // 20])
