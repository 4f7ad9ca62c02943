"""Lessons that are ready to sit, stored as the tutor would have built them, and a pupil to sit them."""

import json
from contextlib import closing

from satchel.common.storage.database import Database
from satchel.toolservers.tutor.courses import Courses
from satchel.toolservers.tutor.lessons import Course, Item, Lesson, Outline, Slip

CHOICE = Item(
    kind="choice",
    skill="comparing fractions",
    question="Which is the largest?",
    options=["2/3", "3/4", "5/8"],
    answer="3/4",
    hints=["Give them one denominator.", "24 works for all three."],
    slips=[Slip(answer="5/8", reply="Larger numbers do not make a larger fraction.")],
    explanation="In 24ths they are 16, 18 and 15.",
)
NUMBER = Item(
    kind="number",
    skill="a fraction of an amount",
    question="What is 3/4 of 92?",
    answer="69",
    hints=["Find one quarter first."],
    slips=[Slip(answer="23", reply="That is one quarter.")],
    explanation="A quarter is 23, and three of them are 69.",
)
WORD = Item(
    kind="word",
    skill="naming the parts",
    question="What is the number below the line called?",
    answer="denominator",
    also_right=["divisor"],
    slips=[Slip(answer="numerator", reply="That one is above the line.")],
)
WRITTEN = Item(
    kind="written",
    skill="explaining",
    question="Explain why 2/4 and 1/2 are the same.",
    criteria=["Says that both parts of the fraction are divided by the same number"],
)


def store_course(db, items=(CHOICE, NUMBER, WORD), *, states=("ready",) * 3, **fields):
    """Returns its lessons, one for each state. `db` is a `Database`, or a data folder."""
    if not isinstance(db, Database):
        db.mkdir(parents=True, exist_ok=True)
        with closing(Database(db / "satchel.db")) as opened:
            return store_course(opened, items, states=states, **fields)
    courses = Courses(db)
    course = courses.save(Course(**{"subject": "maths", "topic": "Fractions", "state": "planned"} | fields))
    lessons = [
        Lesson(course=course.id, number=number, outline=Outline(title=f"{course.topic} {number}"), state=state)
        for number, state in enumerate(states, 1)
    ]
    for lesson in lessons:
        lesson.items = list(items) if lesson.state in ("ready", "done") else []
        courses.save_lesson(lesson)
    return lessons


class Pupil:
    def __init__(self, satchel, telegram):
        self.satchel, self.telegram = satchel, telegram

    def begin(self, *items, **fields):
        store_course(self.satchel.home, items or (CHOICE, NUMBER, WORD), **fields)
        self.satchel.start().ask("/start")
        self.type("/learn")
        return self.press("▶", next(each for each in reversed(self.telegram.messages) if "▶" in str(each.buttons)))

    def type(self, text):
        self.satchel.ask(text)
        return self.telegram.messages[-1]

    def press(self, label, message=None):
        """Returns the first answer, since a build may report after it."""
        messages = self.telegram.messages
        count = len(messages)
        self.telegram.press(message or next(each for each in reversed(messages) if each.buttons), label)
        self.satchel.settle()
        return messages[count]

    @property
    def outcomes(self):
        return self.satchel.query("SELECT outcome, given FROM tutor_results ORDER BY lesson, item")

    @property
    def orders(self):
        courses = [Course(**json.loads(row[0])) for row in self.satchel.query("SELECT document FROM tutor_courses")]
        return [course for course in courses if course.purpose in ("topic", "diagnosis")]
