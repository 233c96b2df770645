"""A subject vocabulary, from SKOS or a table: its headings, with their identifiers and other names."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from engine.atomic import written_whole
from engine.corpus.corpus import Corpus
from engine.corpus.digests import digest_of
from engine.corpus.headings import heading_key
from engine.errors import InvalidInput
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.records.file import RecordFile
from engine.records.reading import read_table
from engine.records.skos import SkosConcept, is_skos, read_skos
from engine.records.source import Role
from engine.records.subjects import tidy_name

SETTING = "vocabulary"  # the name of its file in the store; a whole one is too large to load with the settings
_COLUMNS = {
    Role.ID: "uri url id identifier",
    Role.TITLE: "heading label preflabel preferredlabel preferredterm name term subject descriptor "
    "主题词 主題詞 正式主题词",
    Role.NOTE: "altlabel altlabels alternativelabel alternativelabels alternatives variants synonyms usedfor uf "
    "seefrom 代 代用词 同义词 同義詞 入口词",
}
_LANGUAGE_COLUMN = re.compile(r"(?:pref)?label[_@]([a-z]{2,3})\b.*", re.IGNORECASE)  # as in Annif's CSV


class Concept(NamedTuple):
    identifier: str
    names: tuple[str, ...]  # its alternative labels, and its heading in other languages


Vocabulary = dict[str, Concept]  # by heading


def read_vocabulary(
    path: Path, language: str = "en", in_use: Collection[str] = (), progress: Progress = SILENT
) -> Vocabulary:
    """Read the headings in the language of those that are `in_use`, or else in `language`."""
    file = RecordFile.at(path)
    found = read_skos(file, progress).items() if is_skos(file) else _from_table(file, progress)
    concepts = [(address, concept) for address, concept in found if concept.is_usable and concept.labels]
    used = set(map(heading_key, in_use))
    votes = Counter(
        code for _, concept in concepts for code, label in concept.labels.items() if used and heading_key(label) in used
    )
    language = votes.most_common(1)[0][0] if votes else language[:2]
    vocabulary: Vocabulary = {}
    for address, concept in concepts:
        heading = tidy_name(concept.label(language))
        others = [
            *(name for code, name in concept.alternatives if code in (language, "en", "")),
            *concept.labels.values(),
        ]
        if heading in vocabulary and address not in ("", vocabulary[heading].identifier):  # two concepts share a label
            heading = f"{heading} ({re.split('[/#]', address)[-1]})"
        earlier = vocabulary.get(heading, Concept(address, ()))  # a table may have a row for each alternative
        names = dict.fromkeys([*earlier.names, *map(tidy_name, others)])
        vocabulary[heading] = earlier._replace(names=tuple(name for name in names if name and name != heading))
    vocabulary.pop("", None)
    if not vocabulary:
        raise InvalidInput(Message("{name} holds no subject headings.", name=path.name))
    return vocabulary


def _from_table(file: RecordFile, progress: Progress) -> Iterable[tuple[str, SkosConcept]]:
    source = read_table(file, _COLUMNS, progress, _LANGUAGE_COLUMN)
    ids, others = ([field.name for field in source.with_role(role)] for role in (Role.ID, Role.NOTE))
    labels = [field.name for field in source.with_role(Role.TITLE)]
    if not labels:  # without a header: the heading and its other names, or Annif's address, heading and notation
        columns = [field.name for field in source.fields]
        is_annif = bool(source.sample) and re.match(r"<?\w+:\S+$", source.column(columns[0])[0])
        ids, labels, others = (columns[:1], columns[1:2], []) if is_annif else ([], columns[:1], columns[1:])
    languages = {name: match[1].lower() if (match := _LANGUAGE_COLUMN.fullmatch(name)) else "" for name in labels[::-1]}
    for row in source.rows():
        value = row.values.get
        alternatives = [("", name) for column in others for name in re.split("[|;；]", value(column, ""))]
        preferred = {code: label for name, code in languages.items() if (label := value(name))}
        yield value(ids[0], "").strip("<>") if ids else "", SkosConcept([], preferred, alternatives)


def store_vocabulary(corpus: Corpus, vocabulary: Vocabulary) -> str:
    """Write the vocabulary into the store and return the value of its setting. Undo needs the earlier ones."""
    data = json.dumps(vocabulary, separators=(",", ":")).encode()
    name = f"vocabulary-{digest_of(data)[:16]}.json"
    with written_whole(corpus.store_folder / name) as file:
        file.write(data)
    return name


def load_vocabulary(corpus: Corpus, name: str) -> Vocabulary:
    try:
        stored = json.loads((corpus.store_folder / Path(name).name).read_bytes())
        return {heading: Concept(identifier, tuple(names)) for heading, (identifier, names) in stored.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}  # it only adds names, and is loaded again from the user's file
