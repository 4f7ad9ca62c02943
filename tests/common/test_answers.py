"""The judge of typed answers, with the real worker."""

import asyncio
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from satchel.common.language.answers.judge import judge, judge_at_once
from satchel.common.language.answers.key import KEY_KINDS, VERDICTS, Key
from satchel.common.language.maths.algebra import Algebra, TooHard
from satchel.common.language.maths.parser import parse
from satchel.common.language.maths.tree import NotMaths, TooLarge, value_of

ROUND = "Runde auf zwei Nachkommastellen."
# For each key, the answers by their verdict.
CASES = [
    (
        Key("number", "−3"),
        {
            "right": "-3 ¦ minus drei ¦ bei mir kommt -3 raus ¦ x = -3",
            "wrong": "+-3 ¦ 3",
            "unfinished": "3-6 ¦ 2x=-6",
            "too_many": "x1=7 x2=-3 ¦ -3 oder 3",
            "no_answer": "hä ¦ kein plan ¦ warum -3?",
        },
    ),
    (
        Key("number", "2,83", question=ROUND),
        {"right": "2√2 ¦ wurzel 8 ¦ 2.83", "rough": "2,8", "wrong": "2,82", "other_form": "2,828"},
    ),
    (Key("number", r"$\frac{1}{3}$"), {"right": "0,333 ¦ 0,3 periode ¦ ein drittel ¦ 33 1/3 %", "wrong": "0,3"}),
    (
        Key("number", "5", question="Wie viele Kinder?"),
        {"right": "5 kinder", "wrong": "neg 5", "unreadable": "5 dutzend"},
    ),
    (Key("number", "1250"), {"right": "1.250", "unreadable": "1,250"}),
    (Key("number", "2.375"), {"right": "2,375 ¦ 19/8", "wrong": "2375"}),
    (Key("number", "20 %"), {"wrong": "20 €"}),
    (Key("equation", "y = x"), {"right": "y/x=1", "wrong": "(x+y+a+b+c)^40=1", "unreadable": "y²=x² ¦ 2y=2y"}),
    (Key("words", "is playing", question="He ___ (play)."), {"right": "he's playing", "wrong": "playing"}),
    (Key("number", "0,3"), {"right": "3/10", "wrong": "1/3 ¦ 0,31"}),
    (Key("number", "3/4", form="reduced"), {"right": "18/24=3/4", "other_form": "9/12 ¦ 0,75"}),
    (Key("number", "2*sqrt(3)", form="exact"), {"right": "wurzel 12", "other_form": "3,46", "wrong": "3√2"}),
    (
        Key("number", "35 %", form="percent"),
        {"right": "35 ¦ 35 prozent", "other_form": "0,35 ¦ 7/20", "wrong": "0,35%"},
    ),
    (Key("number", "12 cm²"), {"right": "12 ¦ 1200 mm2 ¦ 12 square centimetres", "wrong": "12 cm ¦ 12 m²"}),
    (Key("number", "5"), {"right": "ich komme auf 5 ¦ um 5", "no_answer": "ich komme um 5 ¦ i was there at 5"}),
    (Key("number", "1/2"), {"unfinished": "sin(30) ¦ sin(pi/6)"}),
    (Key("solutions", "1,5; -1,5; 2,5; -2,5"), {"right": "1,5; -1,5; 2,5; -2,5 ¦ ±1,5 ±2,5", "wrong": "±1,5"}),
    (
        Key("solutions", "2; -3"),
        {
            "right": "x=2 oder x=-3 ¦ x1=2 x2=-3 ¦ L={-3;2} ¦ -3, 2 ¦ x=2\nx=-3",
            "wrong": "2 ¦ -2; 3 ¦ 2; -3; 0 ¦ keine lösung",
        },
    ),
    (Key("solutions", "{}"), {"right": "gibt keine ¦ L=∅", "wrong": "0", "no_answer": "keine ahnung ¦ keine lust"}),
    (Key("point", "(-2|-3)"), {"right": "S(-2|-3) ¦ (-2/-3) ¦ y=-3 und x=-2", "wrong": "(-3|-2)", "unreadable": "-2"}),
    (Key("interval", "[2; 5)"), {"right": "[2;5[ ¦ 2<=x<5 ¦ x<5 und x≥2", "wrong": "[2;5] ¦ x>=2"}),
    (
        Key("term", "2(x+1)^2"),
        {
            "right": "f(x)=2(x+1)^2 ¦ 2x²+4x+2 ¦ 2(x+1) hoch 2",
            "wrong": "(2x+2)²",
            "unreadable": "2(x+1)2 ¦ 2(x+1",
            "no_answer": "hä ¦ ok",
        },
    ),
    (Key("term", "x^2 − 6x + 5", form="expanded"), {"right": "x²-6x+5", "other_form": "(x-1)(x-5) ¦ x²-x-5x+5"}),
    (Key("term", "2(x-3)(x+3)", form="factorised"), {"right": "-2(3-x)(x+3)", "other_form": "2(x²-9) ¦ (2x-6)(x+3)"}),
    (Key("term", "1/(2x)"), {"right": "0,5/x", "unreadable": "1/2x", "wrong": "x/2"}),
    (Key("term", "2x+1"), {"right": "2x+1 ez ¦ 2x+1, voll leicht", "unreadable": "2x+1 - xy ¦ 2x+1 (xy)"}),
    (Key("term", "|x|"), {"right": "sqrt(x^2)", "wrong": "x"}),
    (Key("equation", "y = 2x - 1"), {"right": "f(x)=-1+2x ¦ 2x-y=1 ¦ g: y=2x-1", "wrong": "x=2y-1 ¦ y=2x+1"}),
    (Key("equation", "x = 3"), {"wrong": "y=3"}),
    (Key("equation", "f(x) = (x-3)^2 - 4", form="vertex"), {"right": "y=(x-3)²-4", "other_form": "x²-6x+5"}),
    (Key("equation", "r = C/(2*pi)"), {"right": "r=c/(2π)", "other_form": "C=2πr"}),
    (
        Key("words", "a mangé", question="Il ___ (manger)."),
        {
            "right": "il a mangé ¦ ich glaub a mangé",
            "almost": "a mange",
            "wrong": "mangé ¦ est mangé",
            "no_answer": "weiß nich",
        },
    ),
    (Key("words", "mangé"), {"wrong": "a mangé"}),
    (Key("words", "est venue"), {"wrong": "est venu"}),
    (Key("words", "hätte"), {"right": "haette ¦ Hätte", "almost": "hatte", "wrong": "hättte"}),
    (Key("words", "an hour"), {"wrong": "a hour ¦ hour"}),
    (Key("words", "beim Essen", question="Achte auf Groß- und Kleinschreibung."), {"wrong": "beim essen"}),
    (
        Key("words", "die Absorption", tests="meaning"),
        {
            "right": "absorption ¦ absorbption",
            "typo": "absorbtion",
            "wrong": "der absorption ¦ reflexion",
            "unreadable": "keine absorption",
        },
    ),
    (Key("words", "Konjunktiv II", tests="meaning"), {"right": "konjunktiv 2", "wrong": "konjunktiv I"}),
]
# For each key: what is right, what is wrong, and what gets no mark.
AMONG_WORDS = [
    (
        Key("number", "5", question="What is 35 ÷ 7?"),
        "4 ne warte 5 ¦ 6, no wait, 5 ¦ 🤔 5 ezzz ¦ omg 5 (i think) ¦ 5 sorry lol ¦ 5️⃣",
        "5 nein 4 ¦ 4 tbh",
        "jonas lives at parkstraße 5 ¦ gleis 5 ¦ raum: 5 ¦ 4 oder nee 5 ¦ "
        "❌ 5 ¦ ➖5 ¦ 5, negativ ¦ 5 x ¦ 4 5 6 ¦ 5 (oder 6)",
    ),
    (
        Key("number", "3/4"),
        "3/4, voll leicht ¦ kürzen: 3/4 ¦ 0.75 (2 d.p.)",
        "kürzen: 2/3",
        "3/4, stimmt nicht ¦ kehrwert: 3/4 ¦ 3/4 (negativ) ¦ falsch: 3/4 ¦ my battery shows 3/4",
    ),
    (Key("number", "8 cm"), "8cm x", "9 cm xx", "8, meter ¦ mein stift misst 8 cm"),
    (
        Key("solutions", "5; -7"),
        "5u.-7 ¦ 5 & -7 ¦ pq-formel: x1=5 x2=-7",
        "keine lsg ¦ pq formel: 5 u. 7",
        "nicht: 5; -7",
    ),
    (Key("interval", "[1; 4]"), "zwischen 1 und 4 (inklusive)", "zwischen 1 und 4 ohne die grenzen", "1 oder 4"),
    (
        Key("words", "käme", question="Konjunktiv II: Er ___ (kommen) mit."),
        "kam -> käme ¦ kommen - käme ¦ käme (konjunktiv 2) ¦ "
        "da muss käme hin 😊 ¦ kam ne warte käme ¦ käme (mit umlaut)",
        "käme ne warte kam ¦ kam -> kämte ¦ kämte? ¦ ist käme ¦ nicht käme",
        "käme (oder kam) ¦ käme (kam) ¦ kam - käme ¦ käme -> kam ¦ kam oder käme? ¦ konjunktiv?",
    ),
    (
        Key("words", "das", question="das oder dass? Das Haus, ___ ich sehe."),
        "das mit einem s",
        "dass mit 2 s ¦ dass?",
        "das mit 2 s ¦ das mit doppel s ¦ das (dass) ¦ das - dass",
    ),
    (
        Key("words", "written", question="Give the past participle of “write”."),
        "write wrote written ¦ write, wrote, written ¦ written x",
        "has written ¦ write written wrote ¦ write wrote writed",
        "wrote writed written ¦ write or written",
    ),
    (
        Key("words", "Sturm und Drang", tests="meaning", question="Zu welcher Epoche gehört der Werther?"),
        "sturm & drang ¦ zum sturm u. drang natürlich",
        "romantik?",
        "epoche? ¦ echt? ¦ sturm und drang (romantik) ¦ nicht sturm & drang",
    ),
    (
        Key("words", "umarmender Reim", tests="meaning", question="Wie heißt das Reimschema abba?"),
        "umarmend ¦ umarmender ¦ ist ein umarmender reim",
        "kreuzreim ¦ reim",
        "umarmend oder kreuzreim ¦ nicht umarmend",
    ),
    (Key("words", "an hour", question="a or an? ___ hour"), "an", "a ¦ a hour", "a or an"),
]
BAD_INPUT = ["9^9^9", "(" * 1000, "(" * 90 + "1" + ")" * 90, "__import__('os').system('x')", "(x+1)^9999", "999999!+1"]


