"""Bytes to text."""

import chardetng_py
import webencodings


def decode(data: bytes, declared: str | None = None) -> str:
    return decode_with_name(data, declared)[0]


def decode_with_name(data: bytes, declared: str | None = None) -> tuple[str, str]:
    label = (declared and webencodings.lookup(declared)) or chardetng_py.detect(data, allow_utf8=True)
    text, encoding = webencodings.decode(data, label)
    return text, encoding.name
