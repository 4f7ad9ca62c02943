"""Judging typed answers, the level's rule, the subjects' file, and the placement's answers."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.common.language.maths.algebra import Algebra
from satchel.common.language.quantities import read
from satchel.common.process.errors import SetupError
from satchel.toolservers.tutor.lessons import Item, Slip
from satchel.toolservers.tutor.results import Result
from satchel.toolservers.tutor.sitting.analysis import level_change
from satchel.toolservers.tutor.sitting.judging import judge
from satchel.toolservers.tutor.sitting.placement import questions
from satchel.toolservers.tutor.subjects import read_subjects, shipped_subjects
from tests.support.ready_lessons import CHOICE, NUMBER, WORD

THIRDS = NUMBER.model_copy(update={"answer": "2/3"})
COMMAS = CHOICE.model_copy(update={"options": ["Come, eat", "Come eat", "come, eat"], "answer": "Come, eat"})
SPELLING = Item(kind="word", skill="", question="", answer="Maße", slips=[Slip(answer="Masse", reply="Long a.")])


def asked(question, answer, kind="number"):
    return Item(kind=kind, skill="", question=question, answer=answer)


@pytest.mark.parametrize(
    ("item", "text", "verdict"),
    [
        (CHOICE, "b", "right"),
        (CHOICE, "B)", "right"),
        (CHOICE, "0,75", "right"),
        (CHOICE, "a", "wrong"),
        (CHOICE, "d", None),
        (COMMAS, "Come, eat", "right"),
        (COMMAS, "come, eat", "wrong"),
        (NUMBER, "is it 69?", "right"),
        (NUMBER, "x = 69", "right"),
        *((NUMBER, text, "right") for text in ["ich glaube 69", "das sind 69", "69 glaub ich", "69 😀", "69!"]),
        (NUMBER, "3/4 von 92 = 69", "right"),
        (NUMBER, "I think it's 68, right?", "wrong"),
        (NUMBER, "why is 3/4 of 92 = 69", None),
        (asked("Kürze 18/24.", "3/4"), "18/24", "other_form"),
        (asked("Kürze 18/24.", "3/4"), "9/12", "other_form"),
        (asked("Kürze 18/24.", "3/4"), "¾", "right"),
        (asked("3/8 as a decimal?", "0.375"), "3/8", "other_form"),
        (asked("3/8 as a decimal?", "0.375"), "0,375", "right"),
        (asked("Berechne 84 : 7", "12"), "84:7", "other_form"),
        (asked("Berechne √144", "12"), "√144", "unfinished"),
        (asked("0.35 in per cent?", "35 %"), "0.35", "other_form"),
        (asked("0.35 in per cent?", "35 %"), "35", "right"),
        (asked("How many metres are 2.5 km?", "2500 m"), "2.5 km", "other_form"),
        (asked("How many metres are 2.5 km?", "2500 m"), "2,500", "right"),
        (asked("What is 1 − 0.5?", "0.5"), "1/2", "right"),
        (asked("A triangle has base 2 cm and height 7 cm. Its area?", "7 cm²"), "7", "right"),
        (asked("1 m² in cm²?", "10000 cm²"), "10 000", "right"),
        (asked("3/4 as a decimal?", "0.75"), ".750", "right"),
        (asked("Solve 2x + 1/2 = 3/2", "0.5"), "x = 1/2", "right"),
        (NUMBER, "92 x 0.75 = 69", "right"),
        (NUMBER, "2x=138", "unfinished"),
        (NUMBER, "x != 69", "unreadable"),
        (CHOICE, "9^9^9", "unreadable"),
        (asked("", "x = 2 oder x = -3", "word"), "x1=-3 x2=2", "right"),
        (asked("", "S(-2|-3)", "word"), "(2|3)", "wrong"),
        (asked("", "−3", "word"), "+-3", "wrong"),
        (asked("", "H2O", "word"), "h2o", "right"),
        *((NUMBER, text, None) for text in ["24.12.", "a" + " glaube ich" * 17 + " x"]),
        *((WORD, text, None) for text in ["that's hard", "maybe later", "das ist schwer", "schwer 😭"]),
        (asked("", "die Metapher", "word"), "eine Metapher", "wrong"),
        (asked("", "der Frau", "word"), "die Frau", "wrong"),
        (asked("", "der Frau", "word"), "Der frau!", "right"),
        (asked("", "it is raining", "word"), "It is raining", "right"),
        (WORD, "it's the divisor", "right"),
        (WORD, "hä", None),
        (NUMBER, "-69", "wrong"),
        (NUMBER, "92 x 0.75", "unfinished"),
        *((NUMBER, text, "too_many") for text in ["x1=69 x2=-3", "x1=-3 x2=69", "x₁ = 69 und x₂ = -3"]),
        (NUMBER, "x1=69", "right"),
        (NUMBER, "warum ist x1=69 und x2=-3?", None),
        (NUMBER, "16:30", None),
        (NUMBER, "why not 69", None),
        (THIRDS, "4/6", "right"),
        (THIRDS, "0.667", "right"),
        (THIRDS, "0.67", "rough"),
        (WORD, "DIVISOR!", "right"),
        (WORD, "quotient", "wrong"),
        (WORD, "thanks", None),
        (WORD, "quotient?", None),
        (WORD, "no clue at all", None),
        (SPELLING, "maße", "right"),
        (SPELLING, "Masse", "wrong"),
        (SPELLING, "masse", "wrong"),
    ],
)
async def test_a_typed_message_is_right_wrong_or_no_answer(item, text, verdict):
    attempt = await judge(item, text, "en", Algebra())
    assert (attempt and attempt.verdict) == verdict


@given(st.integers(-(10**6), 10**6), st.integers(-(10**6), 10**6))
async def test_a_whole_number_is_right_only_if_it_is_the_answer(answer, typed):
    item = NUMBER.model_copy(update={"answer": str(answer)})
    assert (await judge(item, str(answer), "de", Algebra())).verdict == "right"
    assert ((await judge(item, str(typed), "de", Algebra())).verdict == "right") == (typed == answer)


@pytest.mark.parametrize(
    ("outcomes", "change"),
    [
        ("hit " * 8 + "missed " * 2, 1),
        ("hit " * 5, 0),
        ("helped " * 9, 0),
        ("hit " * 6 + "skipped " * 6, 0),
        ("skipped " * 12, 0),
        ("hit " * 2 + "missed " * 6, -1),
    ],
)
def test_the_level_follows_clear_results_only(outcomes, change):
    assert level_change([Result(1, 0, "maths", "", outcome, "", 0) for outcome in outcomes.split()]) == change


def wins(sticks):
    return any(not wins(sticks - taken) for taken in range(1, min(4, sticks) + 1))


WORKED_OUT = {
    "maths": [
        Fraction(3, 4) * 48,
        68 / Fraction(85, 100),
        next(x for x in range(50) if 5 * x - 7 == 2 * x + 20),
        max(x for x in range(-50, 50) if x * x - 4 * x - 21 == 0),
    ],
    "patterns": [26 + 7, 6 * 7, 1 + 3 * 50, 7**99 % 10],
    "money": [20 - 3 * Fraction("4.5"), 1 + 24 * 21 - 400, 500 * Fraction("1.1") ** 2, Fraction(150, 120) - 1],
    "negotiation": [110 - 15, 165 - 140],
    "strategy": [
        max(5 * big + 4 * small for big in range(3) for small in range(3) if 4 * big + 3 * small <= 6),
        max(map(min, [(9, 1), (4, 5), (3, 8)])),
        Fraction(40 - 3 * 4, 4),
        next(taken for taken in range(1, 5) if not wins(23 - taken)),
    ],
}


@pytest.mark.parametrize("language", ["en", "de"])
async def test_each_shipped_subject_has_a_sound_question_for_each_step_up(language):
    subjects = shipped_subjects(language)
    assert list(subjects) == ["maths", "reading", "patterns", "money", "negotiation", "psychology", "strategy"]
    for subject in subjects.values():
        items = questions(subject, language)
        assert [item.skill for item in items] == subject.levels[:-1]
        numbers = [read(item.answer, language).value for item in items if item.kind == "number"]
        assert numbers == WORKED_OUT.get(subject.key, [])
        assert all(len(set(item.options)) == 4 for item in items if item.kind == "choice")
        assert {(await judge(item, item.answer, language, Algebra())).verdict for item in items} == {"right"}


def test_his_own_subjects_are_added_or_replace_a_shipped_one(tmp_path):
    text = "\ufeffFranzo\u0308sisch:\r\n  levels:\r\n  - A1\r\n  - A2\r\nMathe:\r\n  levels: [1, 2]\r\n"
    (tmp_path / "subjects.yaml").write_text(text)
    subjects = read_subjects(tmp_path)
    assert (subjects["französisch"].name, subjects["französisch"].levels) == ("Französisch", ["A1", "A2"])
    assert len(subjects) == 8 and subjects["maths"].own and subjects["maths"].rung(4) == "2"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Art: drawing", "Art: expected indented"),
        ("Art:\n  levels: [one]", "at least two"),
        ("Art:\n  levels: one, two", "expected a list"),
        ("Art:\n  levels:\n  - Colour: mixing\n  - b", "quotation marks"),
        (f"Art:\n  levels: [{'a, ' * 13}]", "more than 12"),
    ],
)
def test_a_broken_subject_names_the_cause(tmp_path, text, cause):
    (tmp_path / "subjects.yaml").write_text(text)
    with pytest.raises(SetupError, match=cause):
        read_subjects(tmp_path)
