"""What the planner and the setter are told about him and the course."""

from collections import Counter, defaultdict

from satchel.toolservers.tutor.lessons import Course
from satchel.toolservers.tutor.results import Result
from satchel.toolservers.tutor.sitting.analysis import by_skill
from satchel.toolservers.tutor.tutor import Tutor

LATEST_RESULTS = 40
WRONG_ANSWERS = 2  # of one skill
EARLIER_COURSES = 4
MAX_SOURCE_CHARS = 12_000  # it goes into every call of the course


def brief(tutor: Tutor, course: Course, profile: str) -> dict[str, object]:
    """An exam is as hard as his class makes it, whatever his level here."""
    subject, level = tutor.subject(course.subject), tutor.results.level(course.subject)
    courses = tutor.courses.of_subject(course.subject)
    earlier = [each for each in courses if each.id < course.id and each.purpose == "topic"][-EARLIER_COURSES:]
    ladder = {"levels": subject.levels} if level is None else {"level": subject.rung(level)}
    known: dict[str, object] = {
        "purpose": course.purpose,
        "subject": subject.name,
        "profile": profile,
        **({} if course.exam else {"strands": subject.strands, **ladder}),
        "topic": course.topic,
        "days_until_exam": course.exam and (course.exam - tutor.runtime.clock.today()).days,
        "diagnosis": diagnosis(tutor, course),
        "latest_results": _by_skill(tutor, course.subject),
        "earlier_lessons": [lesson.outline.title for each in earlier for lesson in tutor.courses.lessons(each.id)],
        "source": course.source[:MAX_SOURCE_CHARS],
    }
    return {name: value for name, value in known.items() if value}


def diagnosis(tutor: Tutor, course: Course) -> dict[str, list[str]]:
    """The skills by how they went, if this course follows a diagnosis."""
    before = tutor.courses.get(course.follows) if course.follows else None
    if not before or before.purpose != "diagnosis":
        return {}
    tallies = by_skill(tutor.results.counted(tutor.courses.lessons(before.id)[0].id))
    return {
        "to_learn": [tally.skill for tally in tallies if tally.share < 1],
        "secure": [tally.skill for tally in tallies if tally.share == 1],
    }


def _by_skill(tutor: Tutor, subject: str) -> dict[str, object]:
    skills: dict[str, list[Result]] = defaultdict(list)
    for result in tutor.results.latest(subject, LATEST_RESULTS):
        skills[result.skill].append(result)
    return {
        skill: {
            **Counter(str(result.outcome) for result in results),
            "went_wrong": [_mistake(tutor, result) for result in results if result.given][-WRONG_ANSWERS:],
        }
        for skill, results in skills.items()
    }


def _mistake(tutor: Tutor, result: Result) -> dict[str, str]:
    lesson = tutor.courses.lesson(result.lesson)
    question = lesson.items[result.item].question if lesson else ""
    return {"question": question[-200:], "given": result.given[:200]}
