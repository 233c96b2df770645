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
    "svm": Choice(
        Message("Support vector machine"),
        Message("Draws the widest boundary between each class and the rest; accurate, and slower to test."),
        "engine.classifiers.svm:SupportVectorMachine",
    ),
    "ef-mnb": Choice(
        Message("Class-specific naive Bayes"),
        Message("Naive Bayes in which each class keeps its own most telling words (EF-MNB)."),
        "engine.classifiers.ef_mnb:ClassSpecificNaiveBayes",
    ),
    "pca-knn": Choice(
        Message("Neighbours by principal components"),
        Message("Boils documents down to their main differences, then lets the five most similar vote."),
        "engine.classifiers.pca_knn:ComponentNeighbours",
    ),
    "lda-svm": Choice(
        Message("Topics, then support vectors"),
        Message("Shortlists three classes by topic, and lets a support vector machine choose among them; slow."),
        "engine.classifiers.lda_svm:TopicShortlist",
    ),
    "ihs-svm": Choice(
        Message("Class spheres"),
        Message("Encloses each class in a sphere, and can take in new examples without learning everything again."),
        "engine.classifiers.ihs_svm:Hyperspheres",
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
