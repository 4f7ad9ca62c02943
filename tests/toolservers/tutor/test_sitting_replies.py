"""What he is told about an answer that is not right."""

from typing import get_args

import pytest

from satchel.common.language.answers.key import Form
from satchel.common.text.rendering import plain_text
from satchel.toolservers.tutor.lessons import Item
from satchel.toolservers.tutor.sitting import flow
from satchel.toolservers.tutor.sitting.answering import Answering
from satchel.toolservers.tutor.sitting.judging import Attempt, judge
from satchel.toolservers.tutor.tutor import Tutor
from tests.support.ready_lessons import NUMBER, WORD, store_course


def item(kind, answer, **fields):
    return Item(kind=kind, skill="", question="Work it out.", answer=answer, **fields)


@pytest.fixture
def ask(runtime):
    def opened(asked, **course):
        tutor = Tutor(runtime)
        flow.open_lesson(tutor, store_course(runtime.db, [asked, WORD], **course)[0].id)
        return Answering(tutor, *tutor.open_question())

    return opened


async def reply(asked, text):
    return plain_text(asked.attempt(await judge(asked.item, text, "de", asked.tutor.runtime.algebra)).text)


@pytest.mark.parametrize(
    ("answer", "typed", "is_incomplete"),
    [
        ("4; -3", "x=4", True),
        ("4; -3", "ich glaube -3", True),
        ("4; -3", "L={4}", True),
        ("±3", "3", True),
        ("1±√2", "1-wurzel 2", True),
        ("0; 1,5; -2", "x1=1,5 x2=0", True),
        ("4; -3", "x1=4 x2=3", False),
        ("4; -3", "3", False),
        ("4; -3", "keine", False),
        ("4; -3", "{}", False),
        ("{}", "3", False),
    ],
)
async def test_he_is_told_when_only_a_solution_is_missing(ask, answer, typed, is_incomplete):
    told = await reply(ask(item("solutions", answer)), typed)
    assert told.startswith("What you have is right" if is_incomplete else "Not quite") and "another go" in told


async def test_a_last_miss_says_that_it_is_one(ask):
    asked = ask(NUMBER)
    await reply(asked, "68")
    assert (await reply(asked, "70")).startswith("That's not it, I'm afraid.\nThe answer is: 69")


@pytest.mark.parametrize("form", get_args(Form))
def test_the_form_that_is_wanted_is_named(ask, form):
    told = plain_text(ask(item("number", "3/4", form=form)).attempt(Attempt("other_form", "6/8")).text)
    assert told.startswith("Same value") and len(told.partition("\n\n")[0].splitlines()) == (2 if form else 1)


@pytest.mark.parametrize(
    ("answer", "shown"), [("2(x-2)^2-3", "2(x-2)²-3"), ("x^12", "x^12"), ("x^2.5", "x^2.5"), ("x^(1/2)", "x^(1/2)")]
)
def test_an_answer_is_shown_with_its_powers_raised(ask, answer, shown):
    assert f"The answer is: {shown}\n" in plain_text(ask(item("number", answer)).skip().text)


@pytest.mark.parametrize("purpose", ["topic", "placement", "diagnosis", "mock"])
async def test_skip_is_said_to_show_the_answer_only_where_it_does(ask, purpose):
    asked = ask(NUMBER, purpose=purpose)
    await reply(asked, "x != 69")
    is_promised = "Skip shows the answer" in await reply(asked, "x != 69")
    assert is_promised == ("The answer is: 69" in plain_text(asked.skip().text))
