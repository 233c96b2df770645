"""Arrivals in the forms in which a corpus takes them. The originals are only read."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import count
from pathlib import Path

from engine.contents.arrivals import Arrival
from engine.contents.job import load
from engine.corpus.corpus import Corpus
from engine.corpus.digests import digest_of
from engine.corpus.documents import LabelState, NewFile, NewRecord
from engine.corpus.names import shown
from engine.errors import Conflict
from engine.messages import Message
from engine.progress import Progress
from engine.readers.archives import members
from engine.schemes.taxonomy import Taxonomy

Chosen = Sequence[tuple[Arrival, str]]  # each with its class


def record_id(arrival: Arrival) -> str | None:
    """As the corpus will know it; None for a file."""
    return (arrival.record.id or arrival.digest[:12]) if arrival.record else None


def new_files(chosen: Chosen, state: LabelState, progress: Progress) -> list[NewFile]:
    """Refuses a file that is no longer what was classified."""
    packed = {(it.file, it.member) for it, _ in chosen if it.member}
    unpacked = {
        (file, name): data
        for file in {file for file, _ in packed}
        if Path(file).is_file()
        for name, data in members(Path(file), progress)
        if (file, name) in packed and isinstance(data, bytes)
    }
    files = []
    for done, (it, label) in enumerate(chosen):
        progress.step(Message("Checking the files"), done, len(chosen))
        if not it.file:
            files.append(
                NewFile(it.reading.text.encode(), it.name.replace("/", " ").replace("\\", " ") + ".txt", label, state)
            )
            continue
        data = unpacked.get((it.file, it.member), b"") if it.member else None
        if it.digest != (load(it.file)[0] if data is None else digest_of(data)):
            raise Conflict(
                Message("“{name}” was changed or moved after it was classified. Drop it again.", name=it.name)
            )
        files.append(NewFile(it.path if data is None else data, it.name, label, state))
    return files


def new_records(chosen: Chosen, state: LabelState, corpus: Corpus) -> dict[str, list[NewRecord]]:
    """By source. A vendor's record 1 must not replace another's, so each goes where its id is still free."""
    by_file: defaultdict[tuple[str, str | None], list[tuple[Arrival, str]]] = defaultdict(list)
    for it, label in chosen:
        by_file[it.file, it.member].append((it, label))
    scheme, sources = corpus.setting("scheme", "none"), dict[str, list[NewRecord]]()
    for (file, member), group in by_file.items():
        ids = {record_id(it) for it, _ in group}
        taken = {it.source for it in corpus.documents() if it.id in ids} | sources.keys()
        base = f"{shown(Path(member or file).name)} [{date.today()}]"
        names = (base if number == 1 else f"{base} ({number})" for number in count(1))
        sources[next(name for name in names if name not in taken)] = [
            replace(it.record, full_label=_fullest(scheme, it.record.full_label, label), state=state)
            for it, label in group
            if it.record
        ]
    return sources


def _fullest(scheme: str, own: str | None, label: str) -> str:
    """A record that has a number within the class keeps it."""
    return own if own and scheme != "none" and Taxonomy(scheme).is_within(own, label) else label
