"""Which messages are one everyday question, and which days and places they name."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.common.language.days import BadDate, days_named, find_days
from satchel.common.language.instant import instant_answer, questions
from satchel.common.language.intents import scores

THURSDAY = date(2026, 11, 26)
FRIDAY = {"first": "2026-11-27", "last": "2026-11-27"}


@pytest.mark.parametrize(
    ("text", "command", "arguments"),
    [
        ("was hab ich morgen", "timetable", FRIDAY),
        ("ey was hab ich mrg für fächer digga", "timetable", FRIDAY),
        ("when do i finish today", "timetable", {"first": "2026-11-26", "last": "2026-11-26"}),
        ("stundenplan nächste woche", "timetable", {"first": "2026-11-30", "last": "2026-12-06"}),
        ("hausis?", "homework", {}),
        ("what hw is due tmrw", "homework", FRIDAY),
        ("wann sind ferien", "holidays", {}),
        ("wetter am 3.12.", "weather", {"day": "2026-12-03"}),
        ("wann kommt die nächste bahn", "next", {}),
        ("next bus from Church Lane?", "next", {"stop": "Church Lane"}),
        ("wie komm ich zum Königsplatz", "to", {"destination": "Königsplatz"}),
        ("how do i get home", "to", {"destination": "home"}),
    ],
)
def test_an_everyday_question_is_read_with_its_day_or_place(text, command, arguments):
    found = instant_answer(text, THURSDAY)
    assert (found.command, found.arguments) == (command, arguments)


@pytest.mark.parametrize(
    "text",
    [
        *("morgen", "und freitag?", "what about tomorrow", "", "?", "{tomorrow} stundenplan"),
        *("hausis fertig", "hw done", "morgen klausur", "i have a test tomorrow", "morgen fällt die erste aus"),
        *("termin freitag", "ich will nach hause", "school is cancelled tomorrow", "way to go", "wann"),
        *("morgen fällt mathe aus", "hausis mathe s. 42", "ich hab keine hausis", "lösch meine erinnerungen"),
        *("was hab ich morgen und wie wirds wetter", "was hab ich morgen\nin bio auf", "stundenplan montag dienstag"),
        *("wie komm ich um 5 zum kino", "wie komm ich zum kino ohne umsteigen", "wie komm ich morgen zum hbf"),
        *(
            "how do i get to grandmas",
            "wann kommt die 14",
            "wetter in rom und pisa",
            "wetter nächste woche",
            "lessons on 3/12",
        ),
        *("stundenplan letzte woche", "stundenplan do"),
    ],
)
def test_anything_more_or_less_is_left_to_the_model(text):
    assert instant_answer(text, THURSDAY) is None


def test_the_classifiers_know_every_question():
    for question in questions():
        wordings = [
            line.replace("[", "").split() for lines in question.wordings.values() for line in lines.splitlines()
        ]
        known = [scores(words, question.weights)[question.command] > 0 for words in wordings[::5]]
        assert sum(known) > 0.8 * len(known), f"run training/intents.py for {question.command}"


@pytest.mark.parametrize(
    "text", ["guten morgen", "what do i have to do", "so what", "i sat in the sun", "nr 3.1", "die nächsten wochen"]
)
def test_ordinary_words_name_no_day(text):
    assert find_days(text.split(), THURSDAY) == []


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("was steht nächste woche so an", [("11-30", "12-06")]),
        ("was hab ich so nächste woche", [("11-30", "12-06")]),
        ("was muss ich bis nächste woche so machen", [("11-30", "12-06")]),
        ("was is so diese woche los", [("11-26", "12-02")]),
        ("next week do i have sport", [("11-30", "12-06")]),
        ("was hab ich als nächstes so", []),
        ("was is nächste woche am so", [("12-06", "12-06")]),
        ("was is nächsten so", [("11-29", "11-29")]),
        ("was is nächste woche do", [("12-03", "12-03")]),
    ],
)
def test_a_word_that_looks_like_a_weekday_does_not_narrow_a_week(text, named):
    assert [(f"{first:%m-%d}", f"{last:%m-%d}") for _, (first, last) in find_days(text.split(), THURSDAY)] == named


PIECES = [
    "was",
    "hab",
    "ich",
    "morgen",
    "next",
    "do",
    "bis",
    "3.12.",
    "31.2.",
    "am",
    "zum",
    "week",
    "99",
    "dec",
    "{",
    "?",
]


@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=7).map(" ".join),
    st.dates(date(2020, 1, 1), date(2040, 1, 1)),
)
def test_any_words_give_a_reading_or_none(text, today):
    found = instant_answer(text, today)
    assert found is None or found.tool in {question.tool for question in questions()}
    try:
        days = days_named(text, today)
    except BadDate:
        return
    assert days is None or 0 <= (days.last - days.first).days < 7
