"""Rows of a batch in the forms in which a corpus takes them. The originals are only read."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from itertools import count
from pathlib import Path

from engine.contents.job import load
from engine.corpus.corpus import Corpus
from engine.corpus.digests import digest_of
from engine.corpus.documents import LabelState, NewFile, NewRecord, Subject
from engine.corpus.names import shown
from engine.errors import Conflict
from engine.filing.items import Item
from engine.filing.rows import Choice
from engine.messages import Message
from engine.progress import Progress
from engine.readers.archives import members


def new_files(choices: Mapping[Item, Choice], state: LabelState, progress: Progress) -> dict[Item, NewFile]:
    """Return the files to copy, one for each set of copies. Refuse a file that is no longer what was classified."""
    packed = {(item.document.file, item.document.member) for item in choices if item.document.member}
    unpacked = {
        (file, name): data
        for file in {file for file, _ in packed}
        if Path(file).is_file()
        for name, data in members(Path(file), progress)
        if (file, name) in packed and isinstance(data, bytes)
    }
    distinct: dict[object, Item] = {}
    for item in choices:
        distinct.setdefault((item.document.digest, item.is_readable or item.document.name), item)
    files = {}
    for done, item in enumerate(distinct.values()):
        progress.step(Message("Checking the files"), done, len(distinct))
        document, name = item.document, item.document.name
        source: Path | bytes
        if not document.file:
            source, digest = document.reading.text.encode(), document.digest
            name = name.replace("/", " ").replace("\\", " ") + ".txt"
        elif document.member:
            source = unpacked.get((document.file, document.member), b"")
            digest = digest_of(source)
        else:
            source, digest = document.path, load(document.file)[0]
        if digest != document.digest:
            raise Conflict(Message("“{name}” was changed or moved after it was classified. Drop it again.", name=name))
        files[item] = NewFile(source, name, choices[item].label, state, _subjects(choices[item], state))
    return files


def new_records(choices: Mapping[Item, Choice], state: LabelState, corpus: Corpus) -> dict[str, dict[Item, NewRecord]]:
    """Return the records by source. One vendor's record 1 must not replace another's, so each goes where it is new."""
    by_file = defaultdict[tuple[str, str | None], dict[Item, NewRecord]](dict)
    for item, choice in choices.items():
        if record := item.document.record:
            label = _fullest_label(corpus, record.full_label, choice.label)
            by_file[item.document.file, item.document.member][item] = replace(
                record, full_label=label, state=state, subjects=(*_subjects(choice, state), *record.subjects)
            )
    sources: dict[str, dict[Item, NewRecord]] = {}
    existing = corpus.sources()
    for (file, member), records in by_file.items():
        base = f"{shown(Path(member or file).name)} [{date.today()}]"
        for number in count(1):
            name = base if number == 1 else f"{base} ({number})"
            taken = name in existing and any(corpus.find(str(item.record_id), name) for item in records)
            if not taken and name not in sources:
                sources[name] = records
                break
    return sources


def _subjects(choice: Choice, state: LabelState) -> tuple[Subject, ...]:
    return tuple(Subject(name, state=state) for name in choice.subjects)


def _fullest_label(corpus: Corpus, own: str | None, chosen: str | None) -> str | None:
    """A record that came with a number within the chosen class keeps that number."""
    return own if own and (not chosen or corpus.taxonomy.is_within(own, chosen)) else chosen
