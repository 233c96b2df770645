"""Why a text got a class number or a heading, for a model that works from the nearest examples."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.features.words import words
from engine.training.evidence import MARKED_CHARACTERS, Evidence, Neighbour, marks_for
from engine.training.model import Model

_NAME_WEIGHT = 1.0  # of a word in the heading's own name; one that only the heading's examples share weighs up to 1


class Example(NamedTuple):
    neighbour: Neighbour
    labels: Collection[str]  # its classes, or its headings
    text: str


def mark_shared_words(unmarked: Evidence, examples: Sequence[Example], model: Model, name: str = "") -> Evidence:
    """Mark the words that a text shares more with the examples of each of its sides than with the other examples.

    The words of `name` also speak for the first side.
    """
    settings, vocabulary = model.text_settings, model.vocabulary
    own = set(words(unmarked.text[:MARKED_CHARACTERS], settings))
    shared = [own.intersection(words(example.text[:MARKED_CHARACTERS], settings)) for example in examples]

    def shares(rows: list[int]) -> dict[str, float]:
        """Return the share of these examples that has each word. One more is taken to have none, for caution."""
        total = sum(examples[row].neighbour.similarity for row in rows) * (1 + 1 / max(len(rows), 1)) or 1
        return {
            word: sum(examples[row].neighbour.similarity for row in rows if word in shared[row]) / total for word in own
        }

    def support(label: str) -> dict[str, float]:
        having = [row for row, example in enumerate(examples) if label in example.labels]
        inside, outside = shares(having), shares([row for row in range(len(examples)) if row not in having])
        # A word that nearly all neighbours have is what made them neighbours, so it keeps some of its weight.
        return {word: max(inside[word] - outside[word] / 4, 0) for word in own}

    first, *others = map(support, unmarked.sides)
    for word in own.intersection(words(name, settings)):
        first[word] += _NAME_WEIGHT
    rival = others[0] if others else first
    frequencies = np.pad(vocabulary.frequencies, (0, 1))[vocabulary.columns(list(own))]  # a new word has column -1
    leanings = {
        word: rarity * (first[word] if first[word] >= rival[word] else first[word] - rival[word])
        for word, rarity in zip(own, (vocabulary.rarity(frequencies) - 1).tolist(), strict=True)
    }
    return replace(
        unmarked, marks=marks_for(unmarked.text, leanings, (unmarked.sides[0], unmarked.sides[-1]), settings)
    )
