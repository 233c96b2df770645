"""Pairs of classes that are taken for each other."""

from collections import Counter

from engine.audit.health.findings import Case, Finding, Level, Merge
from engine.audit.health.survey import FEWEST_EXAMPLES, Survey
from engine.messages import Message
from engine.progress import Progress

# Of each class, the share that is taken for the other. Two halves of one subject would give about a half.
_LEAST_MEAN_SHARE, _LEAST_SHARE = 0.15, 0.05
_FEWEST_CONFUSED = 6


def check(survey: Survey, progress: Progress) -> Finding:
    labels, answers, sizes = survey.labels.tolist(), survey.answers.tolist(), survey.sizes.tolist()
    confused = Counter((labels[place], answers[place]) for place in survey.distinct.tolist())
    found = []
    for (small, large), count in confused.items():
        if (sizes[small], small) >= (sizes[large], large) or sizes[small] < FEWEST_EXAMPLES:
            continue
        total = count + confused[large, small]
        shares = count / sizes[small], confused[large, small] / sizes[large]
        if total >= _FEWEST_CONFUSED and min(shares) >= _LEAST_SHARE and sum(shares) / 2 >= _LEAST_MEAN_SHARE:
            places = [it for it in survey.members[small] if answers[it] == large]
            places += [it for it in survey.members[large] if answers[it] == small]
            pair = survey.classes[small], survey.classes[large]
            size = len(survey.members[small]) + len(survey.members[large])
            detail = Message("{count:,} of {total:,} taken for the other", count=len(places), total=size)
            found.append((sum(shares), Case(pair, detail, survey.keys(places), remedy=Merge(*pair))))
    if not found:
        looked_for = Message("No two classes are often taken for each other.")
        return Finding(Level.GOOD, Message("The classes are distinct"), looked_for)
    advice = Message(
        "The documents of these classes are often taken for each other. If both stand for one subject, merge them. "
        "If the difference matters, look for misfiled documents among those that were confused, and add clear examples."
    )
    title = Message("{count:# pair of classes overlaps|# pairs of classes overlap}", count=len(found))
    return Finding(Level.WARNING, title, advice, tuple(case for _, case in sorted(found, key=lambda it: -it[0])))
