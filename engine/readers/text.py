"""Bytes to text: Firefox's detector names the encoding, and `webencodings` decodes, honouring a BOM."""

import re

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
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_LONG_ASCII = re.compile(rb"([\0-\x7f]{4})[\0-\x7f]+([\0-\x7f]{4})")
_CHINESE_WORD = re.compile(rb"[\x81-\xfe]{4}")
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
    common, order = max(
        (len(re.findall("[\t\n\r -~\u3000-\u3002，]", head.decode(order, "ignore"))), order)
        for order in ("utf-16be", "utf-16le")
    )
    return order if 2 * common > head.count(b" ") + head.count(b"\n") + len(head) // 100 else None


def has_controls(head: bytes) -> bool:
    """Whether there is more than printable text, line ends and padding."""
    return bool(head.rstrip(b"\0").translate(None, _NOT_CONTROLS))


def _believed(declared: str | None, guess: str) -> str:
    """A file that was saved again as UTF-8 often keeps its old label, and "ASCII" says nothing of other bytes."""
    known = webencodings.lookup(declared) if declared and "ascii" not in declared.lower() else None
    return guess if not known or guess == "UTF-8" or known.name in ("replacement", "utf-16le") else str(known.name)


def _guess(data: bytes) -> str:
    """The detector takes a fifth of a microsecond a byte, so it is shown only the bytes that tell."""
    if data.isascii():
        return "iso-2022-jp" if b"\x1b$" in data else "utf-8"
    start = first.start() if (first := _NOT_ASCII.search(data)) else 0
    opening = data[start : start + 96]
    if _variety(opening) >= 16 and (guess := _detect(opening)) in ("UTF-8", "gb18030"):
        return guess  # the two commonest, which text in another encoding does not pass for
    sample = _LONG_ASCII.sub(rb"\1 \2", data[max(start - 4, 0) :])[:4096]
    # Two or three Chinese characters could be anything. Singapore's domain favours both Chinese scripts.
    return _detect(sample, b"sg" if _variety(sample) <= 8 and _CHINESE_WORD.search(sample) else None)


def _detect(sample: bytes, domain: bytes | None = None) -> str:
    detector = EncodingDetector()
    # A character cut off at the end is no evidence, unless there is hardly any other: "café" is not cut UTF-8.
    detector.feed(sample, last=len(sample.translate(None, _ASCII)) < 12)
    return str(detector.guess(tld=domain, allow_utf8=True))


def _variety(sample: bytes) -> int:
    return len(set(sample.translate(None, _ASCII)))
