"""Checking his working, with the real SymPy worker."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from satchel.common.language.maths.algebra import Algebra
from satchel.common.language.maths.parser import Reading
from satchel.common.language.maths.tree import NotMaths, TooLarge
from satchel.toolservers.calculator import verdicts as v
from satchel.toolservers.calculator.lines import read_equations, read_terms
from satchel.toolservers.calculator.working import check

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def checked():
    algebra = Algebra()
    yield lambda working, job="check_equations": check(job, working.split("\n"), "de", algebra)
    algebra.close()


@pytest.mark.parametrize(
    "working",
    [
        "2x+3=11 | -3\n2x=8 |:2\nx=4",
        "2x+3=11 |-3 |:2\n<=> x = 8:2 = 4\nL={4}",
        "2x+3=11 / -3\n2x=8 /:2\nx=4",
        "-3x = 6 || :(-3)\nx = 6 / -3",
        "x²+x-6=0 | pq formel\nx1,2 = -0,5 ± wurzel(0,25+6)\nx1/2=-0,5+-2,5\nx1=2 x2=-3\nL={-3;2}",
        "x²+x-6=0\nx₁,₂ = -1/2 ± 5/2\nx₁ = 2\nx₂ = -3",
        "(x-2)(x+3)=0\nx-2=0\nx=2\nx+3=0\nx=-3",
        "x²=8 |√\nx=±2,83",
        "x²=8\nx = √8 ≈ 2,83 oder x = -2√2",
        "x²-5x+6=0\nL={2,3}",
        "x²=-4\nkeine lösung",
        "x+5=x |-x\n5=0\nL={}",
        "|x|-3=1 |+3\n|x|=4\nx=4 oder -4",
        "-2x+1<7 |-1\n-2x<6 |:(-2)\nx>-3",
        "3x>1\nx>0,33",
        "x²>4\nx<-2 oder x>2",
        "√(x+2)=x |²\nx+2=x²\nx1=2, x2=-1\nL={2}",
        "1/2x=4\n1=8x",
        "x+y=5; x-y=1\n2x=6\nx=3 y=2",
        "v=s/t |*t\nvt=s\nt=s/v",
        "x²>4\nx>2\nx<-2",
        "1) 6: x = 2\n2) x = 3",
        "I = U/R\nU = I*R",
        "2x+3=11 -3\n2x=8 :2\nX=4",
        "x²+2x-8=0\nX1,2=-1±√(1+8)\n=-1±3",
        "2^x=8\nx=3",
        "sin(30)=x/8\nx=4",
    ],
)
async def test_right_working_is_right(checked, working):
    first, *others = await checked(working)
    assert first == v.START and len(others) == working.count("\n")
    assert all(verdict.startswith("right") for verdict in others), others


@pytest.mark.parametrize(
    ("working", "line", "verdict"),
    [
        ("2x+3=11 |-3\n2x=14 |:2\nx=7", 2, v.DIFFERS),
        ("2x=8\nx=8:2=3", 2, v.UNEQUAL),
        ("x²=9\nx=3", 2, v.LOSES),
        ("2x²=6x |:x\n2x=6\nx=3", 2, v.LOSES),
        ("x²+x-6=0\nx1=2\nx2=3", 3, v.DIFFERS),
        ("x²+x-6=0\nx1=-2 x2=3", 2, v.DIFFERS),
        ("2x=6\nx=±3", 2, v.GAINS.format(gained="the solution -3")),
        ("√(x+2)=x\nx+2=x²\nx1=2 x2=-1", 3, v.GAINS.format(gained="the solution -1")),
        ("x²/(x-1)=1/(x-1)\nx²=1\nx=±1", 3, v.GAINS.format(gained="the solution 1")),
        ("y=2x+4\n2x=y-4\nx=y/2-4", 3, v.DIFFERS),
        ("2x+3=11\n2x=11 +3", 2, v.DIFFERS),
        ("6/x=2\nx=12", 2, v.DIFFERS),
        ("-2x<6\nx<-3", 2, v.DIFFERS),
        ("x²=8\nx=±2,5", 2, v.DIFFERS),
        ("x+y=5; x-y=1\n2x=4", 2, v.DIFFERS),
        ("v=s/t\nt=v/s", 2, v.DIFFERS),
        ("2x=8\ndann teilen\nx=3", 3, v.DIFFERS),
    ],
)
async def test_the_first_wrong_line_is_named(checked, working, line, verdict):
    verdicts = await checked(working)
    assert (len(verdicts), verdicts[-1]) == (line, verdict)


@pytest.mark.parametrize(
    "working",
    [
        "x²=9\nx2=9",
        "x²=9\nx=3\nund halt das negative",
        "2x=10\nx=5 cm",
        "x²+4x-5=0\np=4 q=-5",
        "sin(a)=0,5\na=30",
        "x=cos(x)\nx=0,74",
        "x+y=5\nx-y=1",
        "c²=a²+b²\nc=√(a²+b²)",
        "x²=8\nx=±2,82",
        "x²<4\nx>-2 und x<2",
        "x²<4\nx<2",
        "x/3=0,7\n0,33x=0,7",
        "x+y=5\nx-y=1\n2x+y=8",
        "2x=3+5\n=8",
        "x²<4\nx²=4",
        "6/x=2\nx≠0",
        "2x=8\n__import__('os')",
    ],
)
async def test_what_cannot_be_read_or_decided_is_said_to_be_so(checked, working):
    verdicts = await checked(working)
    assert verdicts[-1].startswith("unchecked") and not any(map(v.is_wrong, verdicts))


@pytest.mark.parametrize(
    ("working", "last"),
    [
        ("2(x+3)-(x-1)\n= 2x+6-x+1\n= x+7", v.RIGHT),
        ("2(x+3)-(x-1)\n= 2x+6-x-1", v.UNEQUAL),
        ("(a+b)² = a²+b²", v.UNEQUAL),
        ("f(x)=x²-4x+1\nf(x)=(x-2)²-3", v.RIGHT),
        ("f(x)=x²\nf'(x)=2x", v.UNDECIDED),
        ("1/2+1/3 = 2/5", v.UNEQUAL),
        ("12,5*8,1 = 101,35", v.UNEQUAL),
        ("A = π*5² ≈ 78,5", v.ROUNDED),
        ("3*4=12\n12+5=17", v.TRUE_ALONE),
        ("1.500*2 = 3", v.RIGHT),
        ("A = a*b = 3*4 = 12", v.OTHER_LETTERS),
        ("f(x)=x²\nf(3)=3²=9", v.TRUE_ALONE),
        ("√(a²b) = a√b", v.UNDECIDED),
        ("x/3\n0,33x", v.ROUGH),
    ],
)
async def test_a_chain_of_terms(checked, working, last):
    verdicts = await checked(working, "check_terms")
    assert (len(verdicts), verdicts[-1]) == (working.count("\n") + 1, last)


@pytest.mark.slow
@settings(max_examples=25)
@given(st.integers(2, 9), st.integers(-20, 20), st.integers(-20, 20), st.integers(0, 2), st.sampled_from([-2, 1, 10]))
async def test_a_slip_is_found_where_it_was_made(checked, a, b, x, line, slip):
    product, result = a * x + slip * (line == 1), x + slip * (line == 2)
    verdicts = await checked(f"{a}x{b:+}={a * x + b} |{-b:+}\n{a}x={product} |:{a}\nx={result}")
    assert [place for place, verdict in enumerate(verdicts) if v.is_wrong(verdict)] == ([line] if line else [])


@given(st.lists(st.sampled_from([*"xy12=<|+-*/:^()±;,{} √≈", "x1", "L=", " oder "]), max_size=14).map("".join))
def test_any_line_is_read_or_refused(line):
    for read in (read_equations, read_terms):
        try:
            found = read(line, Reading("de"))
        except (NotMaths, TooLarge):
            continue
        chains = found if isinstance(found, list) else [found.chain]
        assert all(len(chain.sides) == len(chain.signs) + 1 for chain in chains)
