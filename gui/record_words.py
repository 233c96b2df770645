"""A cataloguer's words, which replace those for files while the open corpus holds only records."""

import re
from collections.abc import Callable

from engine.messages import Message

# A record is not moved, so these are said differently.
REPHRASED = {
    "Move to class…": Message("Reclassify…"),
    "Move {count:# document|# documents} to…": Message("Reclassify {count:# record|# records} as…"),
    "Name": Message("Title"),
    "Search names and text": Message("Search titles, text and numbers"),
}

_NOUNS = {
    "en": [(r"(?<![{\w])document(?=s?\b)", "record"), (r"\bDocument(?=s?\b)", "Record")],
    "zh_CN": [("[篇份个]文档", "条记录"), ("文档", "记录"), ("篇(?!文章)", "条")],
    "zh_TW": [("[篇份個]文件", "筆紀錄"), ("文件", "紀錄"), ("篇(?!文章)", "筆")],
}
_MEANS_A_FILE = re.compile(r"\b([Ff]iles|(?<!can )(?<!to )file|folders?|[Rr]ecords?|frequency|PDF|[Oo]ne document)\b")


def for_records(template: str, language: str, translate: Callable[[str], str]) -> str:
    """Translate a template, and say "record" where it says "document"."""
    if template in REPHRASED:
        return translate(REPHRASED[template].template)
    text = translate(template)
    for pattern, noun in () if _MEANS_A_FILE.search(template) else _NOUNS[language]:
        text = re.sub(pattern, noun, text)
    return text
