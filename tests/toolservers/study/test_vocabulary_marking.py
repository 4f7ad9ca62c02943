"""Marking, and the building of a drill. The examples are model-labelled."""

import random
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.toolservers.study.vocabulary.drill import build_steps
from satchel.toolservers.study.vocabulary.hearing import could_be_a_guess
from satchel.toolservers.study.vocabulary.marking import mark
from satchel.toolservers.study.vocabulary.pool import Word
from satchel.toolservers.study.vocabulary.progress import reviewed

TODAY = date(2026, 11, 26)
MARKS = {
    "der Hund, -e": {"right": "hund|Der Hund.|ein Hund|Hund?", "spelling": "Hnud|hundd", "article": "die Hund"},
    "der Hund": {"wrong": "Hand|Mund|der|Katze, Hund|hund katze|🐕"},
    "house": {"right": "the house|a house", "spelling": "hous|huose|hoise", "wrong": "mouse|horse"},
    "to run": {"right": "run|To run", "wrong": "to|ran|the run"},
    "groß, riesig; weit": {"right": "riesig|weit, groß|groß/weit|gross", "wrong": "groß, klein"},
    "l'élève (m./f.)": {"right": "élève|l’élève|un élève", "almost": "eleve|l'eleve", "wrong": "m"},
    "die Tür": {"right": "tuer", "almost": "Tur", "wrong": "Tor"},
    "la sœur": {"right": "soeur"},
    "joué": {"almost": "joue"},
    "hätte": {"right": "haette", "almost": "hatte"},
    "a mangé": {"wrong": "est mangé"},
    "(sich) freuen (auf, über)": {"right": "freuen|sich freuen", "wrong": "sich|über"},
    "colo(u)r [ˈkʌlə]": {"right": "color|colour"},
    "to ask sb. for sth.": {"right": "ask for|to ask sb for sth", "wrong": "ask to"},
    "jdn. fragen": {"right": "jemanden fragen|jmd. fragen|fragen", "wrong": "jemanden"},
    "schnell, rasch usw.": {"right": "schnell|rasch"},
    "der/die Lehrer/in": {"right": "Lehrer|die Lehrerin", "wrong": "in|der"},
    "to take a bus/train": {"right": "take a train|to take a bus"},
    "amicus, amici m.": {"right": "amicus"},
    "Yes, please.": {"right": "yes please", "wrong": "yes"},
    "Entschuldigung, Verzeihung!": {"right": "Entschuldigung|verzeihung"},
    "zum Beispiel, z. B.": {"right": "zum Beispiel|z.B."},
    "ungefähr, ca.": {"right": "ungefähr|ca"},
    "hier: Tabelle": {"right": "Tabelle", "wrong": "hier"},
    "1. Bank 2. Ufer": {"right": "Ufer|Bank|Bank, Ufer", "wrong": "2"},
    "der 1. Mai": {"right": "1. Mai", "wrong": "Mai"},
    "to give up": {"spelling": "giveup", "wrong": "give in|give"},
    "impossible": {"spelling": "imposible|impossable", "wrong": "possible"},
    "aufmachen": {"wrong": "ausmachen"},
    "the": {"right": "the", "wrong": "a"},
    "10000": {"wrong": "1000"},
}


@pytest.mark.parametrize("side", MARKS)
def test_marks(side):
    wanted = {typed: verdict for verdict, answers in MARKS[side].items() for typed in answers.split("|")}
    assert {typed: mark(typed, side) for typed in wanted} == wanted


@pytest.mark.parametrize(
    ("typed", "side"), [("desert", "dessert"), ("schon", "schön"), ("die See", "der See"), ("bought", "brought")]
)
def test_another_word_that_he_learns_is_no_slip(typed, side):
    assert mark(typed, side) != "wrong"
    assert mark(typed, side, [typed]) == "wrong"


@given(st.text("abä (),;/-.[]'", min_size=1, max_size=30).map(str.strip), st.text(max_size=20))
def test_any_side_is_its_own_answer_and_another_word_is_none(side, typed):
    assert mark(side, side) == "right"
    assert mark(f"{typed} xyz", side) == "wrong"


def test_a_guess_is_told_from_conversation():
    guesses = ["Katze", "die Katze", "to look after", "banana", "Pferd, Esel", "l'école", "xyzzy", "sich beeilen"]
    talk = ["hi", "ok danke", "wetter morgen", "next train", "bin müde", "3/8", "👍", "bus?", "tell me a joke"]
    talk += ["was heißt Hund", "nächster Zug", "erzähl einen Witz", "Mathe S. 42", "hahaha", "gute Nacht", "a\nb"]
    assert [text for text in guesses + talk if could_be_a_guess(text, "der Hund")] == guesses
    assert could_be_a_guess("how old is you?", "How old are you?")
    assert not could_be_a_guess("how are my marks?", "How old are you?")


def words(count, unit="Unit 1"):
    return [Word(term=f"{unit} term{n}", meaning=f"{unit} meaning{n}", unit=unit) for n in range(count)]


def test_gaps_grow_while_he_knows_a_word_and_the_direction_turns():
    memory, gaps, directions = reviewed(None, "right", False, TODAY), [], []
    for verdict in ("right", "right", "wrong"):
        gaps.append((memory.due - memory.asked).days)
        directions.append(memory.ask_term)
        memory = reviewed(memory, verdict, memory.ask_term, memory.due)
    assert gaps[0] < gaps[1] < gaps[2] and (memory.due - memory.asked).days < gaps[1]
    assert [*directions, memory.ask_term] == [True, False, True, True]


def test_due_words_come_first_and_leave_room_for_the_newest_unit():
    old, unseen, new = words(20), words(5, "Unit 2"), words(5, "Unit 3")
    memories = {word.id: reviewed(None, "wrong", False, TODAY - timedelta(n)) for n, word in enumerate(old)}
    steps = build_steps(old + unseen + new, memories, TODAY, random.Random(1))
    assert {step.word for step in steps} == {*old[-7:], *new[:3]}


@given(st.integers(5, 25), st.integers(0, 25), st.integers(0, 9999))
def test_a_drill_has_five_to_ten_words_and_one_right_option_each(count, seen, seed):
    pool = words(count)
    memories = {word.id: reviewed(None, "right", False, TODAY - timedelta(seed % 5)) for word in pool[:seen]}
    steps = build_steps(pool, memories, TODAY, random.Random(seed))
    assert 5 <= len({step.word for step in steps}) == len(steps) <= 10
    assert all(len(set(step.options)) == 4 and step.wanted in step.options for step in steps)


def test_the_right_option_stands_anywhere_and_never_beside_a_synonym():
    pool = [Word(term=term, meaning="groß", unit="Unit 1") for term in ("big", "large")] + words(4)
    steps = [step for seed in range(8) for step in build_steps(pool, {}, TODAY, random.Random(seed))]
    assert {step.options.index(step.wanted) for step in steps} == {0, 1, 2, 3}
    assert {step.ask_term for step in steps} == {True, False}
    assert not any({"big", "large"} <= set(step.options) for step in steps if step.shown == "groß")
