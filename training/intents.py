"""Trains the classifiers behind instant answers and the guess at a skill: `uv run python training/intents.py`.

It learns from the wordings in every feature's instant.yaml, and from `intents/`, where each line is a skill or `none`,
a tab, and a message that no card answers. All are model-written and model-labelled.
"""

import re
from datetime import date
from itertools import groupby
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC

from satchel.bot.agent.skills import ROUTING, read_skills
from satchel.common.language.instant import questions
from satchel.common.language.intents import BIAS, BUCKETS, UNIT, Message, buckets

DATA = Path(__file__).with_suffix("")
A_WEDNESDAY = date(2026, 11, 25)


def examples() -> list[tuple[str, str, list[str]]]:
    """Each as its skill, its command if it has one, and its words."""
    lines = [line.split("\t") for path in sorted(DATA.glob("*.tsv")) for line in path.read_text("utf-8").splitlines()]
    found = [(skill, "", Message.read(text, A_WEDNESDAY).words) for skill, text in lines]
    skills = read_skills(DATA)[0].values()
    for question in questions():
        skill = next(skill.name for skill in skills if question.tool in skill.tools)
        wordings = "\n".join(question.wordings.values()).splitlines()
        found += [(skill, question.command, re.sub(r"[][]", "", line).split()) for line in wordings if line]
    return found


def as_matrix(messages: list[list[str]]) -> csr_matrix:
    rows = [sorted(buckets(words)) for words in messages]
    values, places = [len(row) ** -0.5 for row in rows for _ in row], [place for row in rows for place in row]
    return csr_matrix((values, places, np.cumsum([0, *map(len, rows)])), shape=(len(rows), BUCKETS))


def save(path: Path, matrix: csr_matrix, labels: np.ndarray, wanted: list[str]) -> None:
    """Each label is learnt against all the other lines."""
    rows = []
    for label in wanted:
        model = LinearSVC(dual=True, tol=0.01, random_state=0).fit(matrix, labels == label)
        row = model.coef_[0].copy()
        row[BIAS] = model.intercept_[0]
        rows.append(np.clip(np.round(row * UNIT), -127, 127).astype("i1").tobytes())
    path.write_bytes(" ".join(wanted).encode() + b"\n" + b"".join(rows))


def main() -> None:
    skills, commands, messages = zip(*examples(), strict=True)
    matrix = as_matrix(list(messages))
    save(ROUTING, matrix, np.array(skills), sorted(set(skills)))
    for path, asked in groupby(questions(), lambda question: question.weights):
        save(path, matrix, np.array(commands), [question.command for question in asked])


if __name__ == "__main__":
    main()
