"""MARC 21's field 883, which says how another field came about."""

import re
from datetime import date

from engine.records.marc.record import SUBFIELD, MarcField, MarcRecord


def note_provenance(record: MarcRecord, field: MarcField, probability: float | None, renumbered: bool = False) -> None:
    """Link `field` by $8 to a new 883. What a `renumbered` field said of its old number's origin is removed."""
    used = [int(number) for other in record.fields for number in re.findall(rb"\x1f8([0-9]{1,6})", other.content)]
    link = b"8%d\\p" % (max(used, default=0) + 1)
    record.unlink_provenance(field)
    indicators, *parts = field.content.split(SUBFIELD)
    if renumbered:
        indicators = indicators[:1] + b"4" if field.tag in ("050", "082") and indicators.isascii() else indicators
        parts = [part for part in parts if part[:1] not in b"q01"]  # the assigning agency, and the number's URIs
    parts.insert(int(parts[0].startswith(b"6")), link)  # $6 always comes first
    field.content = SUBFIELD.join([indicators, *parts])
    # 1 is "partially machine-generated": suggested by Classmark, confirmed by a person. Blank says nothing.
    how = b"  " if probability is None else b"1 "
    confidence = [] if probability is None else [b"c%.2f" % probability]
    today = date.today().strftime("d%Y%m%d").encode()
    record.insert("883", SUBFIELD.join([how, link, b"aClassmark", *confidence, today]))
