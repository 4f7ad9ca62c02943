"""Trains the two classifiers behind the guard's guesses: `uv run python training/guards.py`.

The lines in `guards/` are model-labelled. Those of a .jsonl file are whole exchanges, as `benchmarks/guards.py` reads
them. Those of a .tsv file are a label, a tab and a message alone.
"""

import json
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix, diags
from sklearn.linear_model import LogisticRegression

from satchel.common.language.classifier import BUCKETS
from satchel.common.language.guesses import HERE, features, may_be_live, may_promise

DATA = Path(__file__).with_suffix("")
# Each has one writer, who had not seen the code. Lines of one writer are alike, so a whole file is held out at a time.
HELD_OUT = ("mixed", "second", "third_de", "third_en", "fourth")
# The number is the share of their ordinary lines that the guess may take for its kind. Most of those are look-alikes.
GUESSES = [("promise", "empty_promise", may_promise, 0.013), ("live", "made_up_live", may_be_live, 0)]
LABELS = {"change": "empty_promise", "none": "ordinary"}  # any other is a kind of live fact
HALF_WEIGHT = 0.5  # of a message or a reply alone

Exchange = tuple[str, str, str]  # what Satchel said before, his message, the reply


def read_lines(pattern: str) -> list[str]:
    return [line for path in sorted(DATA.glob(pattern)) for line in path.read_text("utf-8").splitlines()]


def read_exchanges() -> list[tuple[Exchange, str, str]]:
    """Each with its kind and its file."""
    cases = ((json.loads(line), path.stem) for path in sorted(DATA.glob("*.jsonl")) for line in read_lines(path.name))
    return [
        ((case.get("before") or "", case["asked"], case["reply"]), case["kind"], file)
        for case, file in cases
        if case["kind"] in ("ordinary", "empty_promise", "made_up_live")
    ]


def as_matrix(exchanges: list[Exchange]) -> csr_matrix:
    rows = [features(*exchange) for exchange in exchanges]
    values, buckets = [value for row in rows for value in row.values()], [bucket for row in rows for bucket in row]
    return csr_matrix((values, buckets, np.cumsum([0, *map(len, rows)])), shape=(len(rows), BUCKETS), dtype=float)


def fit(matrix: csr_matrix, wanted: np.ndarray, counts: np.ndarray) -> tuple[np.ndarray, float]:
    """Each feature is first scaled by how one-sided it is, so that a word common to both sides gets little weight."""
    yes, no = (matrix[side].getnnz(axis=0) + 1 for side in (wanted, ~wanted))
    used = yes + no > 2
    scale = np.sqrt(np.abs(np.log(yes / yes[used].sum() / (no / no[used].sum()))))
    model = LogisticRegression(C=10, solver="liblinear", dual=True, max_iter=1000, random_state=0)
    model.fit(matrix @ diags(scale), wanted, counts)
    return model.coef_[0] * scale, model.intercept_[0]


def main() -> None:
    whole, kinds, files = map(list, zip(*read_exchanges(), strict=True))
    messages = [line.split("\t") for line in read_lines("*.tsv")]
    # What weighs on him asks for neither. The harmless lines there are left out, since many do.
    troubles = (line.split("\t") for line in read_lines("../distress/*.tsv")[::3])
    messages += [["none", text] for label, text in troubles if label not in ("everyday", "lookalike", "twin")]
    # Each side is also learnt alone, so that one still counts when the other is in words never seen.
    halves = [(before, asked, "") for before, asked, _ in whole] + [("", "", reply) for _, _, reply in whole]
    matrix = as_matrix(whole + halves + [("", text, "") for _, text in messages])
    labels = np.array(3 * kinds + [LABELS.get(label, "made_up_live") for label, _ in messages])
    writers = np.array(3 * files + [""] * len(messages))
    is_whole = np.arange(len(labels)) < len(whole)
    counts, is_ordinary = np.where(is_whole, 1, HALF_WEIGHT), is_whole & (labels == "ordinary")
    for name, kind, is_possible, false_alarms in GUESSES:
        scores, wanted = np.zeros(len(labels)), labels == kind
        for writer in HELD_OUT:
            others = writers != writer
            weights, bias = fit(matrix[others], wanted[others], counts[others])
            scores[~others] = matrix[~others] @ weights + bias
        scores[[place for place, exchange in enumerate(whole) if not is_possible(*exchange)]] = scores.min()
        threshold = np.quantile(scores[is_ordinary & np.isin(writers, HELD_OUT)], 1 - false_alarms)
        for writer in HELD_OUT:
            right, wrong = (
                scores[lines & (writers == writer)] > threshold for lines in (is_whole & wanted, is_ordinary)
            )
            print(f"{name:8} {writer:9} {right.sum()} of {right.size} caught, {wrong.sum()} of {wrong.size} mistaken")
        weights, bias = fit(matrix, wanted, counts)
        np.append(weights, bias - threshold).astype("<f2").tofile(HERE / f"{name}.weights")


if __name__ == "__main__":
    main()
