"""The subject headings of a corpus. Each is stored once, and a row lists their numbers with a letter for the state."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property

from engine.corpus.catalogue import Catalogue, damaged, decoding
from engine.corpus.documents import LabelState, Subject
from engine.corpus.names import fold
from engine.corpus.rows import Edit, Place

_STATES = {state[0]: state for state in LabelState}
_REJECTED = LabelState.EXCLUDED[0]

Heading = tuple[str, str, str]  # name, vocabulary and identifier


def heading_key(name: str) -> str:
    """Equal for names that differ only in letter case, spacing or a final full stop."""
    return " ".join(fold(name).split()).rstrip(". 。")


class Headings:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        found = catalogue.execute("SELECT number, name, vocabulary, identifier, uses FROM headings ORDER BY number")
        if not all(tuple(map(type, columns)) == (int, str, str, str, int) for columns in found):
            raise damaged()
        self._headings: dict[int, Heading] = {columns[0]: columns[1:4] for columns in found}
        self._uses = Counter({columns[0]: columns[4] for columns in found})  # by present documents
        self._last_number = max(self._headings, default=0)
        self._unsaved: set[int] = set()
        self._subjects: dict[str, Subject] = {}  # by token, so that a million documents share the same objects
        self._imported: dict[Subject, Subject] = {}

    @cached_property
    def _numbers(self) -> dict[Heading, int]:
        return {heading: number for number, heading in self._headings.items()}

    @cached_property
    def _namesakes(self) -> defaultdict[str, list[int]]:
        namesakes = defaultdict(list)
        for number, (name, _, _) in self._headings.items():
            namesakes[heading_key(name)].append(number)
        return namesakes

    def counts(self, vocabulary: str | None = None) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for number, (name, own_vocabulary, _) in self._headings.items():
            if self._uses[number] and vocabulary in (None, own_vocabulary):
                counts[name] += self._uses[number]
        return dict(counts)

    def vocabularies(self) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for number, uses in (+self._uses).items():
            counts[self._headings[number][1]] += uses
        return dict(counts.most_common())

    def any_in_use(self) -> bool:
        return any(self._uses.values())

    def in_use(self, name: str) -> str | None:
        numbers = self._namesakes.get(heading_key(name), ())
        return next((self._headings[number][0] for number in numbers if self._uses[number]), None)

    def tokens(self, name: str) -> list[str]:
        """Every way in which a row can say that it has a heading of this name."""
        numbers = self._namesakes.get(heading_key(name), ())
        return [f"{number}{letter}" for number in numbers for letter in _STATES if letter != _REJECTED]

    def respelled(self, subject: Subject) -> Subject:
        """The subject under the spelling that the corpus already has for its name."""
        if (known := self._imported.get(subject)) is None:
            usual = self._usual(subject.name)
            known = subject._replace(name=usual[0] if usual else " ".join(subject.name.split()))
            self._number(known)
            self._imported[subject] = known
        return known

    def resolved(self, subject: Subject) -> Subject:
        """A bare name gets the vocabulary and identifier with which the corpus mostly has it."""
        usual = None if subject.vocabulary or subject.identifier else self._usual(subject.name)
        return Subject(*usual, subject.state) if usual else self.respelled(subject)

    def encode(self, subjects: Iterable[Subject]) -> str:
        """Such as "12g 7c". Of two subjects with one name and vocabulary, the first is kept."""
        tokens: dict[tuple[str, str], str] = {}
        for subject in subjects:
            if subject.name and (identity := subject[:2]) not in tokens:
                tokens[identity] = f"{self._number(subject)}{subject.state[0]}"
        return " ".join(tokens.values())

    def decode(self, text: str) -> tuple[Subject, ...]:
        known = self._subjects
        return tuple([known.get(token) or self._subject(token) for token in text.split()])

    def save(self, edits: Iterable[Edit]) -> None:
        """Store the new headings, and how often each is in use after the edits."""
        lost: Counter[str] = Counter()
        gained: Counter[str] = Counter()
        for old, new in edits:
            for row, counter in ((old, lost), (new, gained)):
                if row.subjects and row.place is Place.PRESENT:
                    counter.update(row.subjects.split())
        gained.subtract(lost)
        with decoding():
            for token, difference in gained.items():
                if difference and token[-1] != _REJECTED:
                    self._uses[number := int(token[:-1])] += difference
                    self._unsaved.add(number)
            changed = [(number, *self._headings[number], self._uses[number]) for number in self._unsaved]
        if changed:
            self._catalogue.execute_many("INSERT OR REPLACE INTO headings VALUES (?, ?, ?, ?, ?)", changed)
        self._unsaved.clear()
        self._imported.clear()

    def _usual(self, name: str) -> Heading | None:
        numbers = self._namesakes.get(heading_key(name))
        return self._headings[max(numbers, key=self._uses.__getitem__)] if numbers else None

    def _number(self, subject: Subject) -> int:
        heading = subject[:3]
        if (number := self._numbers.get(heading)) is None:
            "".join(heading).encode()  # refuses broken characters now, and not at every later change
            number = self._last_number = self._last_number + 1
            self._namesakes[heading_key(subject.name)].append(number)
            self._numbers[heading], self._headings[number] = number, heading
            self._unsaved.add(number)
        return number

    def _subject(self, token: str) -> Subject:
        with decoding():
            subject = self._subjects[token] = Subject(*self._headings[int(token[:-1])], _STATES[token[-1]])
        return subject
