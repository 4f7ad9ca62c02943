"""The grade book, through its tools and through the real process."""

from contextlib import asynccontextmanager
from datetime import date

import pytest

from satchel.common.tools.calls import GROUP, GUEST, Caller
from satchel.toolservers.grades.reading import Reader, marks_in
from tests.support.game_group import Group
from tests.support.standins.model import Call
from tests.support.standins.wiki import Wiki
from tests.support.tool_calls import calling

THURSDAY = date(2026, 11, 26)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("mathe 2-", "Mathematik 2-"),
        ("Mathe: 2 minus.", "Mathematik 2-"),
        ("mahte zwei plus", "Mathematik 2+"),
        ("bio 11p ex", "Biologie 11 points oral Ex"),
        ("bio 07 punkte", "Biologie 7 points"),
        ("eng mündl 2-3", "Englisch 2-3 oral"),
        ("hab ne 3+ in der matheschulaufgabe", "Mathematik 3+ written Schulaufgabe"),
        ("d 2,3 doppelt gestern", "Deutsch 2.3 2 2026-11-25"),
        ("reli 1 freitag", "Religion 1 2026-11-20"),
        ("reli 1 am 3.10.", "Religion 1 2026-10-03"),
        ("chemie 17/20", "Chemie 85 percent"),
        ("nwt einser", "Nwt 1"),
        ("latein 2 3 1-", "Latein 2 3 1-"),
        ("physik 2. schulaufgabe 4", "Physik 4 written Schulaufgabe"),
        ("got a b+ in bio", "Biologie B+"),
        ("got an a in a bio quiz", "Biologie A oral quiz"),
        ("got a maths test back", "Mathematik oral Test"),
        ("heut ne 2 in natur und technik gekriegt yay", "Natur und technik 2 2026-11-26"),
        ("eng lit 7 vorgestern", "Englische literatur 7 2026-11-24"),
        ("bio a", "Biologie A"),
        ("d", "Deutsch"),
    ],
)
def test_his_words_are_read(typed, meant):
    said = Reader(THURSDAY, "de", set()).read(typed)
    marks = [part for mark in said.marks for part in (mark.text, mark.scale)]
    parts = [said.subject, *marks, said.group, said.kind, said.weight, said.day]
    assert " ".join(str(part) for part in parts if part) == meant


@pytest.fixture
def book(runtime):
    """`async with book as (call, grades)`, where `grades` types the command."""

    @asynccontextmanager
    async def opened():
        async with calling(runtime, "grades") as call:
            yield call, lambda words="": call("typed", Caller(via="command"), words=words)

    return opened()


async def test_the_average_names_its_weights(book):
    async with book as (call, grades):
        await grades("maths 2-")
        await grades("maths 4 double")
        text = (await grades("maths oral 1")).text
        assert (
            "Average: 2.81 · written 3.41 · oral 1.00\nWritten and oral marks count alike. Plus and minus count 0.25."
            in text
        )
        for words, ratio in {"2:1": "2:1", "maths oral 60% written 40%": "40:60", "maths written counts double": "2:1",
                             "maths oral counts 30%": "70:30", "maths 60/40": "60:40"}.items():  # fmt: skip
            await grades(words)
            assert f"Written to oral counts {ratio}." in (await grades("maths")).text
        assert "keep their own ratio: Maths" in (await grades("1:1")).text
        await call("weigh", plus_minus=0)
        assert "Average: 2.40" in (await grades("maths")).text


async def test_what_he_needs(book):
    async with book as (call, grades):
        await grades("maths 2 3 3")
        text = (await grades("what do i need in maths for a 2")).text
        assert "an average below 2.5\nNext mark: 2+ or better (then 2.43)." in text  # a 2 would make it 2.5
        assert "Your school decides" in text
        assert "any will do. Even 6 leaves you at 3.50" in (await call("need", subject="mathe", goal="4")).text
        assert "one mark can't get you there. 1+ would make it 2.18. 5 of those" in (await grades("maths goal 1")).text
        assert "2 or better" not in (await call(**(await grades("maths")).button("🎯 2"))).text


