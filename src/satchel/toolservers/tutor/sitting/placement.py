"""The first few questions in a subject, one for each step up its ladder. They are data, so he waits for no model."""

import random
from pathlib import Path
from typing import Any

from satchel.common.storage.files import read_yaml
from satchel.toolservers.tutor.lessons import Course, Item, Lesson, Outline
from satchel.toolservers.tutor.subjects import Subject
from satchel.toolservers.tutor.tutor import Tutor

QUESTIONS = Path(__file__).with_name("placement.yaml")


def placement(tutor: Tutor, wish: Course) -> Lesson:
    """A new one, or the one that he has begun. Its course keeps what he asked for, to be ordered afterwards."""
    begun = [each.id for each in tutor.courses.of_subject(wish.subject) if each.purpose == "placement"]
    lessons = [lesson for course in begun for lesson in tutor.courses.lessons(course) if lesson.state == "ready"]
    if lessons and not wish.topic:
        return lessons[0]
    fields = {"id": lessons[0].course if lessons else 0, "purpose": "placement", "state": "planned"}
    course, subject = tutor.courses.save(wish.model_copy(update=fields)), tutor.subject(wish.subject)
    if lessons:
        return lessons[0]
    say = tutor.runtime.texts(__file__)
    items = _can_do(tutor, subject) if subject.own else questions(subject, tutor.runtime.settings.language)
    outline, intro = Outline(title=subject.name), say.plain("placement_intro", count=len(items))
    lesson = Lesson(course=course.id, number=1, outline=outline, state="ready", intro=intro, items=items)
    return tutor.courses.save_lesson(lesson)


def questions(subject: Subject, language: str) -> list[Item]:
    entries = read_yaml(QUESTIONS)[subject.key]
    return [_item(entry, level, language) for entry, level in zip(entries, subject.levels, strict=False)]


def _item(entry: dict[str, Any], skill: str, language: str) -> Item:
    if "answer" in entry:
        return Item(kind="number", skill=skill, question=entry[language], answer=entry["answer"], language=language)
    question, *options = entry[language]
    shuffled = random.sample(options, len(options))
    return Item(kind="choice", skill=skill, question=question, options=shuffled, answer=options[0])


def _can_do(tutor: Tutor, subject: Subject) -> list[Item]:
    say = tutor.runtime.texts(__file__).plain
    yes, no = say("can"), say("cannot")
    return [
        Item(kind="choice", skill=level, question=say("can_you", level=level), options=[yes, no], answer=yes)
        for level in subject.levels[:-1]
    ]
