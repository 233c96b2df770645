"""Why a text got its class. A word's part is measured by leaving it out, which works for every method."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.arrays import Floats, Integers, per_entry, top, with_values
from engine.classifiers.table import MEMBERS
from engine.features.counts import Counts
from engine.features.matrices import Features
from engine.features.words import words
from engine.filing.rows import Explanation
from engine.progress import Progress
from engine.training.ensemble import Ensemble
from engine.training.evidence import MARKED_CHARACTERS, Evidence, MemberAnswer, marks_for
from engine.training.members import classifiers_of, voter_of
from engine.training.model import Model

_FEWEST_WORDS, _MOST_WORDS = 24, 300
_WORK = 200_000_000  # multiplications for one explanation, a fraction of a second
_EVERYWHERE = 0.7  # a word in this share of the examples tells a reader nothing
_UNMOVED = 1e-3
_LEAST_ALONE = 0.1  # of what the most telling word says on its own


def explain(model: Model, unmarked: Evidence, counts: Counts, progress: Progress) -> Explanation:
    """Mark the words that decide between the two sides of `unmarked`. `counts` has one row, for its text."""
    assert model.ensemble
    ensemble, voter, members = model.ensemble, voter_of(model.method), model.method.members
    tried = _words_to_try(ensemble, counts, set(words(unmarked.text[:MARKED_CHARACTERS], model.text_settings)))
    features = Features(ensemble.vocabulary, _variants(counts, tried))
    classifiers = list(zip(classifiers_of(ensemble.method), ensemble.members, strict=True))
    scores = [classifier.scores(fitted, features, progress) for classifier, fitted in classifiers]
    member_scores = [classifier.evidence(raw) for (classifier, _), raw in zip(classifiers, scores, strict=True)]
    sides = unmarked.sides[0], unmarked.sides[1]
    effects = _word_effects(voter.vote(ensemble.voter, member_scores), scores, list(map(ensemble.classes.index, sides)))
    by_word = dict(zip(map(counts.terms.__getitem__, tried.tolist()), effects.tolist(), strict=True))
    of_whole_text = [rows[:1] for rows in member_scores]
    answers = [ensemble.classes[row.argmax()] for row in of_whole_text]
    evidence = replace(
        unmarked,
        marks=marks_for(unmarked.text, by_word, sides, model.text_settings),
        member_answers=tuple(map(MemberAnswer, members, answers)),
    )
    titles = [MEMBERS[name].title for name in members]
    verdict = voter.explain(ensemble.voter, of_whole_text, titles).reason if len(members) > 1 else None
    return Explanation(evidence, verdict)


def _words_to_try(ensemble: Ensemble, counts: Counts, shown: set[str]) -> Integers:
    """Return the columns of the weightiest words that can be marked, as many as there is time for."""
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
    """Return rows for the whole text and for it without each word; then for no text, and for each word alone."""
    chosen = np.tile(np.concatenate([[-1], columns]), 2)
    alone = np.arange(len(chosen)) > len(columns)
    copies = counts.take(np.zeros(len(chosen), np.intp))
    matrix, openings = copies.matrix, copies.openings
    kept = (matrix.indices == per_entry(matrix, chosen)) == per_entry(matrix, alone)
    matrix = with_values(matrix, matrix.data * kept)
    matrix.eliminate_zeros()
    openings[(openings == chosen[:, None]) != alone[:, None]] = -1
    return replace(copies, matrix=matrix, openings=openings)


def _word_effects(votes: Floats, scores: Sequence[Floats], sides: list[int]) -> Floats:
    """Return how far the log odds of the first side over the second fall without each word."""
    odds = -np.diff(np.log(np.maximum(votes[:, sides].astype(float), 1e-38)))[:, 0]
    leads = [own[:, sides[0]] - own[:, sides[1]] for own in scores]
    without, alone = np.split(np.sum([lead / (np.abs(lead).max() or 1) for lead in leads], axis=0), 2)
    lost = _supported_losses(odds[: len(without)], alone)
    # One word does not move a voter that counts heads, nor a class that is out of the running. The scores still move.
    if lost.max(initial=0) <= _UNMOVED:
        lost = _supported_losses(without, alone)
    strongest = lost.max(initial=0)  # one strong word for the loser must not hide all those that won
    return np.maximum(lost, -strongest) if strongest else lost


def _supported_losses(without: Floats, alone: Floats) -> Floats:
    """Return what is lost without each word, or 0 unless the word alone points the same way.

    Leaving out a neutral word strengthens the others, which is no sign that it speaks against them.
    """
    lost: Floats = without[0] - without[1:]
    said = alone[1:] - alone[0]
    lost[said * np.sign(lost) <= _LEAST_ALONE * np.abs(said).max(initial=0)] = 0
    return lost
