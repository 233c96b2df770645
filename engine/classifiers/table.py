from engine.choices import Choice
from engine.messages import Message

CLASSIFIERS = {
    "ridge": Choice(
        Message("Ridge"),
        Message("Weighs words and parts of words against each other; usually the most accurate alone."),
        "engine.classifiers.ridge:Ridge",
    ),
    "tfidf-nb": Choice(
        Message("Weighted naive Bayes"),
        Message("Naive Bayes that gives more weight to rare words, and the same weight to long and short documents."),
        "engine.classifiers.multinomial_nb:TfidfNaiveBayes",
    ),
    "multinomial-nb": Choice(
        Message("Multinomial naive Bayes"),
        Message("Looks at how often each word occurs in each class; very quick."),
        "engine.classifiers.multinomial_nb:MultinomialNaiveBayes",
    ),
    "bernoulli-nb": Choice(
        Message("Bernoulli naive Bayes"),
        Message("Looks only at which words are present or absent; suits short texts."),
        "engine.classifiers.bernoulli_nb:BernoulliNaiveBayes",
    ),
    "centroid": Choice(
        Message("Nearest class average"),
        Message("Chooses the class whose average document is most like this one."),
        "engine.classifiers.centroid:Centroid",
    ),
    "knn": Choice(
        Message("Nearest neighbours"),
        Message("Lets the most similar documents vote."),
        "engine.classifiers.knn:NearestNeighbours",
    ),
}

# Not chosen by name: it joins any method that asks for meaning.
MEANING = "meaning"
MEMBERS = CLASSIFIERS | {
    MEANING: Choice(
        Message("Meaning"),
        Message("Compares what documents mean, even where they share no words."),
        "engine.classifiers.meaning:Meaning",
    )
}
