"""One spelling for matching, whatever the width, case, script or wrapping. People still see their own text."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

HAN = "\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U000323af"
KANA = "\u3041-\u3096\u30a1-\u30fa\u30fc"

_ANY_HAN = re.compile(f"[{HAN}]")
_ANY_UNSPACED = re.compile("[^\0-\u3040]")  # covers kana and Han, whose exact set is slow to compile
# Chinese has no spaces, so those between its characters come from wrapping or from a PDF's layout.
_GAP = re.compile(rf"\s(?<=[{HAN}{KANA}]\s)\s*(?=[{HAN}{KANA}])")
_UNSEEN = "\0\u00ad\u200b-\u200d\u2060\ufeff\ufffe"
_INVISIBLE = re.compile(f"[{_UNSEEN}]")
# The same word is written with these and without: the ties of romanisation, Hebrew points, Arabic vowels and
# tatweel, Syriac points, and variation selectors.
_OPTIONAL_MARKS = (
    "\u0360\u0361\ufe20-\ufe2f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"
    "\u0610-\u061a\u0640\u064b-\u0652\u0656-\u065f\u0670\u06d6-\u06dc\u06df-\u06e8\u06ea-\u06ed"
    "\u0730-\u074a\ufe00-\ufe0f\U000e0100-\U000e01ef"
)
_IGNORABLE = re.compile(f"[{_UNSEEN}{_OPTIONAL_MARKS}]")
# A character with the marks that Unicode may compose into it: accents, Hangul jamo and kana voicing.
# They compose across invisible characters too, since those are dropped first.
_CLUSTER = re.compile(
    f".[{_UNSEEN}{_OPTIONAL_MARKS}\u0300-\u036f\u0653-\u0655\u1160-\u11ff\u3099\u309a\uff9e\uff9f]*", re.DOTALL
)


@cache
def _simplifier() -> Callable[[str], str]:
    import opencc

    convert: Callable[[str], str] = opencc.OpenCC("t2s").convert
    return convert


def _fold(text: str, keep_marks: bool) -> str:
    # This is NFKC. In two steps it is ten times faster on Chinese, since NFC finds nothing to compose and stops.
    if keep_marks:
        decomposed = unicodedata.normalize("NFKD", _INVISIBLE.sub("", text))
    else:
        decomposed = _IGNORABLE.sub("", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", decomposed).casefold()


def _simplify(text: str) -> str:
    return _simplifier()(text) if _ANY_HAN.search(text) else text


def normalise(text: str, keep_marks: bool = False) -> str:
    """With `keep_marks`, optional vowel points and the ties of romanisation stay."""
    if text.isascii():
        return text.replace("\0", "").lower()
    folded = _fold(text, keep_marks)
    return _simplify(_GAP.sub("", folded)) if _ANY_UNSPACED.search(folded) else folded


def trace(text: str, keep_marks: bool = False) -> tuple[str, list[tuple[int, int]]]:
    """Return the normalised text, and for each of its characters the span of `text` that it came from."""
    clusters = [(_fold(cluster[0], keep_marks), cluster.span()) for cluster in _CLUSTER.finditer(text)]
    folded = "".join(characters for characters, _ in clusters)
    origins = [span for characters, span in clusters for _ in characters]
    gaps = {at for gap in _GAP.finditer(folded) for at in range(*gap.span())}
    # Simplifying swaps characters one for one, so the origins still line up.
    return _simplify(_GAP.sub("", folded)), [span for at, span in enumerate(origins) if at not in gaps]
