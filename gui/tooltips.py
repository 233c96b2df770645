"""Tooltips that never read their text as markup."""

import html


def plain_tip(text: str) -> str:
    """Tooltips have no plain mode, so the text goes in as escaped markup."""
    return f'<p style="white-space:pre-wrap">{html.escape(text)}</p>' if text else ""