@pytest.fixture(scope="module")
def algebra():
    worker = Algebra()
    yield worker
    worker.close()


@pytest.mark.parametrize(("key", "answers"), CASES, ids=[key.answer for key, _ in CASES])
async def test_verdicts(algebra, key, answers):
    wanted = {typed: verdict for verdict, each in answers.items() for typed in each.split(" ¦ ")}
    assert {typed: await judge(key, typed, "de", algebra) for typed in wanted} == wanted


@pytest.mark.parametrize("case", AMONG_WORDS, ids=lambda case: case[0].answer)
def test_an_answer_is_found_among_other_words_only_where_that_is_safe(case):
    key, *groups = case
    marks = zip(("right", "wrong", ""), groups, strict=True)
    wanted = {typed: mark for mark, group in marks for typed in group.split(" ¦ ")}
    verdicts = {typed: judge_at_once(key, typed, "de") for typed in wanted}
    assert {typed: verdict if verdict in ("right", "wrong") else "" for typed, verdict in verdicts.items()} == wanted


@pytest.mark.parametrize("kind", KEY_KINDS)
async def test_bad_input_marks_nothing_and_needs_no_worker(kind):
    cold, answer = Algebra(), {"point": "(1|2)", "interval": "x > 1", "term": "2x", "equation": "y = x"}.get(kind, "1")
    assert {await judge(Key(kind, answer), text, "de", cold) for text in BAD_INPUT} <= {"too_large", "unreadable"}
    assert not cold.is_running


