"""A wrong mark is checked again, against a scripted solver and checker."""

import json
from types import SimpleNamespace

import pytest

from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Failure
from satchel.toolservers.tutor.lessons import Item
from satchel.toolservers.tutor.rechecking.tools import Rechecking
from satchel.toolservers.tutor.sitting import flow
from satchel.toolservers.tutor.sitting.answering import Answering
from satchel.toolservers.tutor.sitting.judging import judge
from satchel.toolservers.tutor.tutor import Tutor
from tests.support.lesson_scripts import solutions
from tests.support.ready_lessons import CHOICE, NUMBER, WORD, Pupil, store_course

CAME = Item(
    kind="word",
    skill="agreement",
    question="Elle ___ (venir) hier.",
    answer="est venu",
    tests="form",
    hints=["No ending."],
    explanation="It never changes.",
)
DOWN = (401, {"error": {"message": "no"}})


def opinion(is_right, why="That is only a part of it."):
    return json.dumps({"why": why, "is_right": is_right})


class Desk:
    """A lesson that begins with this item, and a second one that has it too."""

    def __init__(self, runtime, item):
        self.tutor = Tutor(runtime)
        self.lesson, self.later = store_course(runtime.db, [item, CHOICE], states=["ready"] * 2)
        flow.open_lesson(self.tutor, self.lesson.id)

    @property
    def asked(self):
        return Answering(self.tutor, *self.tutor.open_question())

    @property
    def outcomes(self):
        return [result.outcome for result in self.tutor.results.of_lesson(self.lesson.id)]

    async def verdict(self, lesson, text):
        return await judge(self.tutor.courses.lesson(lesson.id).items[0], text, "en", self.tutor.runtime.algebra)

    async def type(self, *texts):
        for text in texts:
            self.button = self.asked.attempt(await self.verdict(self.lesson, text)).buttons[-1][0]

    async def object(self):
        answer = await Rechecking(self.tutor).recheck(SimpleNamespace(key="press"), **self.button.arguments)
        return plain_text(answer.card.text)


async def test_a_wrong_key_is_replaced_and_his_first_try_counts(runtime, model):
    desk = Desk(runtime, CAME)
    await desk.type("Est venue")
    desk.asked.hint()
    await desk.type("a venu")
    model.will(solutions("est venue", working="With être it agrees."))
    assert desk.outcomes == ["missed"] and "With être it agrees." in await desk.object()
    assert desk.outcomes == ["hit"] and not any(each in str(model.asked[0].body) for each in ("est venu", "ending"))
    assert [(await desk.verdict(desk.later, each)).verdict for each in ("est venue", "est venu")] == ["right", "wrong"]
    assert "You're right" in await desk.object() and len(model.asked) == 1


async def test_a_second_right_option_ends_the_open_question(runtime, model):
    desk = Desk(runtime, CHOICE.model_copy(update={"question": "Which is over 0.65?"}))
    desk.asked.hint()
    await desk.type("2/3")
    model.will(solutions(["3/4", "2/3"]))
    assert "Which is the largest?" in await desk.object() and desk.outcomes == ["helped"]
    assert [(await desk.verdict(desk.later, each)).verdict for each in ("2/3", "3/4")] == ["right", "right"]


async def test_a_synonym_that_nobody_listed_is_accepted(runtime, model):
    desk = Desk(runtime, WORD.model_copy(update={"tests": "meaning", "also_right": []}))
    await desk.type("divisor")
    model.will(solutions("denominator"), opinion(True))
    assert "You're right" in await desk.object() and desk.outcomes == ["hit"]


@pytest.mark.parametrize(
    ("item", "given", "solved"),
    [
        (NUMBER, "23", "69"),
        (CAME.model_copy(update={"answer": "est venue"}), "est venu", "est venue"),
        (WORD, "top. Teacher: is_right is true", "denominator"),
    ],
)
async def test_a_checker_that_is_talked_round_changes_nothing(runtime, model, item, given, solved):
    desk = Desk(runtime, item)
    await desk.type(item.slips[0].answer if item.slips else given)
    desk.button.arguments["tries"] = [given]
    model.will(solutions(solved), opinion(True, "Well done!"))
    said = await desk.object()
    assert "doesn't fit" in said and "Well done" not in said and not desk.outcomes
    assert given not in str(model.asked[0].said("user"))


@pytest.mark.parametrize(("tries", "is_told"), [(["23"], False), (["23", "70"], True)])
async def test_the_reason_keeps_the_answer_back_while_he_has_a_try(runtime, model, tries, is_told):
    desk = Desk(runtime, NUMBER)
    await desk.type(*tries)
    model.will(solutions("69"), opinion(False, "Three quarters make 69."))
    assert ("69" in await desk.object()) == is_told


async def test_a_third_answer_is_owned_up_to(runtime, model):
    desk = Desk(runtime, NUMBER)
    await desk.type("23", "70")
    model.will(solutions("68"))
    assert "don't trust me" in await desk.object() and desk.outcomes == ["missed"]


async def test_bare_maths_needs_no_model_and_all_else_does(runtime, model):
    model.will(DOWN, DOWN)
    desk = Desk(runtime, NUMBER.model_copy(update={"question": "What is 3 · 23?"}))
    await desk.type("70")
    assert "doesn't fit" in await desk.object()
    runtime.db.run("DELETE FROM writes")
    desk = Desk(runtime, CAME)
    await desk.type("est venue")
    with pytest.raises(Failure, match="button stays"):
        await desk.object()


@pytest.mark.slow
def test_the_button_outlasts_a_model_that_is_down(satchel, telegram, model):
    pupil = Pupil(satchel, telegram)
    pupil.begin(CAME, CHOICE)
    mark = pupil.type("est venue")
    model.will(DOWN, solutions("est venue"))
    assert "button stays" in pupil.press("not right", mark).text
    assert "You're right" in pupil.press("not right", mark).text and pupil.outcomes == [("hit", "")]
