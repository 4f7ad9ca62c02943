"""The data of the recall benchmark: records for `satchel memory import`, and questions with their answers' ids."""

import json
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import yaml

DATA = Path(__file__).parent / "recall_data"
LOCOMO_KINDS = {1: "multi-hop", 2: "temporal", 3: "open-domain", 4: "single-hop"}  # 5 has no answer


@dataclass
class Question:
    text: str
    kind: str
    answers: set[str]


@dataclass
class Set:
    name: str
    records: list[dict]
    questions: list[Question]


def read(name: str) -> dict:
    return yaml.safe_load((DATA / f"{name}.yaml").read_bytes())


def teenager(questions_file: str = "questions", *, search_words: bool = True) -> Set:
    words_of = read("search_words") if search_words else {}
    records = [
        {"id": f"{domain}-{number}", "text": text, "domain": domain, "search_words": words_of.get(text)}
        for domain, texts in read("memories").items()
        for number, text in enumerate(texts)
    ]
    questions = []
    for kind, labelled in read(questions_file).items():
        for text, words in labelled.items():
            [answer] = [record["id"] for record in records if words in record["text"]]
            questions.append(Question(text, kind, {answer}))
    return Set("teenager", records, questions)


def locomo(path: Path) -> list[Set]:
    """A turn is stored as its text and image caption, with its speaker, and its session as date and thread."""
    return [_conversation(sample) for sample in json.loads(path.read_bytes())]


def _conversation(sample: dict) -> Set:
    sessions = sample["conversation"]
    records = [
        {
            "id": turn["dia_id"],
            "text": f"{turn['text']} {turn.get('blip_caption', '')}".strip(),
            "speaker": turn["speaker"],
            "thread": name,
            "at": datetime.strptime(sessions[f"{name}_date_time"], "%I:%M %p on %d %B, %Y")
            .replace(tzinfo=UTC)
            .isoformat(),
        }
        for name, turns in sessions.items()
        if re.fullmatch(r"session_\d+", name)
        for turn in turns
    ]
    ids, questions = {record["id"] for record in records}, []
    for asked in sample["qa"]:
        cited = {f"D{int(a)}:{int(b)}" for a, b in re.findall(r"D:?(\d+):(\d+)", " ".join(asked["evidence"]))}
        if asked["category"] in LOCOMO_KINDS and cited & ids:
            questions.append(Question(asked["question"], LOCOMO_KINDS[asked["category"]], cited & ids))
    return Set(sample["sample_id"], records, questions)
