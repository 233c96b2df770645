"""Made-up corpora: each class leans toward words of its own among many that all share."""

from itertools import product

import numpy as np
from scipy.sparse import csr_array

from engine.features.counts import Counts
from engine.features.words import OPENING_WORDS
from engine.training.dataset import Dataset

SYLLABLES = ["ba", "co", "di", "fu", "ga", "he", "ki", "lo", "mu", "ne", "pa", "ro"]
TERMS = ["".join(parts) for parts in product(SYLLABLES, repeat=3)]
np.random.default_rng(0).shuffle(TERMS)
SHARED = 600


def word_numbers(label, random, length=40, own_share=0.45):
    own = SHARED + 60 * label + random.integers(60, size=length)
    common = (SHARED * random.random(length) ** 2).astype(int)
    return np.where(random.random(length) < own_share, own, common)


def text_on(label, random, **options):
    return " ".join(TERMS[number] for number in word_numbers(label, random, **options))


def dataset(sizes, seed=0, **options):
    random = np.random.default_rng(seed)
    labels = np.repeat(np.arange(len(sizes)), sizes)
    documents = [word_numbers(label, random, **options) for label in labels]
    dense = np.array([np.bincount(words, minlength=len(TERMS)) for words in documents], np.float32)
    openings = np.array([words[:OPENING_WORDS] for words in documents], np.int32)
    meaning = (random.normal(size=(len(labels), 12)) + np.eye(12)[labels] * 2).astype(np.float32) / 4
    return Dataset(Counts(csr_array(dense), TERMS, openings, meaning), labels, list("ABCDEFGHIJKL"[: len(sizes)]))


def write_corpus(folder, sizes, misfiled=0, seed=0, **options):
    """Returns the right class of each misfiled document, by its id."""
    random = np.random.default_rng(seed)
    labels = np.repeat(np.arange(len(sizes)), sizes)
    wrong, truth = set(random.permutation(len(labels))[:misfiled]), {}
    for number, label in enumerate(labels):
        filed = (label + random.integers(1, len(sizes))) % len(sizes) if number in wrong else label
        path = folder / chr(65 + filed) / f"{seed}-{number}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text_on(label, random, **options))
        if number in wrong:
            truth[f"{path.parent.name}/{path.name}"] = chr(65 + label)
    return truth
