"""Why a text got its class. A word's part is measured by leaving it out, which works for every method."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Floats, Integers, per_entry, top, with_values
from engine.audit.evidence import MARKED_CHARACTERS, Evidence, Opinion, marks_for
from engine.classifiers.table import MEMBERS
from engine.features.counts import Counts
from engine.features.matrices import Features
from engine.features.words import words
from engine.progress import Progress
from engine.training.ensemble import Ensemble
from engine.training.members import classifiers_of, voter_of
from engine.training.model import Model
from engine.voters.base import Verdict

_FEWEST_WORDS, _MOST_WORDS = 24, 300
_WORK = 200_000_000  # multiplications for one explanation, a fraction of a second
_EVERYWHERE = 0.7  # a word in this share of the examples tells a reader nothing
_UNMOVED = 1e-3
_LEAST_ALONE = 0.1  # of what the most telling word says on its own


@dataclass(frozen=True)
class Explanation:
    evidence: Evidence  # its key is the entry's number, and its sides are the two likeliest classes
    verdict: Verdict | None = None  # None for a lone classifier, and for a file without text


def explain(model: Model, bare: Evidence, counts: Counts, progress: Progress) -> Explanation:
    """`counts` holds the one text of `bare`, whose sides are the classes to compare."""
    ensemble, voter, members = model.ensemble, voter_of(model.ensemble.method), model.ensemble.method.members
    tried = _words_to_try(ensemble, counts, set(words(bare.text[:MARKED_CHARACTERS], model.text_settings)))
    examples, classifiers = Features(ensemble.vocabulary, _variants(counts, tried)), classifiers_of(ensemble.method)
    scores = [it.scores(fitted, examples, progress) for it, fitted in zip(classifiers, ensemble.members, strict=True)]
    opinions = [it.evidence(own) for it, own in zip(classifiers, scores, strict=True)]
    sides = bare.sides[0], bare.sides[1]
    parts = _parts(voter.vote(ensemble.voter, opinions), scores, list(map(ensemble.classes.index, sides)))
    leanings = dict(zip(map(counts.terms.__getitem__, tried.tolist()), parts.tolist(), strict=True))
    whole = [opinion[:1] for opinion in opinions]
    evidence = replace(
        bare,
        marks=marks_for(bare.text, leanings, sides, model.text_settings),
        opinions=tuple(Opinion(name, ensemble.classes[it.argmax()]) for name, it in zip(members, whole, strict=True)),
    )
    titles = [MEMBERS[name].title for name in members]
    return Explanation(evidence, voter.explain(ensemble.voter, whole, titles) if len(members) > 1 else None)


def _words_to_try(ensemble: Ensemble, counts: Counts, shown: set[str]) -> Integers:
    """The columns of the weightiest words that can be marked, as many as the model's size leaves time for."""
    vocabulary, row = ensemble.vocabulary, counts.matrix
    terms = [counts.terms[column] for column in row.indices]
    # A word outside the vocabulary has column -1, and so the frequency 0 that is appended here.
    frequencies = np.pad(vocabulary.frequencies, (0, 1))[vocabulary.columns(terms)]
    weights = (1 + np.log(row.data)) * np.where(frequencies > 1, vocabulary.rarity(frequencies), 0.5)
    everywhere = frequencies > _EVERYWHERE * vocabulary.document_count
    visible = np.flatnonzero(np.array([term in shown for term in terms], bool) & ~everywhere)
    # Scoring passes over what the model holds once for each text or each class, whichever are fewer.
    passes = _WORK // max(int(vocabulary.frequencies.sum()), 1)
    most = _MOST_WORDS if passes >= len(ensemble.classes) else min(max(passes // 2, _FEWEST_WORDS), _MOST_WORDS)
    columns: Integers = row.indices[visible[top(weights[visible], most)]]
    return columns


def _variants(counts: Counts, columns: Integers) -> Counts:
    """The whole text, then the text without each word; then no text, and each word alone. The meaning stays."""
    chosen = np.tile(np.concatenate([[-1], columns]), 2)
    alone = np.arange(len(chosen)) > len(columns)
    copies = counts.take(np.zeros(len(chosen), np.intp))
    matrix, openings = copies.matrix, copies.openings
    kept = (matrix.indices == per_entry(matrix, chosen)) == per_entry(matrix, alone)
    matrix = with_values(matrix, matrix.data * kept)
    matrix.eliminate_zeros()
    openings[(openings == chosen[:, None]) != alone[:, None]] = -1
    return replace(copies, matrix=matrix, openings=openings)


def _parts(votes: Floats, scores: Sequence[Floats], sides: list[int]) -> Floats:
    """How far the log odds of the first side over the second fall without each word."""
    odds = -np.diff(np.log(np.maximum(votes[:, sides].astype(float), 1e-38)))[:, 0]
    leads = [own[:, sides[0]] - own[:, sides[1]] for own in scores]
    without, alone = np.split(np.sum([lead / (np.abs(lead).max() or 1) for lead in leads], axis=0), 2)
    lost = _borne_out(odds[: len(without)], alone)
    # One word does not move a voter that counts heads, nor a class that is out of the running. The scores still move.
    if lost.max(initial=0) <= _UNMOVED:
        lost = _borne_out(without, alone)
    strongest = lost.max(initial=0)  # one strong word for the loser must not hide all those that won
    return np.maximum(lost, -strongest) if strongest else lost


def _borne_out(without: Floats, alone: Floats) -> Floats:
    """Leaving out a word that says nothing strengthens the others, which is no sign that it speaks against them."""
    lost: Floats = without[0] - without[1:]
    said = alone[1:] - alone[0]
    lost[said * np.sign(lost) <= _LEAST_ALONE * np.abs(said).max(initial=0)] = 0
    return lost
