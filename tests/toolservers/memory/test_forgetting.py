"""What he has had forgotten stays forgotten, and nothing else goes with it."""

import contextlib
import json

import pytest

from satchel.bot.chat.history import History
from satchel.bot.chat.journal import Journal
from satchel.bot.chat.outbox import Outbox
from satchel.bot.maintenance.backup import back_up
from satchel.bot.tools.servers import running
from satchel.cli.restore import Restore
from satchel.common.models.chat import ChatModel
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Caller
from satchel.timers.reminders import Reminders
from satchel.toolservers.memory.chat.fact_extraction import FactExtraction
from satchel.toolservers.memory.memories import Memories
from satchel.toolservers.tutor.lessons import Course, Item, Lesson, Outline
from satchel.toolservers.tutor.sitting.flow import make_current
from satchel.toolservers.tutor.tutor import Tutor
from tests.support.standins.bolt import bolt, bolt_server, query  # noqa: F401
from tests.support.standins.model import Call
from tests.support.standins.telegram import OWNER
from tests.support.tool_calls import Shown
from tests.toolservers.memory.test_chat import MARKER, drawn, files_with, said

pytestmark = pytest.mark.slow

FACT = f"I have a crush on {MARKER.title()}"
QUESTIONS = ["what is 2+2?", "when is my train?", "who wrote Faust?", "how long is a mile?"]


class Chat:
    """The real tools, with cards that go through the outbox as those of a turn do."""

    def __init__(self, runtime, toolbox):
        self.runtime, self.toolbox, self.outbox = runtime, toolbox, Outbox(runtime, History(runtime.db))

    async def turn(self, line, tool, **arguments):
        key = said(self.runtime, line)
        turn = Journal(self.runtime.db).get(self.runtime.db.value("SELECT turn FROM inbox WHERE key = ?", key))
        caller = Caller(via="model", chat=OWNER, lines=[key], key=f"turn:{turn.id}:0", asked_at=self.now)
        return self._show(f"turn:{turn.id}:card:0", await self.toolbox.call(tool, arguments, caller))

    async def press(self, shown, label):
        button = next(each for row in shown.outcome.card.buttons for each in row if label in each.label)
        caller = Caller(via="button", chat=OWNER)
        return self._show(caller.key, await self.toolbox.call(button.tool, button.arguments, caller))

    async def remember(self, text, line=None):
        return (await self.turn(line or f"remember: {text}", "memory_remember", text=text)).data["id"]

    async def forget(self, id):
        return await self.press(await self.turn("can that go?", "memory_forget", id=id), "Yes")

    async def draw(self, model, clock):
        """A model that makes a fact of every line that it is shown."""

        def every_line(asked):
            lines = asked.said("user")[0].removeprefix("<lines>").removesuffix("</lines>").splitlines()
            return drawn(*({"line": n, "text": line.partition(" ")[2]} for n, line in enumerate(lines, 1)))

        model.otherwise = every_line
        clock.skip(minutes=11)
        await FactExtraction(self.runtime, ChatModel(self.runtime), self.toolbox).run_if_due()
        return await self.memories()

    async def memories(self):
        return [memory.text for memory in await Memories(self.runtime).everything()]

    @property
    def now(self):
        return self.runtime.clock.timestamp()

    @property
    def lines(self):
        return [text for (text,) in self.runtime.db.rows("SELECT text FROM history WHERE role = 'user' ORDER BY id")]

    def _show(self, key, outcome):
        if outcome.card:
            self.outbox.queue(key, OWNER, outcome.card)
            self.outbox.mark(self.outbox.waiting(OWNER, 10), "delivered", 1)
        return Shown(outcome)


@contextlib.asynccontextmanager
async def chatting(runtime, *servers):
    async with running(runtime, "memory", "chat", *servers) as toolbox:
        await toolbox.ready()
        yield Chat(runtime, toolbox)


# Not drawn again


@pytest.mark.parametrize(
    ("line", "fact", "is_source"),
    [
        (f"btw {MARKER} is my crush", FACT, True),
        (f"bin in {MARKER} verknallt", f"Ich bin in {MARKER} verliebt", False),
        ("hab voll schiss vor spinnen", "I am afraid of spiders", False),
    ],
)
async def test_a_forgotten_fact_is_not_drawn_from_an_earlier_line(runtime, model, clock, line, fact, is_source):
    async with chatting(runtime) as chat:
        for text in (line, *QUESTIONS):
            said(runtime, text)
        id = await chat.remember(fact, "remember that")
        said(runtime, "I play the oboe")
        assert "Forgotten" in (await chat.forget(id)).text
        assert await chat.draw(model, clock) == ["I play the oboe"]
        assert (line not in chat.lines) == is_source and set(QUESTIONS) <= set(chat.lines)
        assert not is_source or not files_with(runtime.home)
        said(runtime, line)
        assert line in await chat.draw(model, clock)
        await chat.remember(fact)
        assert fact in await chat.memories()


