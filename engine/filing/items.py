"""A batch's own record of each row."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.contents.arrivals import Arrival, Arrivals
from engine.contents.table import CountTable
from engine.contents.tally import Tallier
from engine.features.normalise import normalise
from engine.features.words import TextSettings
from engine.messages import Message
from engine.progress import Progress
from engine.readers.reading import Status
from engine.training.model import Prediction


@dataclass(frozen=True, eq=False)
class Item:
    key: int
    document: Arrival
    prediction: Prediction
    fingerprint: int  # of its words; 0 if it has none

    @property
    def is_readable(self) -> bool:
        return self.document.reading.status is Status.OK

    @property
    def can_decide(self) -> bool:
        """A file needs no text to be filed by hand, as long as it could be opened. A record does."""
        return self.is_readable or (bool(self.document.digest) and not self.document.record)

    @property
    def record_id(self) -> str | None:
        """The id that the corpus will give the record; None for a file."""
        record = self.document.record
        return (record.id or self.document.digest[:12]) if record else None

    @property
    def suggestion(self) -> str | None:
        return self.prediction.suggestions[0].label if self.prediction.suggestions else None

    @property
    def probability(self) -> float:
        return self.prediction.suggestions[0].probability if self.prediction.suggestions else 0.0

    @cached_property
    def searchable(self) -> str:
        id = self.document.id if self.document.record else ""  # a file's id is its path, which most rows share
        return normalise(f"{id}\1{self.document.name}\1{self.document.reading.text}")


def count_terms(documents: Sequence[Arrival], settings: TextSettings, progress: Progress) -> Arrivals:
    """Count the terms of documents that were read before."""
    tallier, table = Tallier(settings), CountTable(settings.stop_words)
    ids = [str(position) for position in range(len(documents))]
    for done, (id, document) in enumerate(zip(ids, documents, strict=True)):
        if done % 500 == 0:
            progress.step(Message("Counting words"), done, len(ids))
        tallier.add(id, document.reading.text, progress)
    table.add(ids, [tally] if (tally := tallier.take()) else [], progress)
    return Arrivals(list(documents), table.counts(ids))
