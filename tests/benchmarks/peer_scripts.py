"""The scripts that a programmer would write in Classmark's place. `peers.py` runs each as a process of its own.

    python -m tests.benchmarks.peer_scripts svm TRAIN TEST
    python -m tests.benchmarks.peer_scripts cleanlab FOLDER

They read plain text in UTF-8 or GB 18030, use every core, and import nothing of Classmark.
"""

import json
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from unicodedata import normalize

import numpy as np

CHINESE_OR_WORD = re.compile(r"([\u4e00-\u9fff]+)|([^\W_\u4e00-\u9fff]{2,})")


def files_of(folder):
    return sorted(path for path in Path(folder).glob("[!.]*/[!.]*") if path.is_file())


def tokens(path):
    try:
        text = path.read_text("utf-8")
    except UnicodeDecodeError:
        text = path.read_text("gb18030", "replace")
    matches = CHINESE_OR_WORD.findall(normalize("NFKC", text).lower())
    found = [word for _, word in matches if word]
    if len(found) < len(matches):
        import jieba

        found += jieba.cut(" ".join(chinese for chinese, _ in matches if chinese))
    return " ".join(found)


def tokenised(paths):
    with ProcessPoolExecutor() as pool:
        return list(pool.map(tokens, paths, chunksize=100))


def tfidf(**options):
    from sklearn.feature_extraction.text import TfidfVectorizer

    return TfidfVectorizer(token_pattern=r"\S+", lowercase=False, sublinear_tf=True, dtype=np.float32, **options)


def svm(train, test):
    """Return the accuracy and macro F1 of a linear SVM on TF-IDF."""
    from sklearn.metrics import accuracy_score, f1_score
    from sklearn.svm import LinearSVC

    train_paths, test_paths = files_of(train), files_of(test)
    texts, vectorizer = tokenised(train_paths + test_paths), tfidf()
    model = LinearSVC(random_state=0)
    model.fit(vectorizer.fit_transform(texts[: len(train_paths)]), [path.parent.name for path in train_paths])
    predicted = model.predict(vectorizer.transform(texts[len(train_paths) :]))
    truth = [path.parent.name for path in test_paths]
    return {"accuracy": accuracy_score(truth, predicted), "macro_f1": f1_score(truth, predicted, average="macro")}


def cleanlab(folder):
    """Return the files by each of cleanlab's two usual scores, on five-fold logistic regression, worst first."""
    from cleanlab.rank import get_label_quality_scores
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import cross_val_predict
    from sklearn.preprocessing import LabelEncoder

    paths = files_of(folder)
    X = tfidf(min_df=2).fit_transform(tokenised(paths))
    y = LabelEncoder().fit_transform([path.parent.name for path in paths])
    pred_probs = cross_val_predict(LogisticRegression(C=10, max_iter=400), X, y, method="predict_proba", n_jobs=-1)
    scores = [get_label_quality_scores(y, pred_probs, method=name) for name in ("self_confidence", "normalized_margin")]
    return [[f"{paths[row].parent.name}/{paths[row].name}" for row in np.argsort(score)] for score in scores]


if __name__ == "__main__":
    script, *folders = sys.argv[1:]
    print(json.dumps({"svm": svm, "cleanlab": cleanlab}[script](*folders)))
