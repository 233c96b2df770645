"""Writing a record's confirmed class numbers into its MARC fields, and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.export.marc_provenance import note_provenance
from engine.records.marc.fields import field_name, is_call_number, standard_class_field, tags_of
from engine.records.marc.record import SUBFIELD, MarcField, MarcRecord
from engine.records.source import Role
from engine.schemes.numbers import find_numbers, first_number
from engine.schemes.taxonomy import Taxonomy

_NEW_INDICATORS = {"082": b"04", "050": b" 4"}  # 4 says "assigned by an agency other than LC"
_LINKABLE = ("050", "080", "082", "084")  # elsewhere $8 may mean something else, as in Koha's items


@dataclass(frozen=True)
class _Occurrence:
    number: str
    field: MarcField
    start: int  # in the bytes of the field
    end: int


class NumberEditor:
    """Edits the class field `name` of one record: a tag, perhaps with a subfield (952$o) or a source (084:clc)."""

    def __init__(self, record: MarcRecord, name: str, taxonomy: Taxonomy, codec: str) -> None:
        self._record, self._taxonomy, self._codec = record, taxonomy, codec
        self._standard = standard_class_field(record, taxonomy)
        self._name, _, code = (name or self._standard).partition("$")
        self._tag = self._name[:3]
        known = tags_of(record).get(self._tag)
        self._code = (code or (known.subfields[0] if known else "a")).encode()
        self._is_class_field = known is not None and known.role is Role.CLASS
        self._touched: list[MarcField] = []

    def write(self, numbers: Sequence[str], former: Sequence[str] | None, probability: float | None) -> None:
        """Give the record `numbers`, the main one first, in place of `former`.

        Without `former`, the record comes from a batch and only its first number is in question. A number is never
        replaced by its own truncation. Raises ValueError for a number that the record's encoding cannot hold.
        """
        held = list(dict.fromkeys(found.number for found in self._occurrences()))
        numbers = [self._fuller(number, held) for number in numbers]
        if former is None:
            if numbers[0] in held:
                return
            former = held[:1]
        # The corpus may hold a number as an earlier version read it, or as it was before a scheme was chosen.
        former = [self._fuller(first_number(self._taxonomy.scheme, number) or number, held) for number in former]
        dropped = [number for number in held if number in former and number not in numbers]
        new = [number for number in dict.fromkeys(numbers) if number not in held and number not in former]
        if is_call_number(self._record, self._tag):
            self._write_call_numbers(numbers[0], former, dropped, new, probability)
            return
        for number in dropped:
            self._replace(number, new.pop(0) if new else None)
        for number in new:
            self._add_field(number)
        if list(numbers[:1]) != former[:1]:
            self._put_first(numbers[0])
        if self._tag in _LINKABLE and not self._record.is_unimarc:
            for field in self._touched:
                note_provenance(self._record, field, probability, renumbered=True)

    def _write_call_numbers(
        self, main: str, former: list[str], dropped: list[str], new: list[str], probability: float | None
    ) -> None:
        """A copy stands in one place, so it takes the main number. Holdings are never made or removed."""
        for number in dropped:
            self._replace(number, new.pop(0) if new and number not in former[:1] and main not in new else main)
        copies = self._fields()
        if main in new and not any(copy.subfields(self._code) for copy in copies):
            for copy in copies:
                copy.content += SUBFIELD + self._code + main.encode(self._codec)
        shelved = {found.number for found in self._occurrences()}
        moved = [main] if [main] != former[:1] and main not in shelved else []
        if homeless := list(dict.fromkeys([*moved, *(number for number in new if number not in shelved)])):
            NumberEditor(self._record, self._standard, self._taxonomy, self._codec).write(homeless, (), probability)

    def _fuller(self, number: str, held: list[str]) -> str:
        if number in held:
            return number
        return next((own for own in held if self._taxonomy.is_within(own, number)), number)

    def _fields(self) -> list[MarcField]:
        fields = (field for field in self._record.fields if field.tag == self._tag)
        names = (self._name, self._standard) if self._name == self._tag else (self._name,)
        return [field for field in fields if not self._is_class_field or field_name(self._record, field) in names]

    def _occurrences(self) -> list[_Occurrence]:
        # Searched as one text, as on import, because a series number is told from the book's by what follows.
        separator = "||" if self._taxonomy.scheme == "none" else ";"
        pieces = [
            (field, start, field.content[start:end].decode(self._codec, "surrogateescape"))
            for field in self._fields()
            for start, end in field.spans(self._code)
        ]
        numbers = find_numbers(self._taxonomy.scheme, separator.join(text for _, _, text in pieces))
        occurrences, offset = [], 0
        for field, start, text in pieces:
            for found in numbers:
                if offset <= found.start < offset + len(text):
                    ends = (len(text[: end - offset].encode(self._codec, "surrogateescape")) for end in found[1:])
                    occurrences.append(_Occurrence(found.number, field, *(start + end for end in ends)))
            offset += len(text) + len(separator)
        return occurrences

    def _replace(self, old: str, new: str | None) -> None:
        for found in reversed(self._occurrences()):
            if found.number == old:
                self._remove(found) if new is None else self._overwrite(found, new)

    def _overwrite(self, found: _Occurrence, number: str) -> None:
        content = found.field.content
        found.field.content = content[: found.start] + number.encode(self._codec) + content[found.end :]
        if found.field not in self._touched:
            self._touched.append(found.field)

    def _remove(self, found: _Occurrence) -> None:
        field = found.field
        neighbours = [other for other in self._occurrences() if other.field is field]
        if len(neighbours) == 1:
            self._record.remove(field)
            return
        start, end = next(span for span in field.spans(self._code) if span[0] <= found.start <= span[1])
        later = [other.start for other in neighbours if found.start < other.start < end]
        earlier = [other.end for other in neighbours if start <= other.start < found.start]
        start, end = (found.start, later[0]) if later else (earlier[-1], found.end) if earlier else (start - 2, end)
        field.content = field.content[:start] + field.content[end:]

    def _add_field(self, number: str) -> None:
        if self._name in ("084", "686"):  # a new one has to name its scheme
            tag, _, source = self._standard.partition(":")
        else:
            tag, source = self._tag, self._name[4:]
        parts = [_NEW_INDICATORS.get(tag, b"  "), self._code + number.encode(self._codec)]
        parts += [b"2" + source.encode(self._codec)] if source else []
        self._touched.append(self._record.insert(tag, SUBFIELD.join(parts)))

    def _put_first(self, number: str) -> None:
        """Move the number's whole field, so that it keeps its own edition and agency."""
        occurrences = self._occurrences()
        found = next((found for found in occurrences if found.number == number), None)
        if found is None:
            return
        fields, first = self._record.fields, next(other for other in occurrences if other.field is found.field)
        fields.insert(fields.index(occurrences[0].field), fields.pop(fields.index(found.field)))
        if first is not found:
            old = found.field.content
            pieces = [old[found.start : found.end], old[first.end : found.start], old[first.start : first.end]]
            found.field.content = b"".join([old[: first.start], *pieces, old[found.end :]])