async def test_a_fact_that_is_being_drawn_while_he_forgets_it_is_not_stored(runtime):
    async with chatting(runtime) as chat:
        key = said(runtime, f"bin in {MARKER} verknallt")
        await chat.forget(await chat.remember(f"Ich bin in {MARKER} verliebt"))
        late = {"text": f"Ich bin in {MARKER} verknallt", "lines": [key]}
        assert (await chat.toolbox.call("memory_note", {"facts": [late]}, Caller(via="code"))).data == {"added": []}


async def test_a_source_line_takes_no_other_line_in_its_words_along(runtime):
    async with chatting(runtime) as chat:
        for text in ("I cried after the maths test", *QUESTIONS):
            said(runtime, text)
        key = said(runtime, "maths test")
        fact = {"text": "My maths test is close", "lines": [key]}
        [memory] = (await chat.toolbox.call("memory_note", {"facts": [fact]}, Caller(via="code"))).data["added"]
        question = await chat.turn("can that go?", "memory_forget", id=memory["id"])
        await chat.press(question, "Yes")
        assert chat.lines == ["I cried after the maths test", *QUESTIONS, "can that go?"]
        assert "• maths test" in question.text and "cried" not in question.text


# One line


async def test_deleting_a_line_deletes_no_other_that_holds_its_words(runtime):
    earlier = ["I got a 2 in the maths test", "maths test", "is the maths test on Friday?"]
    async with chatting(runtime) as chat:
        for text in (*earlier, "maths test"):
            said(runtime, text)
        question = await chat.turn("delete my last message", "chat_forget_line")
        said(runtime, later := "the maths test went well")
        receipt = await chat.press(question, "Yes")
        assert chat.lines == [*earlier, "delete my last message", later] and "4 other messages" in receipt.text


@pytest.mark.parametrize(("label", "left"), [("Yes", []), ("Only", [FACT])])
async def test_the_facts_from_a_line_are_offered_in_its_card(runtime, model, clock, label, left):
    async with chatting(runtime) as chat:
        said(runtime, "I play the oboe"), said(runtime, FACT)
        await chat.draw(model, clock)
        question = await chat.turn(f"delete that about {MARKER}", "chat_forget_line", words="crush")
        assert question.text.count(FACT) == 2 and "oboe" not in question.text
        assert (await chat.press(question, label)).status == "ok"
        assert await chat.memories() == ["I play the oboe", *left] and chat.lines == ["I play the oboe"]
        assert bool(files_with(runtime.home)) == bool(left)


# Elsewhere


async def with_the_words_everywhere(chat):
    await chat.turn("a", "timers_remind", text=f"{FACT}, tell her", at="17:00")
    await chat.turn("b", "timers_remind", text="buy reeds", at="18:00")
    await chat.turn("c", "study_add_homework", subject="English", text=f"Essay: {FACT}", due="2026-11-30")
    await chat.turn("d", "calendar_add", title=f"{MARKER} crush talk", start="2026-12-01T15:00", repeat="weekly")
    tutor = Tutor(chat.runtime)
    course = tutor.courses.save(Course(subject="english", topic="Letters", state="planned"))
    item = Item(kind="word", skill="words", question=f"Translate: {FACT}")
    lesson = Lesson(course=course.id, number=1, outline=Outline(title="One"), state="ready", items=[item])
    make_current(tutor, tutor.courses.save_lesson(lesson), 0)


async def test_the_receipt_names_where_the_words_still_stand_and_his_press_deletes_them(runtime):
    async with chatting(runtime, "timers", "study", "calendar") as chat:
        await with_the_words_everywhere(chat)
        receipt = await chat.forget(await chat.remember(FACT))
        assert all(kind in receipt.text for kind in ("Reminder", "Homework", "Appointment", "Lesson"))
        assert MARKER not in receipt.outcome.model_dump_json().lower() and "reeds" not in receipt.text
        assert len(Reminders(runtime.db).active()) == 2
        assert (await chat.press(receipt, "1")).status == "ok"
        assert [reminder.text for reminder in Reminders(runtime.db).active()] == ["buy reeds"]
        assert files_with(runtime.home)
        assert (await chat.press(receipt, "all")).status == "ok"
        assert not files_with(runtime.home) and not Tutor(runtime).current_question.get()


