"""Small answers turn up in formulas and steps, and typed ones have many forms. The sentences are model-labelled."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.toolservers.tutor.helping.secret import Secret
from satchel.toolservers.tutor.lessons import Item


def typed(kind, question, answer):
    return Item(kind=kind, skill="s", question=question, answer=answer)


# An item, what gives it away, and what does not. A bar parts the sentences.
CASES = [
    (
        typed("number", "Gib die positive Lösung von x² + 4x − 12 = 0 an.", "2"),
        "x = 2|Die Lösung ist 2.|x₁ = −2 + 4 = 2|Probier mal 2.|Setz 2 ein und schau.|Es kommt zwei heraus."
        "|Wenn du teilst, bleibt 2 übrig.|Probe: 2² + 4·2 − 12 = 0",
        "Nimm die pq-Formel: x₁,₂ = −p/2 ± √((p/2)² − q).|x_{1,2} = -\\frac{p}{2} \\pm \\sqrt{(p/2)^{2} - q}"
        "|x = (−b ± √(b² − 4ac)) / (2a)|Teile p durch 2 und quadriere das."
        "|Es gibt zwei Lösungen, du brauchst die positive."
        "|Suche zwei Zahlen mit dem Produkt −12.|Berechne erst x_1, dann x_2.|Denk an die 2. binomische Formel.",
    ),
    (
        typed("number", "Löse 6x − 4 = 4x.", "2"),
        "Also ist x gleich 2.|4 : 2 = 2|Teile durch 2, dann hast du x = 2.|x ist **2**|Ganz einfach - 2.",
        "Teile beide Seiten durch 2.|Du hast dann 2x = 4.|Jetzt noch durch **2** teilen.|Multipliziere mit 1/2."
        "|Klammere 2 aus.|Rechne auf beiden Seiten : 2",
    ),
    (
        typed("number", "Solve 5x + 1 = 2x + 10.", "3"),
        "Divide by 3 to get 3.|x = 9/3 = 3|Try 3.|So x must be three.|Is it 3?",
        "Divide both sides by 3.|That leaves 3x = 9.|Three steps are enough.|What is 9 ÷ 3?",
    ),
    (
        typed("number", "Wie groß ist die Steigung der Geraden durch (1; 1) und (4; 7)?", "2"),
        "m = 2|m = Δy/Δx = 2|Pro Schritt geht es um 2 nach oben.|Die Steigung beträgt 2.",
        "m = (y₂ − y₁) / (x₂ − x₁)|Du hast zwei Punkte.|Zieh den y-Wert von Punkt 1 von dem von Punkt 2 ab.",
    ),
    (
        typed("number", "A ladder of 8 m leans at 30° to the ground. How high does it reach?", "4 m"),
        "8 · sin(30°) = 4|It reaches 4 m.|About 400 cm.|h = 4m",
        "Work out 8*sin(30).|h = 8 · sin 30°|Round to 4 decimal places.",
    ),
    (
        typed("number", "Wie viele Lösungen hat x² − 9 = 0?", "2"),
        "Es gibt zwei Lösungen.|Sie hat 2.",
        "Was heißt hoch 2?|Schreib es als (x − 3)(x + 3).",
    ),
    (
        typed("number", "What is 3/4 of 92?", "69"),
        "69 + 23 = 92|3 × 23 = 69",
        "Divide 92 by 4, then multiply by 3.",
    ),
    (
        typed("solutions", "Löse x² + 2x − 3 = 0.", "x1 = 1; x2 = -3"),
        "Eine Lösung ist 1.|x₂ = −3|L = {−3; 1}|x1=1 x2=-3|Die Lösungen sind −3 und noch eine.|Versuch es mit eins.",
        "Hier ist p = 2 und q = −3.|a = 1, b = 2, c = −3|Ergänze zu (x + 1)² = 4.|Addiere 3 auf beiden Seiten."
        "|x² + 2x = 3|Addiere auf beiden Seiten 1.|x = −1 ± √4",
    ),
    (
        typed("solutions", "Find the zeros of f(x) = x² − 5x.", "0; 5"),
        "One of them is x = 0.|x = 5 works.|The solutions are 0 and 5.",
        "Set f(x) = 0.|Write it as x(x − 5) = 0.|A product is zero if one factor is zero.",
    ),
    (
        typed("term", "Multipliziere aus: (x + 3)²", "x² + 6x + 9"),
        "Das ist x^2+6x+9.|9 + 6x + x²|(x + 3)² = x² + 9 + 6x|Du bekommst $x^{2} + 6 \\cdot x + 9$, fertig.",
        "(a + b)² = a² + 2ab + b²|Schreib es als (x + 3)(x + 3).|Fasse x² + 3x + 3x + 9 zusammen."
        "|Was heißt (x + 3)² ausgeschrieben?|In der Mitte steht 2 · x · 3.",
    ),
    (
        typed("term", "Factorise x² − 9.", "(x − 3)(x + 3)"),
        "It is (x+3)(x-3).|Try (3 + x) times (x − 3)",
        "Write it as x² − 3².|a² − b² = (a − b)(a + b)|One bracket has a plus.",
    ),
    (
        typed("term", "Give a term for the perimeter of a rectangle with sides a and b.", "2a + 2b"),
        "Think of 2(a + b).|a + b + a + b",
        "Each side is there twice.|The area would be a · b.",
    ),
    (
        typed("equation", "Bestimme die Gerade durch (0; 1) und (2; 7).", "y = 3x + 1"),
        "f(x) = 1 + 3x|y − 3x = 1|Sie heißt y=3x+1.",
        "Der Ansatz ist y = mx + b.|Setz (0; 1) in y = 3x + b ein.",
    ),
    (
        typed("point", "Bestimme den Scheitel von f(x) = (x + 2)² − 3.", "S(−2|−3)"),
        "Er liegt bei (-2; -3).|S(−2 / −3)|Der x-Wert ist x = −2.",
        "Vergleiche mit (x − d)² + e.|Wann wird x + 2 null?|Achte auf das Vorzeichen vor der 2.",
    ),
    (
        typed("interval", "Solve 3x − 3 > 6.", "x > 3"),
        "So x > 3.|3 < x|]3; ∞[|x is greater than 3",
        "Add 3 to both sides.|You get 3x > 9.|Now divide by 3.",
    ),
]


@pytest.mark.parametrize(("asked", "telling", "harmless"), CASES, ids=[case[0].question for case in CASES])
def test_the_result_is_stopped_and_the_way_to_it_is_not(asked, telling, harmless):
    secret = Secret(asked, "de")
    assert [text for text in telling.split("|") if not secret.is_in(text)] == []
    assert [text for text in harmless.split("|") if secret.is_in(text)] == []


@given(st.integers(2, 40), st.integers(1, 40))
def test_a_term_is_found_in_either_order_and_its_neighbour_is_not(factor, summand):
    secret = Secret(typed("term", "Stelle den Term auf.", f"{factor}x + {summand}"), "de")
    assert secret.is_in(f"Das ist {summand} + x · {factor}, oder?")
    assert not secret.is_in(f"Warum nicht {factor}x + {summand + 1}?")


@given(
    st.sampled_from(["term", "equation", "solutions", "point", "interval"]),
    st.lists(st.sampled_from([*"0129xy=^()[];|/-+,√ ", "9^9^9", "∞", "sin"]), max_size=12).map("".join),
)
def test_any_typed_answer_and_any_text_get_a_verdict(kind, text):
    assert Secret(typed(kind, "?", text), "de").is_in("Denk nach.") is False
    assert Secret(typed("term", "?", "2x + 1"), "de").is_in(f"{text}\n\nAlso 1 + 2x")
