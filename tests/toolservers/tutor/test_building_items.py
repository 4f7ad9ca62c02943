"""What stands between the setter's words and a stored item."""

import asyncio
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.common.language.maths.algebra import Algebra
from satchel.toolservers.tutor.asking import Unusable, read_form
from satchel.toolservers.tutor.building import vetting
from satchel.toolservers.tutor.building.drafts import DraftItem, Sheet
from satchel.toolservers.tutor.building.keys import Keys
from satchel.toolservers.tutor.building.planning import spread
from satchel.toolservers.tutor.building.vetting import Faulty
from tests.support.lesson_scripts import choice, number, sheet, typed, word, written

CITIES = {"question": "Which city lies on the Seine?", "options": ["Paris", "Rome", "Oslo"], "answer": "Paris"}
ALGEBRA = Algebra()
ZEROS = "Find the zeros of $f(x) = x^2 + x - 6$."
VERTEX = "Write $f(x) = x^2 + 4x + 1$ in vertex form."


@pytest.fixture(scope="module", autouse=True)
def _one_worker():
    yield
    ALGEBRA.close()


def vet(item, language):
    return asyncio.run(vetting.vet(item, Keys(language, ALGEBRA)))


@pytest.mark.parametrize(
    ("item", "fault"),
    [
        ("What is 7 × 12?", "valid dictionary"),
        (choice(kind="essay"), "kind"),
        (choice(hints=[]), "hints"),
        (choice(question="Why? " * 200), "at most 600"),
        (choice(options=["84"]), "two to five"),
        (choice(answer="A"), "exact text"),
        (choice(options=["84", "72", "72"]), "twice"),
        (choice(options=["84", "84.0", "72"]), "right value"),
        (choice(options=["84", "72", "Both A and B"]), "shuffled"),
        (choice(options=["84", "72", "None of the above"]), "shuffled"),
        (choice(options=["84", "72", "Keine der genannten"]), "shuffled"),
        (choice(explanation="The answer is A."), "shuffled"),
        (choice(question="7 × 12? A) 84 B) 72"), "shuffled"),
        (choice(answer="86"), "comes to"),
        (number(answer=56), "comes to"),
        (number(question="What is 6 × 9?", calculation="56", answer=56), "comes to"),
        (number(answer="a lot"), "cannot read"),
        (number(calculation="8*sin(30)", answer="6.93"), "comes to"),
        (number(calculation="sqrt(8)", answer="2.8"), "comes to"),
        (number(question=r"What is $\frac{3}{4} \cdot 92$?", calculation="", answer=68), "comes to"),
        (number(calculation="6/8", answer="6/8", form="reduced"), "not in the form"),
        (typed("solutions", ZEROS, "-2; 3", calculation="x^2+x-6=0"), "comes to"),
        (typed("solutions", ZEROS, "2", calculation="x^2+x-6=0"), "comes to"),
        (typed("solutions", "Solve $x^2 + 4 = 0$.", "2; -2"), "comes to"),
        (typed("solutions", ZEROS, "both of them"), "cannot read"),
        (typed("term", "Expand $(x-3)^2$.", "x^2-9"), "comes to"),
        (typed("term", "Expand $(x-3)^2$.", "(x-3)(x-3)", form="expanded"), "not in the form"),
        (typed("term", "Factorise $x^2-2x+x$.", "x^2-x", form="factorised"), "not in the form"),
        (typed("equation", VERTEX, "f(x) = (x+2)^2+1", calculation="x^2+4x+1"), "comes to"),
        (typed("equation", VERTEX, "f(x) = x(x+4)+1", form="vertex"), "not in the form"),
        (typed("point", "Where is the vertex?", "left of the axis"), "cannot read"),
        (typed("interval", "Where does it rise?", "3"), "cannot read"),
        (number(hints=[r"You get $\frac{108}{2} = 54$."]), "hint gives"),
        (number(question="6 × 9 = 54. How many eggs are in 9 boxes of 6?"), "question gives"),
        (number(hints=["Think of it.", "You get 54."]), "hint gives"),
        (word(question="What is the product of multiplying called?"), "question gives"),
        (word(hints=["It is the Product."]), "hint gives"),
        (choice(**CITIES | {"question": "Which city, like Paris, lies on the Seine?"}), "question gives"),
        (written(criteria=[]), "criteria"),
    ],
)
def test_a_bad_item_is_refused_with_its_cause(item, fault):
    with pytest.raises(Faulty, match=fault):
        vet(item, "en")


