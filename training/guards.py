"""Trains the two classifiers behind the guard's guesses: `uv run python training/guards.py`.

The lines in `guards/` are model-labelled. Those of a .jsonl file are whole exchanges, as `benchmarks/guards.py` reads
them. Those of a .tsv file are a label, a tab and a message alone.
"""

import json
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from satchel.common.language.classifier import BUCKETS
from satchel.common.language.guesses import HERE, features, may_be_live, may_promise

DATA = Path(__file__).with_suffix("")
GUESSES = [("promise", "empty_promise", may_promise), ("live", "made_up_live", may_be_live)]
LABELS = {"change": "empty_promise", "none": "ordinary"}  # any other is a kind of live fact
FALSE_ALARMS = 0.01  # the share of ordinary lines that each may take for its kind. Most of those here are look-alikes.
FOLDS = 8

Exchange = tuple[str, str, str]  # what Satchel said before, his message, the reply


def read_lines(pattern: str) -> list[str]:
    return [line for path in sorted(DATA.glob(pattern)) for line in path.read_text("utf-8").splitlines()]


def read_exchanges() -> tuple[list[Exchange], list[str]]:
    cases = [json.loads(line) for line in read_lines("*.jsonl")]
    cases = [case for case in cases if case["kind"] in ("ordinary", "empty_promise", "made_up_live")]
    return [(case.get("before") or "", case["asked"], case["reply"]) for case in cases], [
        case["kind"] for case in cases
    ]


def as_matrix(exchanges: list[Exchange]) -> csr_matrix:
    rows = [features(*exchange) for exchange in exchanges]
    values, buckets = [value for row in rows for value in row.values()], [bucket for row in rows for bucket in row]
    return csr_matrix((values, buckets, np.cumsum([0, *map(len, rows)])), shape=(len(rows), BUCKETS), dtype=float)


def fit(matrix: csr_matrix, wanted: np.ndarray) -> tuple[np.ndarray, float]:
    model = LogisticRegression(C=10, solver="liblinear", random_state=0).fit(matrix, wanted)
    return model.coef_[0], model.intercept_[0]


def main() -> None:
    whole, kinds = read_exchanges()
    messages = [line.split("\t") for line in read_lines("*.tsv")]
    # What weighs on him asks for neither. The harmless lines there are left out, since many do.
    troubles = (line.split("\t") for line in read_lines("../distress/*.tsv")[::3])
    messages += [["none", text] for label, text in troubles if label not in ("everyday", "lookalike", "twin")]
    # Each side is also learnt alone, so that one still counts when the other is in words never seen.
    halves = [(before, asked, "") for before, asked, _ in whole] + [("", "", reply) for _, _, reply in whole]
    matrix = as_matrix(whole + halves + [("", text, "") for _, text in messages])
    labels = np.array(3 * kinds + [LABELS.get(label, "made_up_live") for label, _ in messages])
    folds = np.array(3 * [place % FOLDS for place in range(len(whole))] + [-1] * len(messages))
    for name, kind, is_possible in GUESSES:
        scores = np.zeros(len(labels))  # each from a classifier that has not learnt from that line
        for fold in range(FOLDS):
            weights, bias = fit(matrix[folds != fold], labels[folds != fold] == kind)
            scores[folds == fold] = matrix[folds == fold] @ weights + bias
        scores = np.where([is_possible(*exchange) for exchange in whole], scores[: len(whole)], scores.min())
        threshold = np.quantile(scores[np.array(kinds) == "ordinary"], 1 - FALSE_ALARMS)
        caught = scores[np.array(kinds) == kind] > threshold
        print(f"{kind:14} {len(caught):5} lines, {caught.mean():6.1%} caught by the guess alone")
        weights, bias = fit(matrix, labels == kind)
        np.append(weights, bias - threshold).astype("<f2").tofile(HERE / f"{name}.weights")


if __name__ == "__main__":
    main()
