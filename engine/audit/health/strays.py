"""Documents that fit no class. One that fits another class than its own is the review's business."""

import numpy as np

from engine.audit.health.context import FEWEST_EXAMPLES, CheckContext
from engine.audit.health.findings import Case, Finding, Level
from engine.classifiers.base import Hyperparameters
from engine.classifiers.centroid import Centroid
from engine.classifiers.ridge import Ridge
from engine.corpus.documents import LabelState
from engine.messages import Message
from engine.progress import Progress

# As shares of what is usual in the document's class.
_WEAK_FIT, _SHORT = 0.12, 0.1


def check(context: CheckContext, progress: Progress) -> Finding:
    best_scores = Ridge(Hyperparameters()).leave_one_out(context.train, progress).scores().max(axis=1)
    likeness = Centroid(Hyperparameters()).leave_one_out(context.train, progress).scores().max(axis=1)
    figures = np.column_stack([best_scores, likeness, context.examples.lengths])[context.rows]
    found = []
    for label, places in context.members.items():
        if context.sizes[label] < FEWEST_EXAMPLES:
            continue
        shares = np.maximum(figures[places], 1e-6) / np.maximum(np.median(figures[places], axis=0), 1e-6)
        fits = shares[:, 0] * shares[:, 1]
        for at in np.flatnonzero(fits < _WEAK_FIT):
            document = context.documents[places[at]]
            if document.state is not LabelState.CONFIRMED:
                detail = (
                    Message("Only {count:# word|# words}", count=int(figures[places[at], 2]))
                    if shares[at, 2] < _SHORT
                    else Message("Unlike every class")
                )
                case = Case((context.classes[label],), detail, (document.key,), document.name)
                found.append((float(fits[at]), case))
    if not found:
        looked_for = Message("No document stands far apart from all the classes.")
        return Finding(Level.GOOD, Message("Every document fits a class"), looked_for)
    advice = Message(
        "These resemble neither their own class nor any other. They may be on another subject, in another language, "
        "or badly read. Exclude those that do not belong, or give them a new class. Confirm those that are right, "
        "and they will leave this list."
    )
    title = Message("{count:# document fits|# documents fit} no class", count=len(found))
    cases = tuple(case for _, case in sorted(found, key=lambda entry: entry[0]))
    return Finding(Level.NOTE, title, advice, cases, Message("Document"))
