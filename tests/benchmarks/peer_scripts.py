"""The scripts that a programmer would write in Classmark's place. Each is run as a process of its own.

    python -m tests.benchmarks.peer_scripts svm TRAIN TEST
    python -m tests.benchmarks.peer_scripts cleanlab FOLDER
    python -m tests.benchmarks.peer_scripts bonsai EXAMPLES.csv BATCH.csv SEPARATOR LANGUAGE
    python -m tests.benchmarks.peer_scripts embeddings MODEL < TEXTS.json

They read plain text in UTF-8 or GB 18030, use every core, and import nothing of Classmark.
"""

import csv
import json
import re
import sys
import time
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


def bonsai(examples, batch, separator, language):
    """Return five labels for each record of the batch, by Omikuji's shallow trees on TF-IDF of stems and their pairs.

    That is how Annif's `omikuji` backend works when it is set up as Bonsai.
    """
    import omikuji
    import Stemmer
    from sklearn.datasets import dump_svmlight_file
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.preprocessing import MultiLabelBinarizer

    def rows_of(path):
        with Path(path).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    csv.field_size_limit(2**31 - 1)
    learned, stemmer = rows_of(examples), Stemmer.Stemmer(language, 1_000_000)
    texts, queries = ([f"{row['Title']} {row['Abstract']}" for row in rows] for rows in (learned, rows_of(batch)))
    has_abstracts = sum(map(len, texts)) > 500 * len(texts)  # their rare pairs would only cost time and memory
    vectorizer = TfidfVectorizer(
        tokenizer=lambda text: stemmer.stemWords(re.findall(r"\w{3,}", text)),
        token_pattern=None,
        ngram_range=(1, 2),
        min_df=5 if has_abstracts else 2,
    )
    binarizer = MultiLabelBinarizer(sparse_output=True)
    X, Y = vectorizer.fit_transform(texts), binarizer.fit_transform(row["Labels"].split(separator) for row in learned)
    X, Y = X[has_words := np.diff(X.indptr) > 0], Y[has_words]
    with (data := Path(examples).with_suffix(".xc")).open("wb") as file:
        file.write(f"{X.shape[0]} {X.shape[1]} {Y.shape[1]}\n".encode())
        dump_svmlight_file(X, Y, file, multilabel=True)
    options = omikuji.Model.default_hyper_param()
    options.cluster_balanced = False
    options.cluster_k = 100
    options.max_depth = 3
    model = omikuji.Model.train_on_data(str(data), options)
    vectors = vectorizer.transform(queries).tolil()
    found = (
        model.predict(list(zip(*row, strict=True)), top_k=5) for row in zip(vectors.rows, vectors.data, strict=True)
    )
    return [[binarizer.classes_[label] for label, _ in ranked] for ranked in found]


def embeddings(name):
    """Return the texts' vectors by sentence-transformers, and the seconds that they took once the model was loaded."""
    from sentence_transformers import SentenceTransformer

    model, texts = SentenceTransformer(name, device="cpu"), json.load(sys.stdin)
    model.encode(["The model is loaded now."])
    start = time.perf_counter()
    return model.encode(texts, normalize_embeddings=True).tolist(), time.perf_counter() - start


if __name__ == "__main__":
    script, *arguments = sys.argv[1:]
    print(
        json.dumps({"svm": svm, "cleanlab": cleanlab, "bonsai": bonsai, "embeddings": embeddings}[script](*arguments))
    )
