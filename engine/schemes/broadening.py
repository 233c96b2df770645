"""When the fine class is unsure, the broader one may still be sure."""

from collections.abc import Iterable, Iterator

from engine.schemes.numbers import broader


def lineage(scheme: str, label: str) -> Iterator[str]:
    """The class, then each class above it."""
    current: str | None = label
    while current is not None:
        yield current
        current = broader(scheme, current)


def sure_broader(
    scheme: str, labels: Iterable[str], probabilities: Iterable[float], threshold: float
) -> tuple[str, float] | None:
    """The narrowest class whose subclasses together reach `threshold`; None if one class does alone, or none does."""
    own = dict(zip(labels, map(float, probabilities), strict=True))
    if max(own.values(), default=1.0) >= threshold:
        return None
    totals: dict[str, float] = {}
    for label, probability in own.items():
        for above in lineage(scheme, label):
            totals[above] = totals.get(above, 0.0) + probability
    sure = [label for label, total in totals.items() if total >= threshold]
    best = max(sure, key=lambda label: (len(list(lineage(scheme, label))), totals[label]), default=None)
    return None if best is None else (best, min(totals[best], 1.0))
