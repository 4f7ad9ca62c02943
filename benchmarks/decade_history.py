"""Ten years of use, written straight into a data folder's tables.

Nothing is pruned, so the traces hold forty times what they would. Texts are drawn from 20,000 words, the common ones
often. Rows that only ever get counted or passed over hold a filler in place of their JSON.
"""

import itertools
import json
import random
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from satchel.common.language.stems import terms
from satchel.toolservers.tutor.lessons import Course, Lesson, Outline
from tests.support.game_tools import GROUP
from tests.support.standins.telegram import OWNER

DAYS, DAY = 3650, 86_400
TURNS, COMMANDS, RUNS = 20, 10, 40  # a day
SCENES, ROLLS = 70, 30  # in a weekly game night
SUBJECTS = ("Maths", "English", "Physics")


class Words:
    def __init__(self, seed):
        self._chance = random.Random(seed)
        syllables = [first + second for first in "bdfgklmnprstvz" for second in "aeiou"]
        known = random.Random(0)
        self._all = ["".join(known.choices(syllables, k=known.randint(2, 4))) for _ in range(20_000)]
        self._weights = list(itertools.accumulate(1 / rank for rank in range(20, 20_020)))

    def __call__(self, count):
        return " ".join(self._chance.choices(self._all, cum_weights=self._weights, k=count))


def memories(now):
    """One a day, to import."""
    words = Words(2)
    days = (datetime.fromtimestamp(now - day * DAY, UTC) for day in range(DAYS, 0, -1))
    return "\n".join(json.dumps({"text": words(8), "at": at.isoformat()}) for at in days)