@pytest.mark.parametrize(
    ("item", "language"),
    [
        (
            number(question="Solve 2x - 3 = 3.", calculation="(3 + 3) / 2", answer=3, hints=["Add 3 on both sides."]),
            "en",
        ),
        (number(question="12 of 48 are red. What per cent?", calculation="12 / 48 * 100", answer="25%"), "en"),
        (number(question="Was kosten 3 Hefte zu 1,25 €?", calculation="3 * 1.25", answer="3,75 €"), "de"),
        (number(question="Wie viel ist 1.000 : 8?", calculation=None, answer=125), "de"),
        (number(question="Share 8 € among 3.", calculation="8 / 3", answer="2.67 €"), "en"),
        (number(question="The hypotenuse is 8 cm, α is 30°. Find a.", calculation="8*sin(30)", answer="4 cm"), "en"),
        (number(question="Runde √8 auf eine Nachkommastelle.", calculation="sqrt(8)", answer="2,8"), "de"),
        (number(question="In which year did the Wall fall?", calculation="", answer=1989), "en"),
        (number(calculation="9^9^9^9"), "en"),
        (number(question="A square has 49 m². Its side?", calculation="a^2 = 49", answer="7 m"), "en"),
        (typed("solutions", ZEROS, "2; -3", calculation="x^2+x-6=0"), "en"),
        (typed("solutions", "Löse $x^2 - 2x - 1 = 0$.", "1+√2; 1-√2"), "de"),
        (typed("solutions", "Löse $x^2 = 2{,}25$.", "1,5; -1,5", calculation="x^2=2.25"), "de"),
        (typed("solutions", "Solve $x^2 + 4 = 0$.", "{}"), "en"),
        (typed("solutions", "Solve sin x = 0.5 up to 180°.", "30°; 150°", calculation="sin(x)=0.5"), "en"),
        (typed("term", "Faktorisiere $x^2-9$.", "(x-3)(x+3)", form="factorised"), "de"),
        (typed("term", "Ein Achtel mehr als x?", "1,125x", calculation="1.125*x"), "de"),
        (typed("equation", VERTEX, "f(x) = (x+2)^2-3", calculation="x^2+4x+1", form="vertex"), "en"),
        (typed("point", "Wo liegt der Scheitel von $y = (x+2)^2 - 3$?", "(-2|-3)"), "de"),
        (typed("interval", "Where does $y = (x-1)^2$ rise?", "x > 1"), "en"),
        (choice(**CITIES | {"question": "Paris or Rome: which lies on the Seine?"}), "en"),
        (word(passage="The product was 54.", question="Which word names the result?"), "en"),
        (choice(question="Which is a name?", options=["Rose", "rose"], answer="Rose"), "en"),
    ],
)
def test_a_sound_item_passes(item, language):
    assert vet(item, language).answer == str(item["answer"])


def test_a_smaller_question_and_a_twin_are_checked_like_items_and_a_bad_one_costs_only_itself():
    twin = {"question": "Was ist 1,5 · 3?", "calculation": "1.5 * 3", "answer": 4.5, "explanation": "3 + 1,5."}
    item = vet(number(twin=twin, smaller=twin | {"answer": 5}), "de")
    assert (item.twin.kind, item.twin.skill, item.twin.answer, item.smaller) == ("number", item.skill, "4,5", None)
    for bad in ("a twin", number(), written(), twin | {"figure": "<svg/>"}, twin | {"explanation": None}):
        assert vet(number(twin=bad), "de").twin is None


def test_letters_come_off_the_options_and_unfair_slips_are_left_out():
    slips = [
        {"answer": "B) 72", "reply": "Short."},
        {"answer": "86", "reply": "No, 84."},
        {"answer": 84, "reply": "No."},
    ]
    item = vet(choice(options=["A) 84", "B) 72", "C) 86"], answer="A) 84", slips=slips), "en")
    assert (item.options, item.answer, [slip.answer for slip in item.slips]) == (["84", "72", "86"], "84", ["72"])


def test_a_likely_wrong_answer_that_is_right_is_left_out():
    slips = [{"answer": each, "reply": "Look again."} for each in ("x=-3 or x=2", "-2; 3")]
    item = vet(typed("solutions", ZEROS, "2; -3", slips=slips, also_right=["2"]), "en")
    assert [slip.answer for slip in item.slips] == ["-2; 3"] and not item.also_right


def test_latex_survives_single_backslashes_and_stays_out_of_answers():
    item = typed("number", r"Is $\frac{1}{2} \times \sqrt{9} \neq 1$? Give its value.", r"$\frac{3}{2}$")
    [written] = read_form(sheet(item).replace("\\\\", "\\"), Sheet).items
    assert (vet(written, "en").question, vet(written, "en").answer) == (item["question"], "3/2")


@given(
    st.sampled_from([choice(), number(), word(), written()]),
    st.sampled_from(list(DraftItem.model_fields)),
    st.recursive(
        st.none() | st.floats() | st.text(max_size=12), lambda inner: st.lists(inner, max_size=3), max_leaves=4
    ),
)
def test_any_spoilt_field_ends_in_an_item_or_a_named_fault(sound, field, spoilt):
    try:
        item = vet(sound | {field: spoilt}, "en")
    except Faulty as fault:
        assert str(fault)
    else:
        assert item.kind != "choice" or item.options.count(item.answer) == 1


@pytest.mark.parametrize(
    "wrapped",
    [
        "```json\n%s\n```",
        'Here is {one} with {"a": 1}:\n%s\nEnjoy {it}!',
        '<think>Perhaps {"items": []}?</think>%s',
        'So {"items": []} will not do.</think>%s',
    ],
)
def test_the_json_is_found_whatever_surrounds_it(wrapped):
    assert read_form(wrapped % sheet(word()), Sheet).items == [word()]


@pytest.mark.parametrize("reply", ["Sorry.", '<think>{"items": []}', sheet(word())[:-5], '{"items": ' + "[" * 9999])
def test_a_reply_without_whole_json_is_unusable(reply):
    with pytest.raises(Unusable):
        read_form(reply, Sheet)


@given(st.integers(0, 60), st.integers(1, 3))
def test_an_exams_lessons_begin_today_and_leave_its_eve_free(left, count):
    today = date(2026, 11, 26)
    days = spread(today, today + timedelta(left), count)
    assert days == sorted(days) and days[0] == today and days[-1] <= today + timedelta(max(left - 2, 0))
    assert len(days) == count and len(set(days)) == max(1, min(left - 1, count))


def test_a_json_number_is_written_the_german_way():
    written = number(question="Wie viel ist 9 geteilt durch 8?", calculation="9.0/8", answer=1.125)
    assert vet(written, "de").answer == "1,125" and vet(written, "en").answer == "1.125"