@pytest.mark.slow
async def test_any_text_gets_a_verdict_whatever_the_key(algebra):
    pieces = [*"0123456789-+*/^!%()[]{}|;.,:=<>≤ √π±xy_'\\$²½∞°\n٣", "sin", "log", " oder ", "e", " cm", "ich glaub "]
    dice = random.Random(1)
    for _ in range(2000):
        typed, other = ("".join(dice.choices(pieces, k=dice.randint(0, 7))) for _ in range(2))
        key = dice.choice(CASES)[0]
        key = key if dice.random() < 0.7 else Key(key.kind, other, form=key.form, tests=key.tests, question=typed)
        assert await judge(key, typed, dice.choice(["de", "en"]), algebra) in VERDICTS


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(-9, 9).filter(bool), st.integers(-9, 9).filter(bool), st.integers(-2, 2))
async def test_a_product_is_its_expansion_and_no_other(algebra, a, b, slip):
    typed = f"x²{a + b:+}x{a * b + slip:+}"
    verdict = await judge(Key("term", f"(x{a:+})(x{b:+})", form="factorised"), typed, "de", algebra)
    assert verdict == ("wrong" if slip else "other_form")


@given(
    *[st.lists(st.integers(-20, 20), min_size=1, max_size=3, unique=True)] * 2,
    st.sampled_from([" oder ", "; ", ", ", " "]),
)
def test_solutions_are_right_only_if_they_are_the_same_set(right, his, joint):
    key = Key("solutions", "; ".join(map(str, right)))
    for values in (his, right[::-1]):
        typed = joint.join(f"x{place}={value}" for place, value in enumerate(values, 1))
        assert judge_at_once(key, typed, "de") == ("right" if set(values) == set(right) else "wrong")


