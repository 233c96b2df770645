"""Copies and near-copies, within a class and across classes."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np

from engine.arrays import row_sums
from engine.audit.health.context import CheckContext
from engine.audit.health.findings import Case, ExcludeCopies, Finding, Level
from engine.corpus.documents import LabelState
from engine.messages import Message
from engine.progress import Progress
from engine.training.dataset import fingerprints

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
    advice = Message(
        "Each group already counts only once, in learning and in the results. Excluding the extra copies keeps the "
        "confirmed or longest of each group, and deletes nothing."
    )
    return Finding(
        Level.NOTE,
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
    originals = context.rows if context.dataset.groups is None else context.dataset.groups[context.rows]
    copied = np.flatnonzero(np.bincount(originals)[originals] > 1)
    documents = [context.documents[place] for place in copied.tolist()]
    counts = context.contents.counts(documents, progress)
    unconfirmed = [document.state is not LabelState.CONFIRMED for document in documents]
    name_lengths = [len(document.name) for document in documents]  # "report" is older than "report (copy)"
    by_original, prints = defaultdict(list), fingerprints(counts)
    for at in np.lexsort(np.array([name_lengths, -row_sums(counts.matrix), unconfirmed])).tolist():
        by_original[originals[copied[at]]].append(at)
    groups = []
    for members in sorted(by_original.values(), key=len, reverse=True):
        commonest = Counter(context.labels[copied[members]].tolist()).most_common()
        labels = tuple(context.classes[label] for label, _ in commonest)
        groups.append(_Group(copied[members].tolist(), labels, len(set(prints[members].tolist())) == 1))
    return groups
