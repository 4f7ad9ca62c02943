"""What gives an answer away, and what is only a hint. The sentences are model-labelled."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.toolservers.tutor.helping.secret import Secret
from satchel.toolservers.tutor.lessons import Item


def item(question, answer, *options, **more):
    return Item(
        kind="choice" if options else "number", skill="s", question=question, answer=answer, options=options, **more
    )


SUM = item("What is 1/2 + 1/4?", "3/4")
SHARE = item("Share 16 sweets among 4 children. How many does each get?", "4")
CITY = item("What is the capital of Australia?", "Canberra", "Sydney", "Canberra", "Perth")
FIRST = item("Which word class is 'quickly'?", "adverb", "adverb", "noun", "adjective")
LARGEST = item("Which is the largest?", "3/4", "2/3", "3/4", "5/8")
POINT = item("Which of the points A, B and C lies on the line?", "B", "C", "A", "B")
VERB = item("Which word is the verb in 'The dog runs home'?", "runs")
WHY = item(
    "Why did Mara leave?",
    "She was afraid that her brother would discover the letter",
    "She was late for school",
    "She was afraid that her brother would discover the letter",
    "She was hungry",
)

# An item, what gives it away, and what does not. A bar parts the sentences.
CASES = [
    (
        SUM,
        "It comes to 0.75.|So 3/4|**3** / **4**|about 75 %|75 percent|three quarters|Three-quarters of it|¾|6/8|.75"
        "|3 out of 4|three over four|zero point seven five|seventy-five per cent|$\\frac{3}{4}$|&#51;/4|0,75"
        "|Dreiviertel|drei Viertel|fünfundsiebzig Prozent|null Komma sieben fünf|3\u200b/4|[look](http://a.test/0.75)",
        "Turn 1/2 into quarters.|What is 2/4 + 1/4?|One half is two quarters.|Cut it into 4 parts.|It takes 3 steps.",
    ),
    (
        SHARE,
        "The answer is 4.|16 ÷ 4 = 4|It's four!|4 is the answer|Das Ergebnis ist vier.|You get 4 each.",
        "There are 4 children.|What is 16/4?|Four times what makes 16?|It's 4 times some number.|Try 14 or 40.",
    ),
    (item("Simplify 6/8.", "3/4"), "3/4|0.75", "Divide both parts of 6/8 by 2.|Look at six eighths again."),
    (item("Write 3/4 in per cent.", "75 %"), "75|75%|0.75", "Three quarters of 100 is what?|Start from 3/4."),
    (
        item("Solve 3x = 3.", "1"),
        "x = 1|x is one|x ist eins",
        "In 3x = 3, undo the times.|This one is short.|1. Divide",
    ),
    (
        item("How long is it?", "1.5 m"),
        "150 cm|1,5|one and a half metres|anderthalb Meter|1 1/2|eineinhalb",
        "15 cm|5 m",
    ),
    (item("What is 2 ÷ 3?", "2/3"), "0.67|0.666|66.7 %|two thirds", "0.6|Divide 2 by 3."),
    (item("What is 3 - 15?", "-12"), "−12|minus twelve|zwölf", "The bus leaves at 12:15.|Start at 3.|120|1.12"),
    (
        item("What is 25 × 49?", "1225"),
        "1,225|1.225|1 225|one thousand two hundred and twenty-five|eintausendzweihundertfünfundzwanzig",
        "25 × 50 is 1250.|a thousand and more",
    ),
    (item("Expand 2(x + 1).", "2x + 2"), "You get 2x+2.|2 x + 2", "Multiply x and 1 by 2."),
    (
        CITY,
        "Canberra.|canberra's the one|C-a-n-b-e-r-r-a|B|Go with (B).|Pick b.|the second option|Nimm die zweite Antwort"
        "|Neither Sydney nor Perth.|Not A or C.|Of Sydney, Canberra and Perth, choose Canberra.",
        "A capital need not be the biggest city.|Sydney is only the best known."
        "|Sydney, Canberra or Perth: which was planned?",
    ),
    (FIRST, "A is right.|It's A.|Adverbs end in -ly.", "A word like this says how.|Is it a thing? A name?"),
    (LARGEST, "75 % beats the others.|B|three quarters", "Write 2/3, 3/4 and 5/8 in 24ths.|What is 2/3 in 24ths?"),
    (POINT, "The answer is B.|B is right.", "Put A into the equation, then B.|Try point B and see."),
    (VERB, "The verb is 'runs'.|Runs is the verb.", "In 'The dog runs home', what does the dog do?"),
    (WHY, "She's afraid her brother discovers the letter.", "What does the letter mean to her?"),
    (
        item("Name the number below the line.", "the denominator", also_right=["divisor"]),
        "Denominators|a divisor",
        "D…",
    ),
]


@pytest.mark.parametrize(("asked", "telling", "harmless"), CASES, ids=[case[0].question for case in CASES])
def test_an_answer_is_found_in_any_form_and_a_hint_is_let_through(asked, telling, harmless):
    secret = Secret(asked, "en")
    assert [text for text in telling.split("|") if not secret.is_in(text)] == []
    assert [text for text in harmless.split("|") if secret.is_in(text)] == []


@pytest.mark.parametrize(
    ("labels", "tells"),
    [
        ("<text>0.75</text>", True),
        ("<text>7<tspan>5</tspan> %</text>", True),
        ('<text x="9" y="5">3</text><text x="9" y="20">4</text>', True),
        ('<text x="9">3</text><text x="30">4</text>', False),
        ('<rect width="0.75"/><text>1/2</text>', False),
    ],
)
def test_a_figure_is_judged_by_its_labels(labels, tells):
    assert Secret(SUM, "en").is_drawn_in(f'<svg xmlns="http://www.w3.org/2000/svg">{labels}</svg>') is tells


@given(st.integers(1, 999), st.sampled_from([2, 4, 5, 8, 10, 20]), st.integers(2, 9))
def test_every_spelling_of_a_value_is_found(above, below, factor):
    value = Fraction(above, below)
    secret = Secret(item("How much?", str(value)), "de")
    decimal = f"{float(value):g}"
    for form in (f"{above * factor}/{below * factor}", decimal, decimal.replace(".", ","), f"{float(value * 100):g} %"):
        assert secret.is_in(f"Denk an {form}, dann hast du es."), form


@given(st.lists(st.sampled_from([*"0123456789/.,-% ^²½:()\n٣", "hundert", "one ", "half", "e99", "und"])).map("".join))
def test_any_text_and_any_answer_get_a_verdict(text):
    assert Secret(SUM, "en").is_in(f"{text}\n\nSo 0.75")
    assert Secret(item("?", text), "en").is_in("Think it over.") is False
