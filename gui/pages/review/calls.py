"""What the Review page asks of the worker. There is no Qt here."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import TYPE_CHECKING

from engine.audit.evidence import Evidence
from engine.corpus.documents import Document, LabelState
from engine.errors import NotEnoughExamples
from engine.progress import Progress
from engine.readers.reading import Status
from engine.training.model import Suggestion

if TYPE_CHECKING:
    from engine.audit.review import Queue
    from engine.workspace import Workspace


class Mode(IntEnum):
    DOUBTS = 0  # examples that may be misfiled
    LABELLING = 1  # documents that are unlabelled, or were filed automatically


@dataclass(frozen=True, slots=True)
class Case:
    """A document that awaits a decision."""

    document: Document  # as it stood when it was judged
    suggested: str | None
    chance: float | None  # that a doubtful label is wrong; in labelling, that the suggestion is right
    ranked: tuple[Suggestion, ...] = ()

    @property
    def key(self) -> int:
        return self.document.key

    @property
    def rival(self) -> str | None:
        """What the suggestion is weighed against: the present class if it differs, or else the second choice."""
        labels = (self.document.label, *(it.label for it in self.ranked))
        return next((it for it in labels if it not in (None, self.suggested)), None)


@dataclass(frozen=True)
class Survey:
    cases: list[Case]
    outlook: "Queue | None"  # the figures for the whole corpus; None until two classes have examples
    to_label: int


@dataclass(frozen=True)
class Dossier:
    """A case and its evidence, which agree with each other."""

    case: Case
    evidence: Evidence


def survey(workspace: "Workspace", mode: Mode, classes: tuple[str, ...], limit: int, progress: Progress) -> Survey:
    outlook = None
    with suppress(NotEnoughExamples):
        outlook = workspace.review.queue(classes, limit, quick=True, progress=progress)
    document, status = workspace.corpus.document, workspace.contents.status
    if mode is Mode.LABELLING:
        cases = [_unlabelled(document(it.key), it.suggestions) for it in workspace.labelling.queue(limit, progress)]
    else:
        cases = [Case(document(it.key), it.suggested, it.p_wrong) for it in outlook.suspects] if outlook else []
    to_label = sum(status(it) is Status.OK for it in workspace.corpus.documents() if _needs_label(it))
    return Survey(cases, outlook and replace(outlook, suspects=()), to_label)


def investigate(workspace: "Workspace", mode: Mode, case: Case, progress: Progress) -> Dossier:
    if mode is Mode.LABELLING:
        sides = [it for it in (case.suggested, case.rival) if it]
        return Dossier(case, workspace.review.evidence(case.key, progress, between=sides))
    evidence, present = workspace.review.evidence(case.key, progress), case.document.label
    suggested = next((label for label in evidence.sides if label != present), case.suggested)
    chance = next((1 - it.probability for it in evidence.ranked if it.label == present), case.chance)
    return Dossier(Case(case.document, suggested, chance, evidence.ranked), evidence)


def only_labelling_is_left(workspace: "Workspace", progress: Progress) -> bool:
    """Some documents have no class, and no label can be doubted: there are too few, or a person gave them all."""
    corpus = workspace.corpus
    sizes = corpus.classes().values()
    if sum(sizes) == corpus.count():
        return False
    return sum(map(bool, sizes)) < 2 or not any(
        document.label is not None and document.state is LabelState.GIVEN for document in corpus.documents()
    )


def _unlabelled(document: Document, ranked: tuple[Suggestion, ...]) -> Case:
    return Case(document, ranked[0].label, ranked[0].probability, ranked) if ranked else Case(document, None, None)


def _needs_label(document: Document) -> bool:
    state = document.state
    return state is LabelState.AUTOMATIC or (document.label is None and state is not LabelState.EXCLUDED)
