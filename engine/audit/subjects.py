"""The part of a review that finds subject headings which look wrong, and those which look missing."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from engine.audit.contrast import EXAMPLES_A_SIDE, leanings
from engine.audit.items import SUBJECT_KINDS, Kind, ReviewItem, Strength
from engine.audit.subject_scores import ScoredPairs, doubtful_headings, missing_headings
from engine.contents.contents import Contents
from engine.contents.similarity import Similarity
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document, LabelState
from engine.corpus.headings import heading_key
from engine.errors import NotEnoughExamples
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.scores import TopK
from engine.training.dataset import Dataset
from engine.training.evidence import SIMILAR, Evidence, marks_for
from engine.training.examples import example_subjects
from engine.training.many_labels import out_of_sample_answers
from engine.training.training import Training

_CHANGES_BEFORE_REFIT, _SHARE_BEFORE_REFIT = 50, 0.005  # of the documents; the larger counts
_LEAST_SCORE = 0.01  # a weaker finding is not kept
_LIKELY_HEADINGS = 20


@dataclass(frozen=True, eq=False)
class _Fit:
    documents: Sequence[Document]
    headings: list[str]
    holders: csr_array  # headings × documents
    findings: dict[Kind, ScoredPairs]
    flags: dict[int, list[tuple[Kind, str]]]  # by key


class SubjectAudit:
    def __init__(self, corpus: Corpus, contents: Contents, similarity: Similarity, training: Training) -> None:
        self._corpus, self._contents, self._similarity, self._training = corpus, contents, similarity, training
        self._fit: _Fit | None = None
        self._fitted_at = self._counted_at = -1  # revisions
        self._open_flags: dict[int, list[Kind]] = {}
        self._counts = Counter[Kind]()
        self._blocked: set[str] = set()

    @property
    def is_fitted(self) -> bool:
        return self._fit is not None

    @property
    def wants_refit(self) -> bool:
        changed = self._corpus.changed_since(self._fitted_at)
        enough = max(_CHANGES_BEFORE_REFIT, _SHARE_BEFORE_REFIT * len(self._fit.documents)) if self._fit else 1
        return changed is None or len(changed) >= enough

    def refit(self, progress: Progress = SILENT) -> None:
        dataset = self._training.subject_dataset(progress=progress)
        self._fit = _fitted(dataset, progress) if dataset else None
        self._fitted_at, self._counted_at = self._corpus.revision, -1

    def findings(self, weak_too: bool = False, progress: Progress = SILENT) -> list[ReviewItem]:
        """Return the doubtful headings and then the missing ones, from a fit of the corpus as it stands."""
        if self._fitted_at != self._corpus.revision:
            self.refit(progress)
        if self._fit is None:
            raise NotEnoughExamples(Message("Subjects can be checked once several documents have some."))
        return [item for kind in SUBJECT_KINDS for item in self._open_items(kind) if weak_too or item.flagged]

    def queue(self, kind: Kind, limit: int) -> list[ReviewItem]:
        """Return the strongest findings that still hold, one for each document."""
        items: dict[int, ReviewItem] = {}
        for item in self._open_items(kind):
            if items.setdefault(item.key, item) and len(items) == limit:
                break
        return list(items.values())

    def flagged_counts(self) -> dict[Kind, int]:
        if self._fit is None:
            return {}
        changed, flags = self._corpus.changed_since(self._counted_at), self._fit.flags
        if self._follow_blocked() or changed is None:
            changed, self._open_flags, self._counts = set(flags), {}, Counter()
        for key in changed & flags.keys():
            self._counts.subtract(self._open_flags.get(key, ()))
            self._open_flags[key] = [
                kind for kind, name in flags[key] if self._holds(self._corpus.get(key), kind, name)
            ]
            self._counts.update(self._open_flags[key])
        self._counted_at = self._corpus.revision
        return {kind: self._counts[kind] for kind in SUBJECT_KINDS}

    def evidence(self, document: Document, heading: str, progress: Progress) -> Evidence:
        """Mark the words that are commoner among the documents with this heading than among all."""
        text = self._contents.reading(document.key, progress).text
        similar = tuple(self._similarity.nearest(document.key, SIMILAR, progress))
        if not (self._fit and heading in self._fit.headings):
            return Evidence(document.key, text, similar=similar)
        places = self._fit.holders[[self._fit.headings.index(heading)]].indices[:EXAMPLES_A_SIDE]
        holders, anyone = (
            [found for other in group if other.key != document.key and (found := self._corpus.get(other.key))]
            for group in ([self._fit.documents[place] for place in places], self._fit.documents[:EXAMPLES_A_SIDE])
        )
        telling = leanings(document, holders, anyone, self._contents, progress)
        positive = {word: leaning for word, leaning in telling.items() if leaning > 0.5}
        marks = marks_for(text, positive, (heading, heading), self._contents.text_settings)
        return Evidence(document.key, text, sides=(heading,), marks=marks, similar=similar)

    def _open_items(self, kind: Kind) -> Iterator[ReviewItem]:
        if self._fit is None:
            return
        found = self._fit.findings[kind]
        if self._follow_blocked():
            self._counted_at = -1
        for place, heading, score in zip(found.records, found.headings, found.scores, strict=True):
            fitted, name = self._fit.documents[place], self._fit.headings[heading]
            document = self._corpus.get(fitted.key)
            if document and document.digest == fitted.digest and self._holds(document, kind, name):
                yield ReviewItem(document, None, None, float(score), kind, heading=name)

    def _follow_blocked(self) -> bool:
        """Tell whether the blocked headings have changed."""
        before, self._blocked = self._blocked, set(map(heading_key, self._corpus.blocked_subjects()))
        return before != self._blocked

    def _holds(self, document: Document | None, kind: Kind, heading: str) -> bool:
        if document is None or document.state is LabelState.EXCLUDED:
            return False
        if kind is Kind.DOUBTFUL_SUBJECT:
            return any((subject.name, subject.state) == (heading, LabelState.GIVEN) for subject in document.subjects)
        settled = {heading_key(subject.name) for subject in (*document.subjects, *document.rejected_subjects)}
        return heading_key(heading) not in settled and heading_key(heading) not in self._blocked


def left_out_probabilities(dataset: Dataset, progress: Progress = SILENT) -> TopK:
    """Return each document's likeliest headings, by a model that has seen neither it nor its near-copies."""
    rows = np.random.default_rng(0).permutation(len(dataset))
    ranked = out_of_sample_answers(dataset, rows, progress, _LIKELY_HEADINGS).ranked
    return ranked.take(np.argsort(rows)[dataset.rows])


def _fitted(dataset: Dataset, progress: Progress) -> _Fit:
    documents, headings, probabilities = dataset.documents, dataset.classes, left_out_probabilities(dataset, progress)
    columns = {heading: column for column, heading in enumerate(headings)}
    own = [sorted(map(columns.__getitem__, example_subjects(document))) for document in documents]
    indices, starts = np.concatenate(own).astype(np.int32), np.cumsum([0, *map(len, own)], dtype=np.int32)
    targets = csr_array((np.ones(len(indices), np.float32), indices, starts), (len(own), len(headings)))
    findings = {
        Kind.DOUBTFUL_SUBJECT: doubtful_headings(probabilities, targets, _LEAST_SCORE),
        Kind.MISSING_SUBJECT: missing_headings(probabilities, targets, _LEAST_SCORE),
    }
    flags = defaultdict(list)
    for kind, found in findings.items():
        flagged = found.scores >= Strength.MODERATE
        for place, heading in zip(found.records[flagged].tolist(), found.headings[flagged].tolist(), strict=True):
            flags[documents[place].key].append((kind, headings[heading]))
    return _Fit(documents, headings, targets.T.tocsr(), findings, dict(flags))
