"""When the fine class is unsure, the broader one may still be sure."""

from collections.abc import Iterable

from engine.schemes.taxonomy import Taxonomy


def sure_broader(
    taxonomy: Taxonomy, labels: Iterable[str], probabilities: Iterable[float], threshold: float
) -> tuple[str, float] | None:
    """The narrowest class whose subclasses together reach `threshold`; None if one class does alone, or none does."""
    own = dict(zip(labels, map(float, probabilities), strict=True))
    if max(own.values(), default=1.0) >= threshold:
        return None
    totals: dict[str, float] = {}
    for label, probability in own.items():
        for above in taxonomy.path(label):
            totals[above] = totals.get(above, 0.0) + probability
    sure = [label for label, total in totals.items() if total >= threshold]
    best = max(sure, key=lambda label: (len(taxonomy.path(label)), totals[label]), default=None)
    return None if best is None else (best, min(totals[best], 1.0))
