"""A trained model. It holds all that classifying needs, so it works without its corpus."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path

import numpy as np

from engine.arrays import Floats, Integers, top
from engine.contents.arrivals import Arrivals, read_arrivals
from engine.contents.similarity import Neighbour
from engine.errors import MissingExtra
from engine.evaluation.calibration import Sureness
from engine.features import meaning
from engine.features.counts import Counts
from engine.features.words import TextSettings
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.readers.reading import ReadOptions, Status
from engine.schemes.broadening import sure_broader
from engine.schemes.taxonomy import Taxonomy
from engine.training.dataset import incoming_counts
from engine.training.ensemble import Ensemble
from engine.training.evaluation import Evaluation

SUGGESTIONS = 3
_TOO_SHORT = Message("The text is too short to be sure of.")
_FOREIGN = Message("The text is unlike the examples that the model learned from.")
_UNLIKELY = Message("No class is likely enough.")


@dataclass(frozen=True, slots=True)
class Suggestion:
    label: str
    probability: float


@dataclass(frozen=True, slots=True)
class Prediction:
    id: str
    status: Status
    suggestions: tuple[Suggestion, ...] = ()  # best first; none unless the status is ok
    sure: bool = False
    reason: Message | None = None  # why there is no suggestion, or why it is not sure
    broader: Suggestion | None = None  # a broader class that is sure when the fine one is not
    stranger: bool = False  # it may fit none of the classes
    levels: tuple[Suggestion, ...] = ()  # the first suggestion's ancestors from the main class down, and itself
    subjects: tuple[Suggestion, ...] = ()  # best first
    neighbours: tuple[Neighbour, ...] = ()  # the nearest examples, if the model works from those


def suggestions(classes: list[str], probabilities: Floats, count: int) -> tuple[Suggestion, ...]:
    return tuple(Suggestion(classes[place], float(probabilities[place])) for place in top(probabilities, count))


def no_examples() -> Integers:
    return np.zeros((0, 2), np.int64)


@dataclass(frozen=True, eq=False)
class Model:
    ensemble: Ensemble
    text_settings: TextSettings
    keep_headers: bool
    taxonomy: Taxonomy
    meaning_model: str | None  # the identity of the embedding model, for a semantic method
    promise: float
    trained: datetime
    # Only the corpus's own model has these. One that was saved for others names no document.
    evaluation: Evaluation | None = None
    examples: Integers = field(default_factory=no_examples)  # n × 2: each one's key, and a checksum of text and class

    @property
    def sureness(self) -> Sureness:
        return self.ensemble.calibration.sureness(self.promise)

    def classify(
        self, paths: Iterable[Path | str], progress: Progress = SILENT, *, as_records: bool | None = None
    ) -> list[Prediction]:
        """Folders, ZIPs and record files give one prediction for each thing in them."""
        return self.predict(self.read(paths, progress, as_records=as_records), progress)

    def read(
        self,
        paths: Iterable[Path | str],
        progress: Progress = SILENT,
        *,
        as_records: bool | None = None,
        ocr: bool = True,
    ) -> Arrivals:
        options = ReadOptions(keep_headers=self.keep_headers, ocr=ocr)
        return read_arrivals(paths, self.text_settings, progress, as_records=as_records, options=options)

    def counts(self, arrivals: Arrivals, progress: Progress = SILENT) -> Counts:
        if self.meaning_model is not None and meaning.identity() != self.meaning_model:
            raise MissingExtra(
                Message("This model was trained with another meaning model. Use that one, or train again.")
            )
        return incoming_counts(arrivals, self.ensemble.method.semantic, progress)

    def predict(self, arrivals: Arrivals, progress: Progress = SILENT, top: int = SUGGESTIONS) -> list[Prediction]:
        if not arrivals.items:
            return []
        ensemble, threshold, counts = self.ensemble, self.sureness.threshold, self.counts(arrivals, progress)
        progress.step(Message("Classifying"))
        probabilities = ensemble.probabilities(counts, progress)
        checks = ensemble.familiarity.too_short(counts), ensemble.familiarity.foreign(counts)
        doubts = np.select([*checks, probabilities.max(axis=1) < threshold], [1, 2, 3])
        predictions = []
        for item, chances, doubt in zip(arrivals.items, probabilities, doubts, strict=True):
            progress.check()
            if item.reading.status is not Status.OK:
                predictions.append(Prediction(item.id, item.reading.status, reason=item.reading.reason))
                continue
            # A document that was read only in part is never sure.
            reason = item.reading.reason or (None, _TOO_SHORT, _FOREIGN, _UNLIKELY)[doubt]
            ranked = suggestions(ensemble.classes, chances, top)
            broader = self._broader(chances) if reason is _UNLIKELY else None
            levels, stranger = self._levels(ranked[0].label, chances), reason is _FOREIGN
            predictions.append(
                Prediction(item.id, Status.OK, ranked, reason is None, reason, broader, stranger, levels)
            )
        return predictions

    def _levels(self, label: str, chances: Floats) -> tuple[Suggestion, ...]:
        return tuple(
            Suggestion(level, min(float(chances[self._classes_under[level]].sum()), 1.0))
            for level in self.taxonomy.path(label)
        )

    @cached_property
    def _classes_under(self) -> dict[str, list[int]]:
        columns = defaultdict[str, list[int]](list)
        for column, label in enumerate(self.ensemble.classes):
            for level in self.taxonomy.path(label):
                columns[level].append(column)
        return columns

    def _broader(self, chances: Floats) -> Suggestion | None:
        # The probabilities are calibrated, so a group that reaches the promise keeps it, even if no fine class can.
        found = sure_broader(self.taxonomy, self.ensemble.classes, chances.tolist(), self.promise)
        return found and Suggestion(*found)
