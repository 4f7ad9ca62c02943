"""The two tools, through the real toolbox, and the skill that brings them."""

import pytest
from PIL import Image

from satchel.bot.agent.skills import matching, read_skills
from tests.support.tool_calls import calling

RESULTS = [
    ("simplify", "17*23", "391", ""),
    ("simplify", "0,1 + 0.2", "3/10", "0.3"),
    ("simplify", "1/3 + wurzel 8", "1/3 + 2*sqrt(2)", "3.161760458"),
    ("simplify", "8*sin(30)", "4", ""),
    ("simplify", "1/0", "no real value", ""),
    ("simplify", "tan(90)", "no real value", ""),
    ("simplify", "√(-4)²", "no real value", ""),
    ("expand", "(x-3)²", "x^2 - 6*x + 9", ""),
    ("factorise", "x²-6x+5", "(x - 5)*(x - 1)", ""),
    ("factorise", "x²-2", "(x - sqrt(2))*(x + sqrt(2))", ""),
    ("factorise", "360", "2^3*3^2*5", ""),
    ("differentiate", "f(x)=x³-2x", "3*x^2 - 2", ""),
    ("solve", "x²+x=6", "x = -3 or x = 2", ""),
    ("solve", "x²=2", "x = -sqrt(2) or x = sqrt(2)", "x = -1.414213562 or x = 1.414213562"),
    ("solve", "x²=-1", "no real solution", ""),
    ("solve", "2(x+1)=2x+2", "all real numbers", ""),
    ("solve", "x²/x=0", "no real solution", ""),
    ("solve", "√(x+2)=x", "x = 2", ""),
    ("solve", "x²≥4", "x ≤ -2 or x ≥ 2", ""),
    ("solve", "1/x>1", "0 < x < 1", ""),
    ("solve", "sin(x)=1", "x = pi/2", "x = 1.570796327"),
    ("solve", "x+y=5; x-y=1", "x = 3, y = 2", ""),
    ("solve", "x+y=5\nx+y=1", "no real solution", ""),
]


@pytest.fixture
def call(runtime):
    async def call(tool, **arguments):
        async with calling(runtime, "calculator") as call:
            return await call(tool, **arguments)

    return call


@pytest.mark.slow
async def test_a_result_is_exact_and_goes_to_the_model_alone(runtime):
    async with calling(runtime, "calculator") as call:
        shown = [await call("calculate", do=do, lines=[text]) for do, text, *_ in RESULTS]
        check = await call("calculate", do="check_equations", lines=["2x+3=131 |-3", "2x=134 -> x=67"])
        unsolved = await call("calculate", do="solve", lines=["x=2^x-5"])
    assert [each.data and (each.data["exact"], each.data["rounded"]) for each in shown] == [row[2:] for row in RESULTS]
    assert check.data["first_wrong"].startswith("2x=134 → wrong") and "64" not in check.outcome.text
    assert not any(each.outcome.card for each in [*shown, check])
    assert unsolved.status == "invalid" and "unchecked" in unsolved.outcome.text


async def test_bad_input_is_refused_before_sympy_starts(runtime):
    causes = {"9^9^9": "Too large", "(" * 1000 + "1" + ")" * 1000: "Too large", "__import__('os')": "is a word"}
    async with calling(runtime, "calculator") as call:
        for text, cause in causes.items():
            for do in ("simplify", "solve", "check_terms", "check_equations"):
                assert cause in (await call("calculate", do=do, lines=[text])).outcome.text
            assert cause in (await call("plot", functions=[text])).outcome.text
    assert not runtime.algebra.is_running


async def test_a_graph_is_a_picture_with_its_functions_as_the_caption(runtime, call):
    shown = await call("plot", functions=["f(x)=x^2-4"], points=["S(0|-4)"])
    assert shown.text == "📈 f(x) = x² − 4; S(0, −4)"
    assert Image.open(runtime.home / shown.outcome.card.file.path).width == 1080


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "at least one"),
        ({"functions": ["x=3"]}, "solve it for y"),
        ({"functions": ["ax^2"]}, "one letter"),
        ({"functions": ["sqrt(-1-x^2)"]}, "no values"),
        ({"functions": ["x"], "x_range": [2, 2]}, "smaller number"),
        ({"points": ["A(1)"]}, "A(2|-3)"),
    ],
)
@pytest.mark.slow
async def test_what_cannot_be_drawn_is_refused_with_its_cause(call, arguments, cause):
    shown = await call("plot", **arguments)
    assert shown.status == "invalid" and cause in shown.outcome.text


def test_a_sum_or_a_graph_brings_the_skill(tmp_path):
    skills, _ = read_skills(tmp_path)
    for text in ("zeichne f(x)=x²-4", "was ist 17*23", "17 · 23?", "whats 15% of 80", "plot sin x", "wurzel aus 50"):
        assert "homework-help" in matching(skills, text)[0], text
    for text in ("weck mich um 6:30", "wir haben 3:1 gewonnen", "der plot war mies"):
        assert "homework-help" not in matching(skills, text)[0], text