class History:
    def __init__(self, db):
        self._db, self._words, self._numbers = db, Words(1), itertools.count(10**6)
        self._lines = itertools.cycle([(text, " ".join(terms(text))) for text in map(self._words, [8, 30] * 500)])

    def live(self, day, at):
        for _ in range(TURNS):
            self._turn(OWNER, at)
        for _ in range(COMMANDS):
            self._call(key := self._received(OWNER, at), at)
            self._line(f"out:{key}", at, "card", self._sent(key, OWNER, at))
        for number in range(RUNS):
            self._add("runs", name=("catch-up", "timetable")[number % 2], due=at + number, by_hand=0, state="nothing")
        self._school_day(day, at)
        if day % 7 == 0:
            self._night(at)
            self._week(day // 7, at)

    def _turn(self, chat, at):
        turn = self._add("turns", chat=chat, state="done", journal=json.dumps({"filler": "x" * 400}))
        key, reply = self._received(chat, at, turn), self._sent(f"turn:{turn}:reply", chat, at)
        self._add("model_calls", at=at, purpose="chat", turn=turn, model="m", outcome="ok", seconds=1, charged=900)
        if chat == OWNER:
            self._line(key, at, "user", next(self._lines))
            self._line(f"out:turn:{turn}:reply", at, "assistant", reply)
            self._add("recalled", turn=turn, digest=f"{turn:016x}")

    def _received(self, chat, at, turn=None):
        key = f"telegram:1:{next(self._numbers)}"
        message = json.dumps({"key": key, "chat": chat, "user": OWNER, "at": at, "text": "x" * 60})
        self._add("inbox", key=key, chat=chat, message=message, state="done", turn=turn)
        return key

    def _sent(self, key, chat, at):
        line, number = next(self._lines), next(self._numbers)
        message = {"part": {"text": line[0]}} | ({} if number % 101 else {"for_model": "A list of songs"})
        fate = {"state": "delivered", "message_id": number} if number % 499 else {"state": "unconfirmed", "offered": 1}
        self._add("outbox", key=key, part=0, chat=chat, at=at, message=json.dumps(message), **fate)
        self._add("buttons", id=f"{number * 2654435761 % 2**32:x}", chat=chat, at=at, button="x" * 90, used=0)
        return line

    def _line(self, key, at, role, line):
        number = self._add("history", key=key, chat=OWNER, at=at, role=role, text=line[0])
        if role != "card":
            self._add("history_index", rowid=number, terms=line[1])

    def _call(self, key, at):
        self._add("tool_calls", at=at, key=key, via="command", tool="study_homework", outcome="ok", seconds=0.01)
        self._add("writes", key=key, result="x" * 150)

    def _school_day(self, day, at):
        date, words = f"{datetime.fromtimestamp(at, UTC):%F}", self._words
        self._add("reminders", reminder="x" * 120, active=0)
        for number in range(2):
            name = f"{day}-{number}"
            self._add("homework", id=name, subject="Maths", text=words(5), due=date, from_teacher=0, done=1)
            self._add("vocabulary_words", id=name, unit=f"Unit {day // 30}", term=words(1), meaning=words(2), note="")
            progress = {"stability": 90, "difficulty": 5, "asked": date, "due": date, "known": 1, "ask_term": 0}
            self._add("vocabulary_progress", word=name, **progress)

    def _night(self, at):
        number = self._db.execute("SELECT max(number) + 1 FROM nights").fetchone()[0]
        night = self._add("nights", campaign=1, number=number, opened=at, ended=at + 9000)
        self._add("dice_nights", night=night, seed="0" * 64, opening="x" * 150, revealed=1)
        entry = {"campaign": 1, "night": night, "at": at, "speaker": "Tam", "path": ""}
        for kind in ["action", "narration"] * SCENES + ["roll"] * ROLLS:
            self._add("chronicle", key=f"old:{next(self._numbers)}", kind=kind, text=next(self._lines)[0], **entry)
        for _ in range(SCENES):
            self._turn(GROUP, at)
        for number in range(1, ROLLS + 1):
            self._add("dice_rolls", night=night, number=number, roll="x" * 330)
            self._call(key := self._received(GROUP, at), at)
            self._sent(key, GROUP, at)
        for _ in range(10):
            self._add("stage_jobs", night=night, kind="line", job="", done=1)

    def _week(self, week, at):
        subject = SUBJECTS[week % len(SUBJECTS)]
        document = Course(subject=subject, topic=self._words(2), state="done").model_dump_json()
        course = self._add("tutor_courses", subject=subject, state="done", document=document)
        for number in (1, 2, 3):
            done = Lesson(course=course, number=number, outline=Outline(title="t"), state="done", intro="x" * 4000)
            lesson = self._add(
                "tutor_lessons", course=course, number=number, state="done", document=done.model_dump_json()
            )
            for item in range(6):
                result = {"subject": subject, "skill": self._words(1), "outcome": "hit", "given": "", "at": at}
                self._add("tutor_results", lesson=lesson, item=item, **result)
        self._add("marks", message=f"turn:{week}:reply", at=at, remark="", week=f"week {week}")
        self._add("reviews", week=f"week {week}", outcome="{}")
        self._add("music_artists", id=week % 40 + 1, name=self._words(2), since="2016-01-01", followed=0)
        self._add(
            "music_albums", artist=week % 40 + 1, id=week, title="t", kind="album", day="2016-01-01", cover="", is_new=0
        )

    def _add(self, table, /, **row):
        sql = f"INSERT OR REPLACE INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        return self._db.execute(sql, list(row.values())).lastrowid


def fill(path, now):
    """The program has run on this file, has played a night of its first campaign, and is stopped."""
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA cache_size = -200000")
        history = History(db)
        for day in range(DAYS):
            history.live(day, now - (DAYS - day + 1) * DAY)
        [(last,)] = db.execute("SELECT max(id) FROM history")
        db.execute("INSERT OR REPLACE INTO summaries VALUES (?, '', ?)", (OWNER, last))
        db.execute("INSERT OR REPLACE INTO state VALUES ('chat.drawn', ?)", [json.dumps({"up_to": last})])