async def test_what_does_not_fit_names_the_cause_and_changes_nothing(book, runtime):
    causes = {
        "maths 17": "“17” isn't on the scale 1 to 6",
        "maths 2 17": "“17” isn't on",
        "maths 17p": "0 to 15 points",
        "maths 0": "“0” isn't on",
        "maths -2": "isn't on",
        "maths B+": "isn't on",
        "2": "the subject is missing",
        "maths 2 bio 3": "more than one subject",
        "maths 2 chapter 3": "which number",
        "maths 2 tomorrow": "still to come",
        "maths 2 31.2.": "which day",
        "maths 2 x0": "a tenth to 10",
        "maths 0:1": "Each share",
        "maths if i get a 2": "not sure",
        "maths oral": "can't see a mark",
        "maths 2 " + "x" * 300: "too long",
    }
    async with book as (call, grades):
        for words, cause in causes.items():
            refused = await grades(words)
            assert refused.status == "failed" and cause in refused.text, words
        assert "“17” isn't on" in (await call("add", subject="maths", mark="17")).text
    assert not runtime.db.rows("SELECT 1 FROM grade_marks UNION SELECT 1 FROM grade_rules")


async def test_another_scale_or_year_leaves_old_marks_as_they_were(book, runtime, clock):
    async with book as (call, grades):
        await grades("maths 2")
        await grades("maths 5 oral")
        runtime.choose({"grades.scale": "points"})
        assert "Average: 2.00 pts" in (await grades("maths 2")).text
        before = (await grades("maths")).text
        assert "Average: 3.50 ·" in before
        clock.skip(days=365)
        assert "No marks yet" in (await grades()).text
        await grades("2:1")
        assert "Average: 13.00 pts" in (await grades("maths 13")).text
        last_year = await call(**(await grades()).button("/"))
        assert (await call(**last_year.button("Maths"))).text == before


async def test_each_change_can_be_undone(book):
    async with book as (call, grades):
        added = await grades("maths 3")
        changed = await grades("maths 2 instead of 3")
        assert "Average: 2.00" in changed.text
        assert "Average: 3.00" in (await call(**changed.button("Undo"))).text
        assert "changed again" in (await call(**changed.button("Undo"))).text
        await grades("maths 1")
        asked = await call("delete", subject="maths")
        assert asked.outcome.card.asks
        deleted = await call(**asked.button("Maths 1"))
        assert "Average: 3.00" in deleted.text
        assert "Average: 2.00" in (await call(**deleted.button("Undo"))).text
        assert "Average: 2.33" in (await call(**added.button("Count double"))).text
        assert "Biology 1 · oral" in (await call("change", to="bio mündlich")).text
        await call(**added.button("Undo"))
        assert "no marks in “Maths”" in (await grades("maths")).text


async def test_a_call_that_is_repeated_after_a_crash_writes_once(book):
    async with book as (call, grades):
        await grades("maths 1 5")
        for words in ("maths 3", "delete"):
            caller = Caller(via="command")
            first, again = [(await call("typed", caller, words=words)).text for _ in range(2)]
            assert first == again and "Average: 3.00" in again
        assert "1, 5" in (await grades()).text


async def test_no_caller_gets_a_mark_as_data_and_nobody_else_has_the_tools(book):
    async with book as (call, grades):
        answers = [await grades("maths 4-"), await call("show"), await call("show", subject="maths")]
        answers += [await call("need", subject="maths", goal="3"), await call("draw", subject="maths")]
        for answer in answers:
            assert not any(map(str.isdigit, answer.outcome.text + answer.outcome.card.for_model))
            assert not answer.outcome.pictures
        for audience in (GROUP, GUEST):
            assert (await call("show", Caller(via="button", audience=audience))).status == "invalid"


