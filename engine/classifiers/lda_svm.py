"""Topic mixtures shortlist the most similar classes, and a linear SVM picks among them."""

import numpy as np

from engine.arrays import Floats, Integers, Parameters, one_hot, put_first, top
from engine.classifiers.base import Lesson
from engine.classifiers.svm import SupportVectorMachine
from engine.classifiers.topics import fit_topics, topic_mixtures
from engine.features.examples import Examples
from engine.features.merits import by_class, information_gain
from engine.progress import Progress

SHORTLIST = 3
TOPICS = 80
MOST_TERMS = 5000  # for the topics, by information gain; the SVM sees all


class TopicShortlist(SupportVectorMachine):
    def fit(self, lesson: Lesson, progress: Progress) -> Parameters:
        terms = np.sort(top(information_gain(lesson.examples.counts, lesson.labels, lesson.class_count), MOST_TERMS))
        counts = lesson.examples.counts[:, terms]
        start = by_class(counts, one_hot(self._first_topics(lesson.labels), TOPICS)).toarray()
        topics = fit_topics(counts, start, progress)
        profiles = one_hot(lesson.labels, lesson.class_count, lesson.weights).T @ topic_mixtures(
            counts, topics, progress
        )
        profiles /= np.maximum(np.linalg.norm(profiles, axis=1, keepdims=True), 1e-30)
        return super().fit(lesson, progress) | {"terms": terms, "topics": topics, "profiles": profiles}

    def scores(self, parameters: Parameters, examples: Examples, progress: Progress) -> Floats:
        scores = super().scores(parameters, examples, progress)
        mixtures = topic_mixtures(examples.counts[:, parameters["terms"]], parameters["topics"], progress)
        shortlists = np.argsort(-mixtures @ parameters["profiles"].T, axis=1, kind="stable")[:, :SHORTLIST]
        picks = np.take_along_axis(scores, shortlists, axis=1).argmax(axis=1)
        return put_first(scores, shortlists[np.arange(len(picks)), picks])

    def _first_topics(self, labels: Integers) -> Integers:
        """A topic for each document to start in. Classes start apart, which takes far fewer passes than chance."""
        classes, places = np.unique(labels, return_inverse=True)
        each = max(1, TOPICS // len(classes))
        return (places * each + np.random.default_rng(self.method.seed).integers(each, size=len(labels))) % TOPICS
