"""Bytes to text: UTF-8, or what the file declares, or else what Firefox's detector says."""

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
# The detector reads only a few megabytes a second, and has made up its mind after this many bytes past ASCII.
_OPENING = re.compile(rb"(?:[\0-\x7f]*+[\x80-\xff]){1,256}[\0-\x7f]{0,16}")
_COMMON = re.compile("[\t\n\r -~\u3000-\u3002，]")
_HAN = "[\u4e00-\u9fff]"  # compiled on first use, which takes milliseconds
_NOT_CONTROLS = bytes(range(32, 256)) + b"\t\n\r"


def decode(data: bytes, declared: str | None = None) -> str:
    return decode_with_name(data, declared)[0]


def decode_with_name(data: bytes, declared: str | None = None, chosen: str | None = None) -> tuple[str, str]:
    """Return the text and its encoding. `declared` is what the file says of itself, and `chosen` what the user says."""
    label = chosen or utf16_order(data) or ("utf-8" if _is_utf8(data) else _usable(declared) or _detect(data))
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
    order = max(readings, key=lambda name: 2 * common[name] + len(re.findall(_HAN, readings[name])))
    return order if 2 * common[order] > head.count(b" ") + head.count(b"\n") + len(head) // 100 else None


def has_controls(head: bytes) -> bool:
    """Whether there is more than printable text, line ends and padding."""
    return bool(head.rstrip(b"\0").translate(None, _NOT_CONTROLS))


def _is_utf8(data: bytes) -> bool:
    """A stray or cut byte must cost only itself, so it is enough that most of what is not ASCII decodes."""
    if data.isascii():
        return b"\x1b$B" not in data  # the escape into ISO-2022-JP
    text = data.decode(errors="replace")
    lost = text.count("\ufffd") - data.count("\ufffd".encode()) if "\ufffd" in text else 0
    return not lost or 2 * lost <= len(text) - len(text.encode("ascii", "ignore"))


def _usable(declared: str | None) -> str | None:
    """A label of "ASCII" says nothing of the other bytes, and a true one of UTF-16 could not have been read."""
    known = webencodings.lookup(declared) if declared and "ascii" not in declared.lower() else None
    return str(known.name) if known and known.name not in ("replacement", "utf-16le") else None


def _detect(data: bytes) -> str:
    opening = _OPENING.match(data)
    detector = EncodingDetector()
    detector.feed(opening[0] if opening else data, last=False)  # the end may cut a character
    return str(detector.guess(tld=None, allow_utf8=False))
