"""The cached word counts, for one choice of text settings."""

import json
import sys
from itertools import accumulate, pairwise

from engine.contents.cache import Cache
from engine.contents.tally import Tally
from engine.corpus.digests import digest_of
from engine.features.words import OPENING_WORDS, WORDS_VERSION, TextSettings
from engine.progress import Progress


class Tallies:
    def __init__(self, cache: Cache, settings: TextSettings) -> None:
        choices = [settings.user_words, sorted(settings.stop_words), settings.segmenter, OPENING_WORDS, sys.byteorder]
        self._kind = f"counts/1/{WORDS_VERSION}/{digest_of(json.dumps(choices).encode())}"
        self._cache = cache

    def put(self, tally: Tally) -> None:
        parts = tally[3:]
        self._cache.put(self._kind, [*tally[:3], list(map(len, parts))], b"".join(parts))

    def load(self, wanted: set[str], progress: Progress) -> list[Tally]:
        """The series that hold any of the wanted texts."""
        all_series: dict[str, list[tuple[int, int, list[str], list[int]]]] = {}
        for batch, (series, first_term, text_ids, sizes) in self._cache.heads(self._kind):
            all_series.setdefault(series, []).append((batch, first_term, text_ids, sizes))
        tallies = []
        for series, batches in all_series.items():
            held = [text_id for _, _, text_ids, _ in batches for text_id in text_ids]
            spelled = 0
            for batch, first_term, text_ids, sizes in [] if wanted.isdisjoint(held) else batches:
                progress.check()
                body = self._cache.body(batch) if first_term == spelled else None
                if body is None:
                    self._cache.delete([batch])  # it is lost, or needs the terms of one that is
                    continue
                parts = [body[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
                tallies.append(Tally(series, first_term, text_ids, *parts))
                spelled += parts[0].count(b"\n")
        return tallies

    def prune(self, live: set[str], progress: Progress) -> None:
        """Rewrite each series that holds a text not in `live`, without that text and the terms that only it had."""
        from engine.contents.table import CountTable

        heads = list(self._cache.heads(self._kind))
        stale = {series for _, (series, _, text_ids, _) in heads if not live.issuperset(text_ids)}
        batches = {batch: text_ids for batch, (series, _, text_ids, _) in heads if series in stale}
        tallies = self.load({text_id for text_ids in batches.values() for text_id in text_ids}, progress)
        tallies = [tally for tally in tallies if tally.series in stale]
        kept = dict.fromkeys(text_id for tally in tallies for text_id in tally.text_ids if text_id in live)
        table = CountTable(frozenset())
        table.add(list(kept), tallies, progress)
        self._cache.delete(batches)
        for tally in table.batches():
            self.put(tally)