async def test_another_memory_in_much_the_same_words_is_offered_too(runtime):
    async with chatting(runtime) as chat:
        await chat.remember(f"{MARKER} is my crush")
        for text in QUESTIONS:
            said(runtime, text)
        receipt = await chat.forget(await chat.remember(FACT))
        await chat.press(receipt, "Delete")
        assert await chat.memories() == [] and not files_with(runtime.home)


async def test_a_check_that_breaks_is_named_and_keeps_no_words(runtime):
    Reminders(runtime.db)
    runtime.db.run("INSERT INTO reminders VALUES (1, 'unreadable', 0)")
    async with chatting(runtime) as chat:
        receipt = await chat.forget(await chat.remember(FACT))
    assert "Forgotten" in receipt.text and "couldn't check" in receipt.text and not files_with(runtime.home)


def test_in_telegram_nothing_is_left_after_his_two_presses(bot, model, telegram, clock):
    def ask(text, *replies):
        clock.skip(seconds=10)
        model.will(*replies)
        bot.ask(text)

    ask(f"on tuesdays i see dr {MARKER} for therapy", "Thanks for telling me.")
    ask("remember that", Call("memory_remember", {"text": f"I see Dr {MARKER} for therapy"}), "")
    ask(f"remind me of {MARKER} at 5", Call("timers_remind", {"text": f"Therapy {MARKER}", "at": "17:00"}), "")
    ask(f"/homework English tomorrow therapy diary for Dr {MARKER}")
    ask("what is therapy in German?", "Therapie.")
    [(id,)] = bot.query("SELECT id FROM memories")
    ask("please forget my doctor", Call("memory_forget", {"id": id}), "")
    for label in ("Yes", "all 2"):
        telegram.press(telegram.messages[-1], label)
        bot.settle()
    assert "deleted too" in telegram.messages[-1].text and not files_with(bot.home)
    assert bot.query("SELECT 1 FROM history WHERE text = 'what is therapy in German?'")


async def test_a_calendar_that_cannot_be_read_is_named(runtime):
    (runtime.home / "calendar").write_text("a file in place of the folder")
    async with chatting(runtime, "calendar") as chat:
        assert "couldn't check your calendar" in (await chat.forget(await chat.remember(FACT))).text


# Restoring


@contextlib.asynccontextmanager
async def restored(runtime, file, tmp_path, into="satchel.db"):
    """Over a copy of the database, since the test's own runtime has the original open."""
    (target := tmp_path / "other" / into).parent.mkdir(parents=True, exist_ok=True)
    runtime.db.run("VACUUM INTO ?", str(target))
    await Restore(tmp_path / "other", file, lambda what: None, lambda line: None).run()
    async with Runtime(tmp_path / "other", runtime.settings) as other, chatting(other) as chat:
        yield chat


@pytest.mark.parametrize("into", ["satchel.db", "satchel.damaged/x/satchel.db"])
async def test_a_restore_brings_back_nothing_that_he_has_had_forgotten(runtime, model, clock, tmp_path, into):
    async with chatting(runtime, "timers", "study", "calendar") as chat:
        await with_the_words_everywhere(chat)
        await chat.remember("I play the oboe")
        wrong = await chat.remember(f"I have a crush on {MARKER}x")
        said(runtime, f"my locker opens with {MARKER}"), said(runtime, f"I stole a {MARKER}")
        file = await back_up(runtime)
        await chat.press(await chat.turn("delete", "chat_forget_line"), "Yes")
        await chat.forget(await chat.remember(f"My locker opens with {MARKER}", "remember that"))
        right = await chat.turn("no", "memory_correct", id=wrong, text=FACT)
        await chat.press(await chat.forget(right.data["id"]), "all")
        assert not files_with(runtime.home / "calendar")
    async with restored(runtime, file, tmp_path, into) as chat:
        assert await chat.draw(model, clock) == ["I play the oboe"] and not files_with(chat.runtime.home)
        assert [reminder.text for reminder in Reminders(chat.runtime.db).active()] == ["buy reeds"]
    await Restore(tmp_path / "other", file, lambda what: None, lambda line: None).run()  # it knows a second time too
    assert not files_with(tmp_path / "other")


