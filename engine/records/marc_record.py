"""A MARC record, kept as bytes so that whatever an export does not change stays exactly as it was."""

import re
from dataclasses import dataclass

FIELD_END, RECORD_END, SUBFIELD = b"\x1e", b"\x1d", b"\x1f"
_LEADER, _ENTRY = 24, 12  # bytes in the leader and in a directory entry


@dataclass
class MarcRecord:
    leader: bytes
    fields: list[tuple[str, bytes]]  # the tag, then the indicators and subfields without the terminator

    @property
    def is_unimarc(self) -> bool:
        """CNMARC and CMARC are kinds of UNIMARC, which has its title in 200 where MARC 21 has 245."""
        tags = {tag for tag, _ in self.fields}
        return "200" in tags and "245" not in tags

    @classmethod
    def parse(cls, raw: bytes) -> "MarcRecord":
        """From ISO 2709. Raises ValueError for a record that is not whole."""
        head, _, body = raw.removesuffix(RECORD_END).partition(FIELD_END)
        directory = head[_LEADER:]
        if not re.fullmatch(rb"(\w{3}[0-9]{9})+", directory):
            raise ValueError("no directory")
        entries = [directory[start : start + _ENTRY] for start in range(0, len(directory), _ENTRY)]
        # Files converted to another encoding often keep their old lengths, so only the order of offsets is trusted.
        contents = body.split(FIELD_END)
        if contents.pop().strip() or len(contents) != len(entries):
            raise ValueError("fields and directory differ")
        stored = sorted(range(len(entries)), key=lambda index: entries[index][7:])
        by_entry = dict(zip(stored, contents, strict=True))
        return cls(head[:_LEADER], [(entry[:3].decode(), by_entry[index]) for index, entry in enumerate(entries)])

    def as_iso(self) -> bytes:
        """Raises ValueError for a record that is longer than ISO 2709 can count."""
        directory, body = b"", b""
        for tag, content in self.fields:
            directory += b"%s%04d%05d" % (tag.encode(), len(content) + 1, len(body))
            body += content + FIELD_END
        base = _LEADER + len(directory) + 1
        length = base + len(body) + 1
        if length > 99_999 or len(directory) != _ENTRY * len(self.fields):
            raise ValueError("too long")
        leader = b"%05d%s%05d%s" % (length, self.leader[5:12], base, self.leader[17:])
        return leader + directory + FIELD_END + body + RECORD_END


def split_records(data: bytes) -> list[tuple[bytes, bytes]]:
    """The whole file as pairs: what lies before a record, such as a line break, and the record."""
    pairs = re.findall(rb"((?:\xef\xbb\xbf|[\s\x00\x1a])*)([^\x1d]*\x1d?)", data)
    return [(before, record) for before, record in pairs if before or record]
