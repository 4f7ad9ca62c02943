"""What follows a lesson's last question: the next lesson, his level, or the analysis and the next three."""

from satchel.common.text.markdown import Markdown, lines, paragraphs
from satchel.common.tools.cards import Card
from satchel.toolservers.tutor.building.orders import obstacle, order
from satchel.toolservers.tutor.exams import endings as exams
from satchel.toolservers.tutor.lessons import Course, Lesson
from satchel.toolservers.tutor.results import Result
from satchel.toolservers.tutor.sitting.analysis import Tally, analysis, level_change
from satchel.toolservers.tutor.sitting.buttons import to_lesson, to_progress, to_strands, to_subjects
from satchel.toolservers.tutor.tutor import Tutor


def conclude(tutor: Tutor, course: Course, lesson: Lesson) -> Card:
    say, clock = tutor.runtime.texts(__file__), tutor.runtime.clock
    tutor.courses.save_lesson(lesson.model_copy(update={"state": "done"}))
    over = _summary(tutor, lesson)
    if coming := tutor.courses.next_lesson(course.id):
        when = say("meant_for", day=clock.day(coming.day)) if coming.day and coming.day > clock.today() else ""
        buttons = [[to_lesson(say.plain("next_lesson", title=coming.outline.title), coming.id)], [to_subjects(tutor)]]
        return Card(text=paragraphs(over, when), buttons=buttons)
    tutor.courses.save(course.model_copy(update={"state": "done"}))
    if ending := {"placement": _placed, "diagnosis": exams.diagnosed, "mock": exams.marked}.get(course.purpose):
        return ending(tutor, course, lesson)
    if course.purpose == "review":
        return exams.with_next_steps(tutor, course, over)
    results = [result for each in tutor.courses.lessons(course.id) for result in tutor.results.counted(each.id)]
    ahead = _go_on(tutor, course, results) if course.purpose == "topic" else ""
    text = paragraphs(over, say("analysis"), analysis(say, results), ahead)
    if course.exam:
        return exams.with_next_steps(tutor, course, text)
    return Card(text=text, buttons=[[to_progress(tutor, course.subject), to_subjects(tutor)]])


def _summary(tutor: Tutor, lesson: Lesson) -> Markdown:
    say, solved = tutor.runtime.texts(__file__), Tally("", tutor.results.counted(lesson.id)).solved
    twins = [each for each in tutor.results.of_lesson(lesson.id) if lesson.items[each.item].asked_as == "twin"]
    key, made_up = "lesson_over" if solved else "lesson_was_hard", Tally("", twins).solved
    over = say(key, title=lesson.outline.title, right=solved, count=len(lesson.own_items))
    return lines(over, made_up and say("made_up", count=made_up))


def _placed(tutor: Tutor, course: Course, lesson: Lesson) -> Card:
    say, subject = tutor.runtime.texts(__file__), tutor.subject(course.subject)
    level = Tally("", tutor.results.counted(lesson.id)).solved
    tutor.results.set_level(subject.key, level)
    placed = say("placed", level=level + 1, count=len(subject.levels), rung=subject.rung(level))
    if not course.topic:
        pick = say("pick_strand", subject=subject.name)
        return Card(text=paragraphs(placed, pick), buttons=[*to_strands(subject), [to_subjects(tutor)]])
    card = order(tutor, Course(subject=subject.key, topic=course.topic, source=course.source, exam=course.exam))
    return card.model_copy(update={"text": paragraphs(placed, Markdown(card.text))})


def _go_on(tutor: Tutor, course: Course, results: list[Result]) -> Markdown:
    """The order's own card is used only if nothing can be built: he does not wait for these."""
    say, subject = tutor.runtime.texts(__file__), tutor.subject(course.subject)
    before = tutor.results.level(subject.key)  # an exam's lessons need no placement, and do not stand in for one
    level, moved = (before or 0) + level_change(results), ""
    if before is not None and level != before and 0 <= level < len(subject.levels):
        tutor.results.set_level(subject.key, level)
        moved = say("level_up" if level > before else "level_down", level=level + 1, rung=subject.rung(level))
    if course.exam:
        return Markdown(moved)
    card = order(tutor, Course(subject=subject.key, topic=course.topic, source=course.source, follows=course.id))
    return paragraphs(moved, Markdown(card.text) if obstacle(tutor) else say("next_three"))
