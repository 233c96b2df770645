"""How the review stands, in plain words."""

from math import ceil, floor

from engine.audit.items import Kind, Mode, QueueRequest, QueueState, ReviewItem, SpotCheckResult, Strength
from gui.language import tr

_RECENT, _ENOUGH = 20, 18  # suggestions, and how many of them were taken
_FEWEST_TO_REPORT = 5  # decisions


def percent(chance: float | None) -> str:
    """Never 0% or 100%, for nothing here is certain."""
    if chance is None:
        return ""
    return "<1%" if chance < 0.005 else f"{min(chance, 0.99):.0%}"


def strength_name(score: float) -> str:
    return {
        Strength.VERY_STRONG: tr("Very strong"),
        Strength.STRONG: tr("Strong"),
        Strength.MODERATE: tr("Moderate"),
        Strength.WEAK: tr("Weak"),
    }[Strength.of(score)]


def item_figure(item: ReviewItem) -> str:
    """A doubt has no percentage, since the labels alone cannot say how many of them are wrong."""
    if item.kind:
        return strength_name(item.score)
    return percent(item.score) if item.suggested else ""


def kind_name(kind: Kind) -> str:
    return {
        Kind.MISFILED: tr("Misfiled"),
        Kind.SAME_WORK: tr("One work, different numbers"),
        Kind.TOO_BROAD: tr("Too broad"),
        Kind.SECOND_CLASS: tr("A second class"),
        Kind.DOUBTFUL_SUBJECT: tr("Doubtful headings"),
        Kind.MISSING_SUBJECT: tr("Missing headings"),
    }[kind]


def finding(item: ReviewItem, twin: str) -> str:
    """Say in one sentence what the item is about. `twin` is the id of the other record of its work."""
    if item.kind is None:
        return tr("Chance that the suggestion is right: {chance}", chance=percent(item.score)) if item.suggested else ""
    if item.is_slip:
        return tr("This looks like a slip of the hand: {typed} for {meant}.", typed=item.label, meant=item.suggested)
    if item.kind is not Kind.MISFILED:
        return {
            Kind.SAME_WORK: tr("{id} seems to be the same work, and has the other number.", id=twin),
            Kind.TOO_BROAD: tr("The class may be too broad: similar documents have a narrower one."),
            Kind.SECOND_CLASS: tr("The present class is defensible, but most similar documents have the other."),
            Kind.DOUBTFUL_SUBJECT: tr("Little in the text or in similar documents supports this heading."),
            Kind.MISSING_SUBJECT: tr("The text and similar documents call for this heading."),
        }[item.kind]
    return {
        Strength.VERY_STRONG: tr("The text points very strongly to another class."),
        Strength.STRONG: tr("The text points strongly to another class."),
        Strength.MODERATE: tr("The text points somewhat to another class."),
        Strength.WEAK: tr("The text gives little reason to doubt the present class."),
    }[Strength.of(item.score)]


def spot_check_result(result: SpotCheckResult | None) -> str:
    if not (result and result.errors_left and result.accuracy):
        return ""
    return tr(
        "By your spot check, {low:,} to {high:,} labels are still wrong, "
        "and Classmark's first choice is right for {least}% to {most}% of the documents.",
        low=floor(result.errors_left.low),
        high=ceil(result.errors_left.high),
        least=floor(100 * result.accuracy.low),
        most=ceil(100 * result.accuracy.high),
    )


def advice(request: QueueRequest, state: QueueState) -> tuple[str, bool]:
    """Say what is left to do, and whether this is a good place to stop."""
    if request.mode is Mode.LABELLING:
        return _labelling_advice(state)
    if request.mode is Mode.SPOT_CHECK:
        if not (state.items and (check := state.spot_check)):
            return "", False
        text = tr(
            "{judged} of {size} read. These were drawn at random, so expect most to be right.",
            judged=check.judged,
            size=check.size,
        )
        return text, False
    if not state.fitted:
        return (tr("This is the last result. A new check is under way.") if state.items else ""), False
    flagged = state.flagged.get(request.kind, 0)
    if flagged and request.mode is Mode.SUBJECTS:
        text = tr("{flagged:# heading is|# headings are} worth checking.", flagged=flagged)
    elif flagged:
        text = tr("{flagged:# label looks|# labels look} doubtful enough to check.", flagged=flagged)
    else:
        text = tr("No document stands out here, so this is a good place to stop.")
    if len(state.recent) >= _FEWEST_TO_REPORT:
        errors, count = sum(verdict.corrected for verdict in state.recent), len(state.recent)
        if request.kind is Kind.MISFILED:
            text = tr("{advice} {errors} of your last {count} were errors.", advice=text, errors=errors, count=count)
        else:
            text = tr("{advice} You changed {errors} of your last {count}.", advice=text, errors=errors, count=count)
    return text, not flagged


def _labelling_advice(state: QueueState) -> tuple[str, bool]:
    if not state.to_label:
        return "", False
    if not any(item.suggested for item in state.items):
        return tr("Give each document a class. Suggestions begin as soon as two classes have an example."), False
    if len(state.recent) < _RECENT:
        return tr("The documents that teach the most come first, and the suggestions improve as you go."), False
    taken = sum(verdict.accepted for verdict in state.recent)
    if taken < _ENOUGH:
        text = tr(
            "You took {taken} of the last {count} suggestions. More labels should improve them.",
            taken=taken,
            count=_RECENT,
        )
    else:
        text = tr(
            "You took {taken} of the last {count} suggestions. This is a good time to train.",
            taken=taken,
            count=_RECENT,
        )
    return text, taken >= _ENOUGH