@pytest.mark.bolt
def test_nor_does_it_on_neo4j(satchel, bolt):  # noqa: F811
    satchel.configure(
        memory__store="neo4j",
        memory__neo4j__url=bolt.url,
        memory__neo4j__user=bolt.user,
        memory__neo4j__password=bolt.password.get_secret_value(),
    )
    satchel.start().ask(f"/remember {FACT}"), satchel.ask("/remember I play the oboe")
    satchel.stop()
    file = satchel.command("backup")[1].splitlines()[-1]
    id = json.loads(satchel.command("memory", "export")[1].splitlines()[0])["id"]
    assert satchel.command("memory", "forget", id)[0] == satchel.command("restore", "--yes", file)[0] == 0
    assert query(bolt, "MATCH (m:SatchelMemory) RETURN m.text") == [["I play the oboe"]]
    assert all(name.endswith(".zip") for name in files_with(satchel.home))


async def test_a_fact_told_anew_outlives_a_restore(runtime, clock, tmp_path):
    async with chatting(runtime) as chat:
        await chat.forget(await chat.remember(FACT))
        await chat.remember(FACT)
    async with restored(runtime, await back_up(runtime), tmp_path) as chat:
        assert await chat.memories() == [FACT] and f"remember: {FACT}" in chat.lines


async def test_a_backup_of_another_folder_with_the_same_ids_loses_nothing(runtime, clock, tmp_path):
    (home := tmp_path / "elsewhere").mkdir()
    async with Runtime(home, runtime.settings) as elsewhere, chatting(elsewhere) as chat:
        theirs = await chat.remember("I play the oboe")
        file = await back_up(elsewhere)
    async with chatting(runtime) as chat:
        assert await chat.remember(FACT) == theirs
        await chat.forget(theirs)
    async with restored(runtime, file, tmp_path) as chat:
        assert await chat.memories() == ["I play the oboe"] and chat.lines == ["remember: I play the oboe"]


# A crisis


async def test_nothing_from_around_a_crisis_card_is_kept(runtime, model, clock):
    async with chatting(runtime) as chat:
        id = await chat.remember("I play handball")
        said(runtime, "I play the oboe")
        clock.skip(minutes=15)
        await chat.remember("My uncle comes every weekend")
        said(runtime, "my uncle is staying with us")
        runtime.crises.note(chat.now)
        said(runtime, f"his name is {MARKER} and he does it every weekend")
        for tool, more in (("memory_remember", {}), ("memory_correct", {"id": id})):
            refused = await chat.turn("remember that", tool, text=f"His name is {MARKER}", **more)
            assert refused.status == "failed" and "not keeping anything" in refused.text
        assert "What I remember" in (await chat.turn("show me", "memory_overview")).text
        assert "Forgotten" in (await chat.forget(id)).text
        assert await chat.draw(model, clock) == ["My uncle comes every weekend", "I play the oboe"]
        recalled = await chat.toolbox.call("memory_for_turn", {"text": "this weekend"}, Caller(via="code"))
        assert recalled.data["memories"] == []
        clock.skip(hours=7)
        assert await chat.remember("I climb")


async def test_the_talk_around_a_crisis_card_stays_in_its_hours(runtime, clock):
    history = History(runtime.db, runtime.crises)

    def known(before):
        return [line.text for line in history.recent(OWNER, 2000, before=before)]

    async with chatting(runtime) as chat:

        async def found(**days):
            return len((await chat.turn("and?", "chat_search", query="weekend", **days)).data["lines"])

        said(runtime, "I play the oboe")
        clock.skip(hours=1)
        runtime.crises.note(chat.now)
        said(runtime, told := "he does it every weekend")
        assert known(said(runtime, "what now")) == ["I play the oboe", told] and await found() == 1
        clock.skip(days=1)
        assert known(said(runtime, "hi")) == ["I play the oboe"]
        assert await found() == await found(since="2026-01-01") == 0 and await found(since="2026-11-26") == 1


def test_the_request_to_forget_goes_too_if_it_names_the_fact(bot, telegram, model):
    bot.ask(f"/remember {FACT}")
    bot.ask(QUESTIONS[0])
    model.will(Call("memory_forget", {"id": bot.query("SELECT id FROM memories")[0][0]}), "Press the button.")
    bot.ask(f"forget that thing about {MARKER}")
    telegram.press(telegram.expect("for good?"), "Yes")
    telegram.expect("Forgotten")
    bot.settle()
    assert bot.query("SELECT text FROM history WHERE role = 'user'") == [(QUESTIONS[0],)]
