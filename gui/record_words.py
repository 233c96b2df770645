"""A cataloguer's words, which replace those for files while the open corpus holds only records."""

import re
from collections.abc import Callable

from engine.messages import Message

# A record is not moved, so these are said differently.
REPHRASED = {
    "Move to class…": Message("Reclassify…"),
    "Move {count:# document|# documents} to…": Message("Reclassify {count:# record|# records} as…"),
    "File {what} under “{label}”": Message("Classify {what} as “{label}”"),
    "Classify files": Message("Classify new records"),
    "Name": Message("Title"),
    "Search names and text": Message("Search titles, text and numbers"),
}

_NOUNS = {
    "en": [(r"(?<![{\w])document(?=s?\b)", "record"), (r"\bDocument(?=s?\b)", "Record")],
    "zh_CN": [("[篇份个]文档", "条记录"), ("文档", "记录"), ("篇(?!文章)", "条")],
    "zh_TW": [("[篇份個]文件", "筆紀錄"), ("文件", "紀錄"), ("篇(?!文章)", "筆")],
}
_MEANS_A_FILE = re.compile(r"\b([Ff]iles|(?<!can )(?<!to )file|folders?|[Rr]ecords?|frequency|PDF|[Oo]ne document)\b")
_LABEL = r"(?<![{\w])(?<![Tt]o )(?<!and )label(?=s?\b)"  # the noun, and neither the verb nor a placeholder
_LABELS = {
    "en": (_LABEL, "class number"),
    "zh_CN": ("(?<![待未续])标注", "分类号"),
    "zh_TW": ("(?<![待未續])標註", "分類號"),
}


def for_records(template: str, language: str, numbered: bool, translate: Callable[[str], str]) -> str:
    """Translate a template, saying "record" for "document", and if `numbered`, "class number" for "label"."""
    if template in REPHRASED:
        return translate(REPHRASED[template].template)
    text = translate(template)
    for pattern, noun in () if _MEANS_A_FILE.search(template) else _NOUNS[language]:
        text = re.sub(pattern, noun, text)
    return re.sub(*_LABELS[language], text) if numbered and re.search(_LABEL, template) else text
