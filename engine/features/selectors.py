"""The table of feature selectors. Each is a function (counts n × D, labels, class count) -> a score for each term."""

from engine.choices import Choice

SELECTORS: dict[str, Choice] = {}
DEFAULT_FEATURES = 3000
