"""A stored record as lines for a person to read."""

from engine.corpus.corpus import Corpus
from engine.corpus.documents import NewRecord
from engine.records.conversion import original_columns
from engine.records.marc.charsets import decoder
from engine.records.marc.fields import field_text, subfields_of
from engine.records.marc.spellings import format_of_record
from engine.records.marc.stored import charsets_of, stored_row
from engine.records.origins import origins


def record_lines(corpus: Corpus, key: int) -> list[tuple[str, str]]:
    """Return the name and value of each field as it was imported. Columns of the text or the subjects are left out."""
    [stored] = corpus.stored_records([key])
    origin = origins(corpus).get(stored.document.source or "")
    if isinstance(stored.original, str):
        known = origin.subject_fields if origin else ()
        columns = original_columns(NewRecord(None, "", stored.text, None, stored.original))
        return [(name, value) for name, value in columns.items() if name not in known and value not in stored.text]
    try:
        record, _ = stored_row(stored.original, origin)
    except ValueError:
        return []
    decode = decoder(charsets_of(stored.original, origin).encoding_of(record), format_of_record(stored.original))
    lines = []
    for field in record.fields:
        text = field_text(field, decode)
        if subfields := subfields_of(text):
            indicators = text.partition("\x1f")[0].replace(" ", "#")
            lines.append((f"{field.tag} {indicators}", " ".join(f"${code} {value}" for code, value in subfields)))
        else:
            lines.append((field.tag, text))
    return lines
