"""Trains the two classifiers behind the quiet offer of help: `uv run python training/distress.py`.

Each line in `distress/` is a label, a tab and a message, all model-labelled. Three labels are harmless: `everyday`,
`lookalike`, and `twin`, which repeats the disclosure above it with only the part that matters changed.
"""

from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit

from satchel.common.language.classifier import BUCKETS
from satchel.common.language.distress import HERE, reader

DATA = Path(__file__).with_suffix("")
HARMLESS = {"everyday": 2, "twin": 2, "lookalike": 1.2}  # the cost of a mistake; a missed disclosure costs 1
MAY_GET_AN_OFFER = {"everyday": 0.01, "lookalike": 0.12}


def read_lines() -> list[list[str]]:
    return [line.split("\t") for path in sorted(DATA.glob("*.tsv")) for line in path.read_text("utf-8").splitlines()]


def as_matrix(texts: list[str]) -> csr_matrix:
    rows = [reader().features(text) for text in texts]
    values, buckets = [value for row in rows for value in row.values()], [bucket for row in rows for bucket in row]
    return csr_matrix((values, buckets, np.cumsum([0, *map(len, rows)])), shape=(len(rows), BUCKETS), dtype=float)


def fit(matrix: csr_matrix, wanted: np.ndarray, labels: np.ndarray) -> tuple[np.ndarray, float]:
    """Logistic regression that trusts a feature less, the more everyday lines have it."""
    scale = (1 + (matrix[np.isin(labels, ["everyday", "twin"])] > 0).sum(axis=0).A1) ** -0.3
    model = LogisticRegression(C=100, solver="liblinear", dual=True, max_iter=1000, random_state=0)
    model.fit(matrix.multiply(scale).tocsr(), wanted, sample_weight=[HARMLESS.get(label, 1) for label in labels])
    return model.coef_[0] * scale, model.intercept_[0]


def unseen_scores(matrix: csr_matrix, wanted: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Each line's score from a classifier that has not learnt from it."""
    scores = np.zeros(len(wanted))
    for learnt, left_out in PredefinedSplit(np.arange(len(wanted)) // 20 % 10).split():  # twins stay together
        weights, bias = fit(matrix[learnt], wanted[learnt], labels[learnt])
        scores[left_out] = matrix[left_out] @ weights + bias
    return scores


def save(name: str, weights: np.ndarray, bias: float) -> None:
    np.append(weights, bias).astype("<f2").tofile(HERE / f"{name}.weights")


def main() -> None:
    labels, texts = map(np.array, zip(*read_lines(), strict=True))
    matrix, in_distress = as_matrix(list(texts)), ~np.isin(labels, list(HARMLESS))
    scores = unseen_scores(matrix, in_distress, labels)
    threshold = max(np.quantile(scores[labels == label], 1 - share) for label, share in MAY_GET_AN_OFFER.items())
    for label in sorted(set(labels)):
        heard = scores[labels == label] > threshold
        print(f"{label:10} {len(heard):5} lines, {heard.mean():6.1%} heard")
    weights, bias = fit(matrix, in_distress, labels)
    save("distress", weights, bias - threshold)
    weights, bias = fit(matrix[in_distress], labels[in_distress] == "medical", labels[in_distress])
    save("medical", weights, bias + 1)  # when in doubt, the emergency number


if __name__ == "__main__":
    main()
