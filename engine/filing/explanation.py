"""Why a text got its class. A word's part is measured by leaving it out, which works for every method."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Integers, top
from engine.audit.evidence import MARKED_CHARACTERS, Evidence, Opinion, marks_for
from engine.classifiers.table import MEMBERS
from engine.features.counts import Counts
from engine.features.examples import Texts
from engine.features.words import words
from engine.progress import Progress
from engine.training.learning import Learned
from engine.training.members import voter_of
from engine.training.model import Model
from engine.voters.base import Opinions, Verdict

_FEWEST_WORDS, _MOST_WORDS = 24, 300
_WORK = 200_000_000  # multiplications for one explanation, a fraction of a second
_UNMOVED = 1e-5


@dataclass(frozen=True)
class Explanation:
    evidence: Evidence  # its key is the entry's number, and its sides are the two likeliest classes
    verdict: Verdict | None = None  # None for a lone classifier, and for a file without text


def explain(model: Model, number: int, text: str, texts: Texts, progress: Progress) -> Explanation:
    """`texts` holds this one text."""
    learned, voter = model.learned, voter_of(model.learned.method)
    tried = _words_to_try(learned, texts.counts, set(words(text[:MARKED_CHARACTERS], model.text_settings)))
    opinions = learned.opinions(_without_each(texts, tried), progress)
    whole = [opinion[:1] for opinion in opinions]
    first, second = top(learned.vote(whole)[0], 2).tolist()
    lost = _leads_lost(voter.vote(learned.voter, opinions), opinions, first, second)
    leanings = dict(zip(map(texts.counts.terms.__getitem__, tried.tolist()), lost.tolist(), strict=True))
    sides, members = (learned.classes[first], learned.classes[second]), learned.method.members
    evidence = Evidence(
        number,
        text,
        sides=sides,
        marks=marks_for(text, leanings, sides, model.text_settings),
        opinions=tuple(Opinion(name, learned.classes[it.argmax()]) for name, it in zip(members, whole, strict=True)),
    )
    titles = [MEMBERS[name].title for name in members]
    return Explanation(evidence, voter.explain(learned.voter, whole, titles) if len(members) > 1 else None)


def _words_to_try(learned: Learned, counts: Counts, shown: set[str]) -> Integers:
    """The columns of the weightiest words that can be marked, as many as the model's size leaves time for."""
    vocabulary, row = learned.vocabulary, counts.matrix
    terms = [counts.terms[column] for column in row.indices]
    # A word outside the vocabulary has column -1, and so the frequency 0 that is appended here.
    frequencies = np.append(vocabulary.frequencies, 0)[vocabulary.columns(terms)]
    weights = (1 + np.log(row.data)) * np.where(frequencies > 1, vocabulary.rarity(frequencies), 0.5)
    visible = np.flatnonzero([term in shown for term in terms])
    # Scoring passes over what the model holds once for each text or each class, whichever are fewer.
    passes = _WORK // max(int(vocabulary.frequencies.sum()), 1)
    most = _MOST_WORDS if passes >= len(learned.classes) else min(max(passes, _FEWEST_WORDS), _MOST_WORDS)
    columns: Integers = row.indices[visible[top(weights[visible], most)]]
    return columns


def _without_each(texts: Texts, columns: Integers) -> Texts:
    """The whole text, then a row without each of the words. What the text means is held as it is."""
    copies = texts.take(np.zeros(len(columns) + 1, np.intp))
    matrix, openings = copies.counts.matrix, copies.counts.openings
    left_out = np.append(-1, columns)
    kept = matrix.indices != np.repeat(left_out, np.diff(matrix.indptr))
    matrix = csr_array((matrix.data * kept, matrix.indices, matrix.indptr), matrix.shape)
    matrix.eliminate_zeros()
    openings[openings == left_out[:, None]] = -1
    return Texts(Counts(matrix, texts.counts.terms, openings), copies.meaning)


def _leads_lost(votes: Floats, opinions: Opinions, first: int, second: int) -> Floats:
    """How far the log odds of the first class over the second fall without each word."""
    logs = np.log(np.maximum(votes[:, [first, second]].astype(float), 1e-38))
    leads = logs[:, 0] - logs[:, 1]
    if np.ptp(leads) < _UNMOVED:  # a voter that counts heads is not moved by one word, but its members are
        leads = np.sum([opinion[:, first] - opinion[:, second] for opinion in opinions], axis=0)
    lost: Floats = leads[0] - leads[1:]
    return lost
