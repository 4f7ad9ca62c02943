"""The buttons that lead to /learn and into a lesson."""

from satchel.common.tools.cards import Button
from satchel.toolservers.tutor.subjects import Subject
from satchel.toolservers.tutor.tutor import Tutor


def to_subjects(tutor: Tutor) -> Button:
    return Button(label=tutor.runtime.texts(__file__).plain("subjects"), tool="tutor_learn", reusable=True)


def to_subject(label: str, subject: str, topic: str = "") -> Button:
    """With a topic, its lessons are ordered, or taken up where he left them."""
    return Button(label=label, tool="tutor_learn", arguments={"subject": subject, "words": topic}, reusable=True)


def to_strands(subject: Subject) -> list[list[Button]]:
    return [[to_subject(strand, subject.key, strand)] for strand in subject.strands]


def to_progress(tutor: Tutor, subject: str) -> Button:
    label = tutor.runtime.texts(__file__).plain("progress")
    return Button(label=label, tool="tutor_progress", arguments={"subject": subject})


def to_lesson(label: str, lesson: int) -> Button:
    """Opens the lesson where he left it, and says so if it is not ready."""
    return Button(label=label, tool="tutor_sit", arguments={"lesson": lesson}, reusable=True)


def to_build(label: str, course: int) -> Button:
    """Takes up a course that has no lesson to sit yet."""
    return Button(label=label, tool="tutor_build", arguments={"course": course}, reusable=True)


def to_chapter(tutor: Tutor) -> Button:
    return Button(label=tutor.runtime.texts(__file__).plain("chapter"), tool="tutor_chapter", reusable=True)


def to_step(label: str, lesson: int, place: int, action: str | int) -> Button:
    """`action` is "hint", "skip", "stop", or the place of an option."""
    arguments = {"lesson": lesson, "place": place, "action": action}
    return Button(label=label, tool="tutor_step", arguments=arguments, reusable=action == "stop")