def test_marks_reach_no_group_model_or_log(satchel, telegram, model):
    bot = satchel.configure(instant_answers=True).start()
    bot.ask("/start")
    assert "4−" in bot.ask("/noten maths 4- zebrafish")[0]
    assert "4.25" in bot.ask("how am i doing in maths")[0]
    assert not model.requests
    card = telegram.messages[-1]
    telegram.press(card, "Chart")
    bot.settle()
    assert telegram.messages[-1].file.startswith(b"\x89PNG")

    model.will(Call("grades_show", {"subject": "maths"}), "There.")
    bot.ask("so tell the family wiki all about my grades")
    group = Group(bot, telegram)
    for command in ("/grades", "/noten maths"):
        group.say(command)
    elsewhere = [message.text for message in telegram.messages if message.chat != card.chat]
    assert elsewhere and model.requests
    stored = bot.query("SELECT text FROM history")
    for place in (elsewhere, [asked.body for asked in model.requests], stored, bot.output, bot.command("doctor")[1]):
        assert "zebrafish" not in str(place) and "4.25" not in str(place)


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("hab ne 5 in physik, bleib ich sitzen", "5"),
        ("ich hab ne fünf. was jetzt", "5"),
        ("Mathearbeit 4- nachbesprechen", "4"),
        ("Note 5 Versetzung Bayern Klasse 9", "5"),
        ("nur 3 punkte in bio", "3"),
        ("got a d in chem", "D"),
        ("maths 38% resit", "38"),
        ("Physik Klasse 5 Optik", ""),
        ("mathe um 4 uhr, seite 12 nr 3", ""),
        ("2. Schulaufgabe Mathe 2026-11-27T16:00", ""),
        ("a 5 minute timer", ""),
        ("vitamin c biologie", ""),
    ],
)
def test_marks_are_found_in_any_text(text, marks):
    assert marks_in(text) == set(marks.split())


@pytest.mark.slow
def test_a_mark_that_he_tells_the_model_goes_to_nobody(satchel, model, wiki):
    with Wiki() as calendar:
        bot = satchel.configure(lookup__searxng_url=wiki.url, calendar__url=calendar.url).start()
        bot.ask("/start")
        leaks = [
            Call("lookup_search", {"words": "physics what to do after 5"}),
            Call("calendar_add", {"title": "Talk about the 5 in physics", "start": "2026-11-27"}),
        ]
        model.will(leaks, Call("lookup_search", {"words": "physics year 5 help"}), "Nothing.", "Nothing.")
        bot.ask("got a 5 in physics, search what helps")
        bot.ask("/grades bio 6")
        bot.ask("/new")
        model.will(Call("lookup_search", {"words": "biology grade 6"}), "That stays with you.")
        bot.ask("search that")
        assert [each.query["q"] for each in wiki.requests] == ["physics year 5 help"]
        assert not calendar.requests


@pytest.mark.slow
def test_in_england_he_is_asked_for_his_scale_at_the_first_mark(satchel, telegram):
    bot = satchel.configure(place__region="GB").start()
    bot.ask("/start")
    assert "Which scale" in bot.ask("/grades maths 6 mock")[0]
    question = telegram.messages[-1]
    assert len(question.buttons) == 5 and not bot.query("SELECT 1 FROM grade_marks")
    telegram.press(question, "GCSE")
    bot.settle()
    assert "Entered: Maths 6 · mock" in telegram.messages[-1].text and telegram.messages[-1].id == question.id
    assert "Average: 7.50" in bot.ask("/grades maths 9")[0]


async def test_words_for_taking_a_mark_out_or_changing_it_enter_none(book):
    async with book as (_, grades):
        await grades("physics 4")
        assert "nothing has changed" in (await grades("die 4 in physik raus")).text
        assert "Which mark" in (await grades("physics was actually a 3")).text
        assert "Deleted" in (await grades("get rid of the 4 in physics")).text
        assert "Entered" in (await grades("physik raus bekommen 2")).text
        assert "Entered" in (await grades("physics was a 3")).text


def test_forgetting_reaches_the_marks_their_cards_and_his_messages(bot, telegram, model):
    def press(label):
        telegram.press(telegram.messages[-1], label)
        bot.settle()
        return telegram.messages[-1].text

    def holding(word):
        tables = [name for (name,) in bot.query("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return [name for name in tables if word in str(bot.query(f"SELECT * FROM {name}"))]

    bot.ask("/grades maths 5 zebrafish")
    model.will(Call("grades_add", {"subject": "bio", "mark": "4", "details": "axolotl"}).then("stop"))
    bot.ask("got a 4 in bio for the axolotl")
    bot.ask("/grades maths")
    bot.ask("/remember I got a 5 in maths for zebrafish")
    bot.ask("/memory")
    for label in ("About you", "1", "Forget"):
        press(label)
    assert "📒 Mark" in press("Yes, forget it")
    press("Delete")
    assert holding("zebrafish") == [] and "grade_marks" in holding("axolotl")
    bot.ask("/grades delete all")
    press("Erase")
    assert holding("axolotl") == []
