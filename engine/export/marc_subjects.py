"""Writing a record's confirmed subject headings into its MARC fields."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property

from engine.corpus.corpus import Corpus
from engine.corpus.documents import Subject
from engine.corpus.headings import heading_key
from engine.corpus.selection import Selection
from engine.export.marc_provenance import note_provenance
from engine.records.marc.charsets import decoder, encode
from engine.records.marc.fields import VOCABULARIES, field_text, headings_of, subfields_of, tags_of
from engine.records.marc.record import SUBFIELD, MarcField, MarcRecord
from engine.records.marc.spellings import SPELLINGS, format_of_record
from engine.records.marc.stored import charsets_of
from engine.records.origins import Origin, origins
from engine.records.source import Heading, Role
from engine.records.subjects import tidy_name
from engine.records.vocabulary import Vocabulary

Decode = Callable[[bytes], str]
_MODELS_TRIED = 5


def _key(name: str) -> str:
    return heading_key(tidy_name(name))


def _subject_fields(record: MarcRecord, decode: Decode) -> list[tuple[MarcField, str, list[Heading]]]:
    """Return each subject field with its text and its headings."""
    tags = tags_of(record)
    fields = [field for field in record.fields if field.tag in tags and tags[field.tag].role is Role.SUBJECT]
    texts = [(field, field_text(field, decode)) for field in fields]
    return [(field, text, headings_of(text, tags[field.tag], record.is_unimarc)) for field, text in texts]


@dataclass
class SubjectWriter:
    """A heading is written as the library's own records have it, for its name tells neither its tag nor its parts."""

    corpus: Corpus | None = None
    vocabulary: Vocabulary | None = None

    def __post_init__(self) -> None:
        self._fields: dict[tuple[Subject, bool], tuple[str, str]] = {}

    def write(
        self,
        record: MarcRecord,
        encoding: str,
        format: str,
        added: dict[Subject, float | None],
        removed: Collection[Subject],
    ) -> None:
        """`added` has the probability of each heading that Classmark suggested."""
        leaving, held = {(_key(subject.name), subject.vocabulary) for subject in removed}, set()
        for field, _, headings in _subject_fields(record, decoder(encoding, format)):
            stays = [(_key(heading.name), heading.vocabulary) not in leaving for heading in headings]
            held |= {
                (_key(heading.name), heading.vocabulary) for heading, kept in zip(headings, stays, strict=True) if kept
            }
            if headings and not any(stays):
                record.remove(field)
            elif not all(stays):  # a list of keywords, each in its own $a
                keep = iter(stays)
                first, *parts = field.content.split(SUBFIELD)
                kept = [part for part in parts if part[:1] != b"a" or not part[1:].strip() or next(keep, True)]
                field.content = SUBFIELD.join([first, *kept])
        for subject, probability in added.items():
            if not any(key == _key(subject.name) and subject.vocabulary in ("", code) for key, code in held):
                tag, text = self._field(subject, record.is_unimarc)
                field = record.insert(tag, encode(text, encoding))
                if not record.is_unimarc:
                    note_provenance(record, field, probability)

    @cached_property
    def _origins(self) -> dict[str, Origin]:
        return origins(self.corpus) if self.corpus else {}

    def _field(self, subject: Subject, unimarc: bool) -> tuple[str, str]:
        if (subject, unimarc) not in self._fields:
            self._fields[subject, unimarc] = self._as_catalogued(subject, unimarc) or self._topical(subject, unimarc)
        return self._fields[subject, unimarc]

    def _as_catalogued(self, subject: Subject, unimarc: bool) -> tuple[str, str] | None:
        if (corpus := self.corpus) is None:
            return None
        keys = [key for key in corpus.keys(Selection(subject=subject.name))[:200] if corpus.document(key).source]
        having = [
            stored
            for stored in corpus.stored_records(keys)
            if any(_key(own.name) == _key(subject.name) for own in stored.imported_subjects)
        ]
        for stored in having[:_MODELS_TRIED]:
            if not isinstance(original := stored.original, bytes):
                continue
            record = SPELLINGS[format := format_of_record(original)].parse(original)
            encoding = charsets_of(original, self._origins.get(stored.document.source or "")).encoding_of(record)
            for field, text, headings in _subject_fields(record, decoder(encoding, format)):
                same = [own for own in headings if _key(own.name) == _key(subject.name)]
                if same and subject.vocabulary in ("", same[0].vocabulary) and record.is_unimarc == unimarc:
                    parts = [("a", same[0].name)] if len(headings) > 1 else subfields_of(text)
                    return field.tag, "\x1f".join(
                        [text[:2], *(code + part for code, part in parts if code not in "68")]
                    )
        return None

    def _topical(self, subject: Subject, unimarc: bool) -> tuple[str, str]:
        name, vocabulary, identifier = subject[:3]
        if self.corpus and not (vocabulary or identifier):
            holders = (self.corpus.document(key) for key in self.corpus.keys(Selection(subject=name))[:1])
            usual = (own for holder in holders for own in holder.subjects if _key(own.name) == _key(name))
            _, vocabulary, identifier, _ = next(usual, subject)
        if not identifier and self.vocabulary and name in self.vocabulary:
            identifier = self.vocabulary[name].identifier
        # The second indicator names the vocabulary; 7 leaves that to $2, and 4 says that it is not known.
        indicator = next(
            (digit for digit, code in VOCABULARIES.items() if code == vocabulary), "7" if vocabulary else "4"
        )
        main, *subdivisions = name.split(" -- ")
        parts = [f"a{main}", *(f"x{part}" for part in subdivisions)]
        parts += [f"2{vocabulary}"] if vocabulary and (unimarc or indicator == "7") else []
        parts += [f"{'3' if unimarc else '0'}{identifier}"] if identifier else []
        printable = (" ".join("".join(filter(str.isprintable, part)).split()) for part in parts)
        return (
            ("606", "\x1f".join(["  ", *printable])) if unimarc else ("650", "\x1f".join([f" {indicator}", *printable]))
        )
