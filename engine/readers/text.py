"""Bytes to text: Firefox's detector names the encoding, and `webencodings` decodes, honouring a BOM."""

import re
from itertools import islice

import webencodings
from chardetng_py import EncodingDetector

from engine.messages import Message

ENCODINGS = {
    "utf-8": Message("Unicode (UTF-8)"),
    "utf-16le": Message("Unicode (UTF-16)"),
    "utf-16be": Message("Unicode (UTF-16, big-endian)"),
    "gb18030": Message("Simplified Chinese (GBK, GB18030)"),
    "big5": Message("Traditional Chinese (Big5)"),
    "shift_jis": Message("Japanese (Shift-JIS)"),
    "euc-jp": Message("Japanese (EUC-JP)"),
    "euc-kr": Message("Korean (EUC-KR)"),
    "windows-1252": Message("Western European (Windows-1252)"),
    "windows-1250": Message("Central European (Windows-1250)"),
    "windows-1251": Message("Cyrillic (Windows-1251)"),
    "koi8-r": Message("Cyrillic (KOI8-R)"),
    "windows-1253": Message("Greek (Windows-1253)"),
    "windows-1254": Message("Turkish (Windows-1254)"),
    "windows-1255": Message("Hebrew (Windows-1255)"),
    "windows-1256": Message("Arabic (Windows-1256)"),
    "windows-1257": Message("Baltic (Windows-1257)"),
    "windows-1258": Message("Vietnamese (Windows-1258)"),
    "windows-874": Message("Thai (Windows-874)"),
}
HEAD_BYTES = 2048  # enough of a file to tell what it is

# What is labelled GBK or GB2312 may hold any GB18030; and the detector calls Thai by Python's name.
_LABELS = {"gbk": "gb18030", "cp874": "windows-874"}
_ASCII = bytes(range(128))
_PASSAGE = re.compile(rb"[\x80-\xff](?<![\x80-\xff].).{0,79}", re.DOTALL)  # starts where a character does
_LONG_ASCII = re.compile(rb"([\0-\x7f]{4})[\0-\x7f]+([\0-\x7f]{4})")
_GBK_STOP = re.compile(rb"\xa3\xac|\xa1[\xa1-\xa3]")
_CHINESE_WORD = re.compile(rb"[\xa1-\xfe]{4}")  # Singapore writes both scripts
_POUNDS = re.compile(rb"\xa3\d")  # "£25", not "Ł25"
_COMMON = re.compile("[\t\n\r -~\u3000-\u3002，]")
_HAN = "[\u4e00-\u9fff]"  # compiled on first use, which takes milliseconds
_NOT_CONTROLS = bytes(range(32, 256)) + b"\t\n\r"


def decode(data: bytes, declared: str | None = None) -> str:
    return decode_with_name(data, declared)[0]


def decode_with_name(data: bytes, declared: str | None = None, chosen: str | None = None) -> tuple[str, str]:
    """The text and its encoding. `declared` is what the file says of itself, and `chosen` what the user says."""
    label = chosen or utf16_order(data) or _believed(declared, _guess(data))
    text, encoding = webencodings.decode(data, _LABELS.get(label, label))
    return text, encoding.name


def utf16_order(data: bytes) -> str | None:
    """Which UTF-16 this is, if any. The detector knows none, since the web has none without a BOM."""
    head = data[:HEAD_BYTES]
    if head.startswith((b"\xff\xfe", b"\xfe\xff")):
        return "utf-16le" if head[0] == 0xFF else "utf-16be"
    if not has_controls(head):
        return None
    # Spaces, letters and Chinese stops are many in the right reading, and come only by chance in a wrong one.
    readings = {order: head.decode(order, "ignore") for order in ("utf-16le", "utf-16be")}
    common = {order: len(_COMMON.findall(text)) for order, text in readings.items()}
    order = max(readings, key=lambda it: 2 * common[it] + len(re.findall(_HAN, readings[it])))
    return order if 2 * common[order] > head.count(b" ") + head.count(b"\n") + len(head) // 100 else None


def has_controls(head: bytes) -> bool:
    """Whether there is more than printable text, line ends and padding."""
    return bool(head.rstrip(b"\0").translate(None, _NOT_CONTROLS))


def _believed(declared: str | None, guess: str) -> str:
    """A file that was saved again as UTF-8 often keeps its old label, and "ASCII" says nothing of other bytes."""
    known = webencodings.lookup(declared) if declared and "ascii" not in declared.lower() else None
    return guess if not known or guess == "UTF-8" or known.name in ("replacement", "utf-16le") else str(known.name)


def _guess(data: bytes) -> str:
    """The detector is slow, so it is shown only the bytes that tell."""
    if data.isascii():
        return "iso-2022-jp" if b"\x1b" in data and b"\x1b$B" in data else "utf-8"
    # Most files are UTF-8 or punctuated GBK, which one passage settles. The first may hold a cut character.
    for passage in islice(_PASSAGE.finditer(data), 3):
        guess = _detect(passage[0], whole=False) if _variety(passage[0]) >= 16 else None
        if guess == "UTF-8" or (guess == "gb18030" and _GBK_STOP.search(passage[0])):
            return guess
    sample = _LONG_ASCII.sub(rb"\1 \2", data, count=500)[:4096]
    # A short text needs the evidence of its ending, while a long one may have been cut in a character.
    return _detect(sample, whole=len(sample.translate(None, _ASCII)) < 128, domain=_likely_domain(sample))


def _likely_domain(sample: bytes) -> bytes | None:
    """Where a few bytes could be anything, the detector leans towards the languages of a web domain."""
    if _variety(sample) > 8:
        return None
    return b"sg" if _CHINESE_WORD.search(sample) else b"uk" if _POUNDS.search(sample) else None


def _detect(sample: bytes, whole: bool, domain: bytes | None = None) -> str:
    detector = EncodingDetector()
    detector.feed(sample, last=whole)
    return str(detector.guess(tld=domain, allow_utf8=True))


def _variety(sample: bytes) -> int:
    return len(set(sample.translate(None, _ASCII)))
