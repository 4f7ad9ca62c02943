"""Whatever is typed, our parsers give a sound result or their own error.

Dice, quantities, homework lines, `read_time` and word-list files are fuzzed beside their other tests.
"""

import random
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

import pytest

from satchel.common.language.days import read_range
from satchel.common.language.maths.algebra import Algebra
from satchel.common.language.times import MAX_DISTANCE, in_zone
from satchel.common.tools.calls import BadArgument
from satchel.toolservers.calendar import spans as calendar
from satchel.toolservers.memory.recall.periods import named_period
from satchel.toolservers.study.vocabulary.importing.reader import read_pasted
from satchel.toolservers.study.vocabulary.importing.sheets import Refusal
from satchel.toolservers.tutor.lessons import Item, Slip
from satchel.toolservers.tutor.sitting.judging import judge
from tests.support.standins.motis import BERLIN

ODD = [*"\0\t\n\r \u00a0\u200b\u202e\u2028\ufeff٣²½İßﬁ😀\u0301", "9" * 30]
DAYS = [date(2026, 11, 26), date(2028, 2, 29), date(2027, 3, 27), date(2027, 10, 30), date(2027, 1, 1)]
DATES = ["2027-03-28", "2027-10-31", "2026-11-27", "2028-02-29", "0001-01-01", "9999-12-31", "2027-W01-1", "20270101"]
TIMES = ["02:30", "23:59", "24:00", "0:00", "7.05", "12:00:60", "T02:30", "T23:59", " 08:00"]
MOMENTS = [*DATES, *TIMES, *TIMES, "Z", "+14:00", "-23:59", *"-:.T0"]


@pytest.fixture(params=[300, pytest.param(5000, marks=pytest.mark.slow)])
def rounds(request):
    return request.param


def texts(rounds, pieces, most, seed=1):
    """Each with a day that counts as today."""
    chance = random.Random(seed)
    for _ in range(rounds):
        drawn = (chance.choice(ODD if chance.random() < 0.05 else pieces) for _ in range(chance.randint(0, most)))
        yield "".join(drawn), chance.choice(DAYS)


def pairs(rounds, pieces, most):
    for (first, today), (second, _) in zip(texts(rounds, pieces, most), texts(rounds, pieces, 2, seed=2), strict=True):
        yield first, second, today


def test_an_events_span_runs_forwards_on_his_clock(rounds):
    spans = []
    for start, end, today in pairs(rounds, MOMENTS, 3):
        with suppress(BadArgument):
            spans.append(span := calendar.new_span(start, end, datetime(*today.timetuple()[:3], 22, tzinfo=BERLIN)))
            first, last = (in_zone(each, BERLIN).astimezone(UTC) for each in (span.start, span.end))
            assert first < last and type(span.start) is type(span.end), (start, end)
            assert getattr(span.start, "tzinfo", BERLIN) == getattr(span.end, "tzinfo", BERLIN) == BERLIN
    assert {type(span.start) for span in spans} == {date, datetime}


@pytest.mark.parametrize("end", ["18:00Z", "18:00+01:00"])
def test_an_end_with_a_zone_but_no_day_is_sent_back(end):
    with pytest.raises(BadArgument, match="in local time"):
        calendar.new_span("17:00", end, datetime(2026, 11, 26, 8, tzinfo=BERLIN))


def test_a_range_of_days_is_short_and_not_far_off(rounds):
    ranges = set()
    for first, last, today in pairs(rounds, [*DATES, "heute", "Übermorgen", "Fr", "mo", "week", ".", "-"], 2):
        with suppress(BadArgument):
            ranges.add(found := read_range(first, last, today, 14, usual=7))
            assert 0 <= (found[1] - found[0]).days < 14 and abs(found[0] - today) < MAX_DISTANCE + timedelta(1), (
                first,
                last,
            )
    assert len(ranges) > 10


def test_a_period_in_a_question_has_at_least_a_day_and_at_most_a_year(rounds):
    words = "in im last letzten this vor ago of Februar May winter Jahren weeks Monat Montag weekend gestern zwei a"
    pieces = [*(f"{word} " for word in words.split()), "29.", "2.", "31st ", "0 ", "99 ", "1900", "2099 ", "-02", "-29"]
    found = [period for text, today in texts(rounds, pieces, 6) if (period := named_period(text, today))]
    assert len(found) > rounds / 20
    assert all(timedelta(1) <= last - first <= timedelta(366) for first, last in found)


@pytest.mark.slow
async def test_a_lesson_takes_its_answer_and_no_other_word(rounds):
    pieces = [*"0123456789-+*/^!%().,:= √πab", "the ", "it's ", " km", " cm²", " €", "mal", "1e", "sqrt", "Antwort: "]
    verdicts = set()
    for typed, answer, _ in pairs(rounds, pieces, 5):
        for kind, right in (("number", "7321/4099"), ("word", "Zwerg"), ("choice", "Zwerg")):
            slips = [Slip(answer=answer, reply="Look again.")] if answer else []
            item = Item(kind=kind, skill="s", question="?", answer=right, options=["Elf", "Troll", right], slips=slips)
            assert (await judge(item, right, "de", Algebra())).verdict == "right"
            if attempt := await judge(item, typed, "de", Algebra()):
                verdicts.add(attempt.verdict)
                assert attempt.verdict != "right" or kind == "number", typed
    assert {"wrong", "unfinished"} <= verdicts


def test_a_pasted_list_gives_whole_words_or_a_refusal(rounds):
    pieces = [*"\n\n\n\t,;=:|\"'#-–*()", " - ", " = ", "dog", "Hund", "1. ", "Unit 2", "English", "sep=", "#html:true"]
    pieces += ["\ncat - Katze", "\ntree\tBaum", "#separator:", "#deck column:", "#columns:", "0", "3", "<b>", "---"]
    lists = 0
    for text, _ in texts(rounds, pieces, 10):
        with suppress(Refusal):
            words, lists = read_pasted(text, "de", "1").words, lists + 1
            assert words and all(word.term.strip() and word.meaning.strip() and word.unit for word in words), text
    assert lists > rounds / 50
