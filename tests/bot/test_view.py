"""The tree that a page gets of a message."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.bot.web.mathml import ATTRIBUTES, mathml
from satchel.bot.web.static import SHARED
from satchel.bot.web.view import blocks
from satchel.common.text import latex
from satchel.common.text.markdown import escape
from satchel.common.text.rendering import Part, plain_text

KNOWN_TAGS = set(re.search(r'"(menclose [a-z ]+)"', (SHARED / "blocks.js").read_text())[1].split())


def node(kind, *content, **more):
    return {"type": kind, "content": list(content), **more}


def text_of(nodes):
    return "".join(each if isinstance(each, str) else each.get("text") or text_of(each["content"]) for each in nodes)


def elements(tree):
    tag, attributes, *children = tree
    yield tag, attributes, "".join(child for child in children if isinstance(child, str))
    for child in children:
        if isinstance(child, list):
            yield from elements(child)


def signs(source):
    return "".join(text for _, _, text in elements(mathml(source)))


def test_styles_nest_and_one_spoiler_covers_all_of_its_words():
    assert blocks("**Leave *now***\n\n||the **cat** did||") == [
        node("paragraph", node("bold", "Leave ", node("italic", "now"))),
        node("paragraph", node("spoiler", "the ", node("bold", "cat"), " did")),
    ]


def test_quotes_code_and_tables_are_blocks():
    assert blocks("> Hi\n```\nx = <b>\n```\n| a | b |\n|-|-|\n| ~~1~~ | |") == [
        node("quote", node("paragraph", "Hi")),
        node("pre", "x = <b>"),
        {"type": "table", "rows": [[["a"], ["b"]], [[node("strikethrough", "1")], []]]},
    ]


def test_addresses_and_commands_can_be_tapped_but_not_in_code_or_a_sum():
    [paragraph] = blocks("/help at www.example.org/abc. `/new` 6 km/std /usr/bin [x](javascript:alert(1))")
    assert paragraph["content"] == [
        node("command", "/help"),
        " at ",
        node("link", "www.example.org/abc", url="https://www.example.org/abc"),
        ". ",
        node("code", "/new"),
        " 6 km/std /usr/bin [x](javascript:alert(1))",
    ]


def test_a_formula_alone_on_its_line_is_a_paragraph_but_not_in_a_cell():
    before, alone, after = blocks("So:\n$$\\frac{a}{b}$$\nand $x^2$")
    assert before == node("paragraph", "So:") and alone["content"][0]["alone"] and not after["content"][1]["alone"]
    assert "mfrac" in [tag for tag, _, _ in elements(alone["content"][0]["math"])]
    assert not blocks("| a | b |\n|-|-|\n| $x^2$ | 1 |")[0]["rows"][1][0][0]["alone"]


def test_rows_of_a_calculation_stay_rows():
    [paragraph] = blocks(r"$$2x &= 7 \\ x &= 3,5$$")
    found = list(elements(paragraph["content"][0]["math"]))
    assert [tag for tag, _, _ in found].count("mtr") == 2 and "".join(text for *_, text in found) == "2x=7x=3,5"


def test_a_sign_stands_close_to_its_number_and_a_function_apart_from_its_argument():
    found = [each for each in elements(mathml(r"x = -1 \pm 2 - \sin y")) if each[0] == "mo"]
    assert [(text, sorted(attributes)) for _, attributes, text in found] == [
        ("=", []),
        ("−", ["form"]),
        ("±", []),
        ("−", []),
        ("sin", ["lspace", "rspace"]),
    ]


@pytest.mark.parametrize("formula", [r"$\href{https://example.org}{x}$", r"$\phantom{x} + 1$"])
def test_what_could_link_or_hide_is_not_typeset(formula):
    assert blocks(formula) == [node("paragraph", node("code", plain_text(formula)))]


def test_every_sign_that_counts_as_maths_is_typeset_or_stays_a_line_of_text():
    assert mathml(r"\nosuchsign") is None and mathml(r"\frac{") is None
    for command in {**latex._OPERATORS, **latex._SYMBOLS}:
        tree = mathml(f"a {command} b")
        assert tree is None or len(signs(f"a {command} b")) == 3, command


@pytest.mark.parametrize(
    "source",
    [
        r"x_{1,2} = -\frac{p}{2} \pm \sqrt{\left(\frac{p}{2}\right)^2 - q}",
        r"\sum_{i=1}^n \sqrt[3]{i} \; \boxed{\vec a} \underline{b} \text{ <b> }",
        r"\begin{pmatrix}1\\2\end{pmatrix} \begin{cases}1 & x>0\\2 & x\le0\end{cases} \binom{n}{k} \lim_{x\to0}",
    ],
)
def test_the_script_knows_every_tag_of_a_formula(source):
    for tag, attributes, _ in elements(mathml(source)):
        assert tag in KNOWN_TAGS and attributes.keys() <= ATTRIBUTES


@given(st.lists(st.sampled_from([*"*_~|$`<>&[]()\\/ \n😀", "abc", "||", "x^2", "www.a.de", "> "]), max_size=25))
def test_no_sign_is_lost_or_added(pieces):
    source = "".join(pieces)
    assert "".join(text_of(blocks(source)).split()) == "".join(plain_text(source).split())
    for literal in (Part(text=source), escape(source)):
        assert "".join(text_of(blocks(literal)).split()) == "".join(source.split())


def test_only_the_helplines_numbers_can_be_called():
    card = "**0800 111 0 111**: 100 % free. Text **85258**. **Call 144 / 112 now.**"
    assert re.findall(r"tel:(\w+)", str(blocks(card, has_helplines=True))) == ["08001110111", "144", "112"]
    assert text_of(blocks(card, has_helplines=True)) == plain_text(card) and "tel:" not in str(blocks(card))


def test_a_command_of_two_letters_can_be_tapped():
    assert blocks("/to") == [node("paragraph", node("command", "/to"))]


def test_a_lone_minus_is_a_formula_but_a_range_of_prices_is_not():
    assert "$" not in text_of(blocks("once with $+$, once with $-$."))
    assert text_of(blocks("5$-$6 or $-$x")) == "5$-$6 or $-$x"
