"""What a result was worked out from, to tell when it no longer holds."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from engine.corpus.corpus import Corpus

_SETTINGS = ("scheme", "depth", "roll_up", "text", "keep_headers")  # that decide what a class or a word is


@dataclass(frozen=True)
class Basis:
    """A result may lag a few decisions behind the corpus, but not behind a change that `supersedes` its basis."""

    settings: tuple[object, ...]
    class_sizes: dict[str, int]

    @classmethod
    def of(cls, corpus: "Corpus") -> Self:
        return cls(tuple(map(corpus.setting, _SETTINGS)), corpus.classes())

    def supersedes(self, earlier: Self) -> bool:
        """Tell whether classes or words are defined differently now, or a class has lost all its documents.

        A class of one document is emptied by an ordinary decision, so it counts only if no label is left at all.
        """
        emptied = [size for label, size in earlier.class_sizes.items() if size and not self.class_sizes.get(label)]
        nothing_left = bool(emptied) and not any(self.class_sizes.values())
        return self.settings != earlier.settings or max(emptied, default=0) > 1 or nothing_left
