"""A random sample of a corpus's examples, for work whose answer does not need them all."""

from itertools import islice

import numpy as np

from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document
from engine.training.examples import is_example


def sample_examples(corpus: Corpus, size: int, seed: int = 0) -> tuple[list[Document], bool]:
    """Return up to `size` examples, and whether there are more. Of a larger corpus, no other record is loaded."""
    if corpus.count() <= size:
        return list(filter(is_example, corpus.documents())), False
    shuffled = map(corpus.document, map(int, np.random.default_rng(seed).permutation(corpus.keys())))
    examples = list(islice(filter(is_example, shuffled), size + 1))
    return examples[:size], len(examples) > size
