"""What a catalogue of format 1 did not keep of its records, taken from their stored originals."""

from dataclasses import replace
from functools import lru_cache

from engine.corpus.corpus import Corpus
from engine.corpus.documents import NewRecord
from engine.progress import Progress
from engine.records.columns import describe_columns
from engine.records.conversion import field_names, original_columns, separate_fields
from engine.records.marc.fields import describe_tags, standard_class_field
from engine.records.marc.stored import stored_row
from engine.records.origins import origins
from engine.records.source import TEXT_ROLES, Role
from engine.schemes.numbers import numbers_in


def complete_records(corpus: Corpus, progress: Progress) -> None:
    """This is part of opening a corpus, so the corpus is closed if it fails or is cancelled."""
    try:
        corpus.complete_records(_Extractor(corpus), progress)
    except BaseException:
        corpus.close()
        raise


class _Extractor:
    """Gives a record its other class numbers and its separate fields. Its text and main number stay as they are."""

    def __init__(self, corpus: Corpus) -> None:
        self._origins, self._taxonomy = origins(corpus), corpus.taxonomy
        self._describe = lru_cache(maxsize=1024)(describe_columns)

    def __call__(self, source: str, record: NewRecord) -> NewRecord:
        origin, scheme = self._origins.get(source), self._taxonomy.scheme
        if isinstance(record.original, bytes):
            try:
                marc, row = stored_row(record.original, origin)
            except ValueError:
                return record
            values, fields = row.values, describe_tags(list(row.values), marc.is_unimarc)
            label_field = origin.label_field if origin else ""
            if label_field not in values and label_field in ("084", "686"):  # format 1 did not look at $2
                label_field = standard_class_field(marc, self._taxonomy)
        else:
            try:
                values = original_columns(record)
            except (ValueError, AttributeError, TypeError):  # a script may have stored any text as the original
                return record
            fields, label_field = self._describe(tuple(values)), origin.label_field if origin else ""
        text_fields = origin.text_fields if origin else [field.name for field in fields if field.role in TEXT_ROLES]
        is_class = any(field.name == label_field and field.role is not Role.CALL_NUMBER for field in fields)
        numbers = numbers_in(scheme, values.get(label_field, "")) if is_class and scheme != "none" else ()
        main = record.full_label or ""
        # Format 1 cut some numbers short, as F279.23+F830 to F279, and the whole one is not another class.
        if numbers and main and main not in numbers and numbers[0].startswith(main):
            numbers = numbers[1:]
        others = tuple(number for number in numbers if main and number != main)
        return replace(record, other_labels=others, fields=separate_fields(values, field_names(fields, text_fields)))