@given(st.text("0123456789+-*/^!()., √x", max_size=30))
def test_a_term_has_a_value_or_a_known_fault(text):
    try:
        value = value_of(parse(text))
    except (NotMaths, TooLarge):
        return
    assert value_of(parse(f"-({text})")) == -value


@pytest.mark.slow
async def test_a_worker_that_hangs_or_runs_out_of_memory_is_replaced(algebra):
    first = await algebra.run("os:getpid")
    with pytest.raises(TooHard, match="MemoryError"):
        await algebra.run("builtins:bytearray", 2**31)
    with pytest.raises(TooHard, match="too much time"):
        await algebra.run("time:sleep", 60, seconds=0.1)
    assert await algebra.run("os:getpid") != first


@pytest.mark.slow
async def test_an_idle_worker_ends_and_comes_back():
    algebra = Algebra(idle_seconds=0.05)
    first = await algebra.run("os:getpid")
    async with asyncio.timeout(10):
        while algebra.is_running:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    assert await algebra.run("os:getpid") != first
    algebra.close()


def test_the_main_process_does_not_import_sympy():
    code = "import sys, satchel.common.language.answers.judge; sys.exit('sympy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


PLURAL = Key("words", "knives", question="Gib den Plural von „knife“ an.", tests="form")
TENSE = Key("words", "Plusquamperfekt", question="Bestimme die Zeitform: „Wir hatten gegessen.“", tests="meaning")
PARTICIPLE = Key("words", "mangé", question="Participe passé de manger?", tests="form")


@pytest.mark.parametrize(
    ("key", "typed", "verdict"),
    [
        (PLURAL, "two knives 🔪", "unreadable"),
        (PLURAL, "sharp knives", "unreadable"),
        (PLURAL, "knifes 😭", "wrong"),
        (PLURAL, "knives 😭", "right"),
        (PARTICIPLE, "a mangé", "wrong"),
        (TENSE, "ohje zeitformen 😭", "no_answer"),
        (TENSE, "immer zeitformen", "no_answer"),
        (TENSE, "grammatik 💀", "no_answer"),
        (TENSE, "Präteritum", "wrong"),
    ],
)
def test_words_are_wrong_only_if_they_are_known_to_be_another_answer(key, typed, verdict):
    assert judge_at_once(key, typed, "de") == verdict
