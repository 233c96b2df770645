"""Copies and near-copies, within a class and across classes."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array, csr_array
from scipy.sparse.csgraph import connected_components

from engine.arrays import Floats, Integers, blocks, row_sums
from engine.audit.health.context import CheckContext
from engine.audit.health.findings import Case, ExcludeCopies, Finding, Level
from engine.corpus.documents import LabelState
from engine.messages import Message
from engine.progress import Progress

_NEAR = 0.9  # cosine
_WORTH_COMPARING = 0.3  # by the neighbour search's own, lower figure
_MOST_SPLITS = 20
_MANY = 0.05  # of the examples
_DOCUMENT = Message("Document")


@dataclass(frozen=True)
class _Group:
    places: list[int]  # the one to keep comes first
    labels: tuple[str, ...]
    exact: bool


def check_conflicts(context: CheckContext, progress: Progress) -> Finding:
    cases = tuple(_case(context, group) for group in _groups(context, progress) if len(group.labels) > 1)
    if not cases:
        looked_for = Message("No text, and no close variant of one, is filed under two classes.")
        return Finding(Level.GOOD, Message("No copies disagree"), looked_for)
    title = Message("{count:# text is|# texts are} filed under several classes", count=len(cases))
    advice = Message(
        "The same text cannot teach two classes. Open each group, decide where it belongs, and move or exclude the "
        "other copies."
    )
    return Finding(Level.WARNING, title, advice, cases, _DOCUMENT)


def check_extras(context: CheckContext, progress: Progress) -> Finding:
    groups = [group for group in _groups(context, progress) if len(group.labels) == 1]
    if not groups:
        looked_for = Message("No class holds the same text twice, or two texts that are nearly the same.")
        return Finding(Level.GOOD, Message("No extra copies"), looked_for)
    extras = context.keys([place for group in groups for place in group.places[1:]])
    near = sum(len(set(context.rows[group.places].tolist())) - 1 for group in groups)
    advice = Message(
        "Exact copies already count only once. Near-copies vouch for each other, so the results look better than they "
        "are. Excluding the extra ones keeps the confirmed or longest of each group, and deletes nothing."
    )
    return Finding(
        Level.WARNING if near >= _MANY * len(context.documents) else Level.NOTE,
        Message("{count:# extra copy|# extra copies}", count=len(extras)),
        advice,
        tuple(_case(context, group) for group in groups),
        _DOCUMENT,
        ExcludeCopies(extras),
    )


def _case(context: CheckContext, group: _Group) -> Case:
    keys = context.keys(group.places)
    detail = (
        Message("{count:,} with the same words", count=len(keys))
        if group.exact
        else Message("{count:,} nearly the same", count=len(keys))
    )
    remedy = ExcludeCopies(keys[1:]) if len(group.labels) == 1 else None
    return Case(group.labels, detail, keys, context.documents[group.places[0]].name, remedy)


def _groups(context: CheckContext, progress: Progress) -> list[_Group]:
    """The largest first."""
    unconfirmed = np.array([document.state is not LabelState.CONFIRMED for document in context.documents])
    name_lengths = np.array(
        [len(document.name) for document in context.documents]
    )  # "report" is older than "report (copy)"
    preferred = np.lexsort((name_lengths, -context.examples.lengths[context.rows], unconfirmed))
    rows = context.rows[preferred]
    originals = _originals(context, rows[np.sort(np.unique(rows, return_index=True)[1])], progress)[rows]
    copied = np.bincount(originals)[originals] > 1
    by_original = defaultdict(list)
    for place, original in zip(preferred[copied].tolist(), originals[copied].tolist(), strict=True):
        by_original[original].append(place)
    groups = []
    for places in sorted(by_original.values(), key=len, reverse=True):
        labels = tuple(context.classes[label] for label, _ in Counter(context.labels[places].tolist()).most_common())
        groups.append(_Group(places, labels, len(set(context.rows[places].tolist())) == 1))
    return groups


def _originals(context: CheckContext, preferred: Integers, progress: Progress) -> Integers:
    """For each row, the most preferred row that it is a near-copy of, or else itself."""
    vectors, graph = context.examples.tfidf, context.neighbours(progress).tocoo()
    first, second = (ends[graph.data >= _WORTH_COMPARING] for ends in graph.coords)
    near = _cosines(vectors, first, second, progress) >= _NEAR
    links = coo_array((np.ones(near.sum()), (first[near], second[near])), graph.shape)
    families = connected_components(links, directed=False)[1]
    # The ends of a chain of near-copies can be quite unlike, so each must be near the one that is kept.
    originals, left = np.arange(len(families)), preferred[np.bincount(families)[families[preferred]] > 1]
    for _ in range(_MOST_SPLITS):
        _, firsts, family = np.unique(families[left], return_index=True, return_inverse=True)
        heads = left[firsts][family]
        near = _cosines(vectors, left, heads, progress) >= _NEAR
        originals[left[near]] = heads[near]
        left = left[~near]
    return originals


def _cosines(vectors: csr_array, first: Integers, second: Integers, progress: Progress) -> Floats:
    cosines = np.empty(len(first), np.float32)
    for part in blocks(len(first), 5000):
        progress.check()
        cosines[part] = row_sums(vectors[first[part]].multiply(vectors[second[part]]))
    return cosines
