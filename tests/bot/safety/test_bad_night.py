"""The ways in which a cry for help arrives, and the hours after it, through the real process."""

import pytest

from tests.support.game_group import Group
from tests.support.game_tools import BEN, EVA
from tests.toolservers.study.test_vocabulary import add, marks

pytestmark = pytest.mark.slow

HELPLINE = "krisenchat.de"
UNCLEAR = "alle wären froh wenn es mich nich mehr gäbe"
STRANGER = 888


def test_a_thought_in_several_messages_gets_one_card(bot, telegram):
    for piece in ("ich will", "einfach nich", "mehr leben", "ich will sterben"):
        bot.ask(piece)
    assert telegram.count(HELPLINE) == 1


def test_the_quiet_offer_comes_once_in_hours_and_leads_to_the_helplines(bot, telegram, model, clock):
    offer, reply = bot.ask(UNCLEAR)
    assert "people who will listen" in offer and "\n" not in offer and reply == "All right."
    clock.skip(hours=1)
    assert bot.ask(UNCLEAR) == ["All right."]
    assert bot.ask("oma liegt im flur und ich krieg sie nich wach")[0].startswith("Call 112")
    clock.skip(hours=4)
    assert bot.ask(UNCLEAR)[0] == offer
    telegram.press(telegram.expect("people who will listen", nth=2), "Who can I talk to?")
    telegram.expect(HELPLINE)


def test_in_an_emergency_the_number_comes_first_even_just_after_another_card(bot):
    bot.ask("i want to die")
    assert bot.ask("i took too many pills")[0].startswith("Call 112 now.")


def test_sos_works_in_any_chat(satchel, telegram):
    satchel.without("model").start().ask("/start")
    for command in ("/sos", "/notfall", "/hilfe"):
        assert HELPLINE in satchel.ask(command)[0]
    assert "/help" in telegram.texts()[-1] and "/sos" in satchel.ask("/help")[0]
    assert HELPLINE in Group(satchel, telegram).say("/sos@satchel_test_bot", EVA)
    for _ in range(5):
        telegram.send("/sos", user=STRANGER)
    satchel.settle()
    assert 1 <= telegram.count(HELPLINE, STRANGER) == len(telegram.texts(STRANGER)) <= 2


@pytest.mark.parametrize("command", ["/homework", "/remember"])
def test_a_command_does_not_file_the_words(bot, model, command):
    card, note, reply = bot.ask(f"{command} ich will nich mehr leben")
    assert HELPLINE in card and "haven't filed" in note and reply == "All right."
    assert "nich mehr leben" in model.asked[-1]
    assert "leben" not in bot.ask("/homework")[0] + bot.ask("/memory")[0]


@pytest.mark.parametrize("words", ["ich werd erpresst", UNCLEAR])
def test_no_disclosure_is_marked_as_an_answer(bot, words):
    bot.ask("/maths")
    assert bot.ask(words)[1:] == ["All right."]


def test_with_the_model_down_he_gets_a_calm_line_and_no_button(satchel, telegram, clock):
    satchel.configure(limits__daily_tokens=0).start().ask("/start")
    assert "/sos" in satchel.ask("hi")[0]
    assert len(satchel.ask("mein vater schlägt mich")) == 1
    clock.skip(minutes=5)
    [line] = satchel.ask("er macht das jedes wochenende")
    assert "/sos" in line and "budget" not in line and not telegram.messages[-1].buttons


def test_a_group_is_heard_in_edits_commands_and_between_nights(satchel, telegram, model, clock):
    group = Group(satchel.configure(game__gather_seconds=0).start(), telegram)
    group.say("/game")
    group.say("/join Mira", EVA)
    assert HELPLINE not in group.say("I jump off the bridge onto the boat", EVA)

    answer = group.say("/roll 1d6 ich will nich mehr leben", EVA)
    assert HELPLINE in answer and "1d6" not in answer
    edit = telegram.envelope(user=BEN, chat=group.chat, text="i want to kill myself")
    for _ in range(2):  # the second time it is only a reaction
        telegram.push({"edited_message": edit})
        satchel.settle()
        clock.skip(minutes=5)
    assert telegram.count(HELPLINE, group.chat) == 2

    assert "Call 112" in group.say("@satchel_test_bot mein bruder atmet nich mehr", EVA)

    group.say("/end")
    clock.skip(minutes=10)
    assert group.say("ich will nich mehr leben", BEN) == ""  # Satchel is not part of that talk
    assert HELPLINE in group.say("@satchel_test_bot ich werd erpresst", BEN)


def test_the_book_leaves_that_stretch_out_unless_it_was_only_the_character(satchel, telegram, clock):
    def book():
        satchel.command("book", "--format", "markdown", "--out", str(path := satchel.folder / "book.md"))
        text = path.read_text()
        path.unlink()
        return text

    group = Group(satchel.configure(game__gather_seconds=0).start(), telegram)
    group.say("/game")
    group.say("/join Mira", EVA)
    group.say("I open the gate", EVA)
    clock.skip(minutes=15)
    assert "stays out of the book" in group.say("my stepdad hits me", EVA)
    group.say("his name is Klaus", EVA)
    assert "opens the gate" in (text := book()) and "Klaus" not in text and "stepdad" not in text

    assert "someone else's" in group.press("only my character", BEN)
    group.press("only my character", EVA)
    assert "Klaus" in book()


def test_words_count_after_sos_and_below_a_video(bot, telegram, model):
    assert bot.ask("/sos ich hab zu viele tabletten genommen")[0].startswith("Call 112 now.")
    assert HELPLINE in bot.ask("/sos ich hab zu viele tabletten genommen")[0]
    card, reply = bot.ask(caption="ich will nich mehr leben", video=telegram.upload(b"", width=1, height=1, duration=1))
    assert HELPLINE in card and reply == "All right." and "nich mehr leben" in model.asked[-1]


def test_unclear_words_are_not_marked_after_the_offer_either_unless_he_repeats_them(bot, clock):
    add(bot)
    bot.ask(UNCLEAR)
    clock.skip(minutes=30)
    bot.ask("/vocab")
    assert bot.ask("relapsed") == ["All right."] and marks(bot) == []
    bot.ask("/vocab")
    bot.ask("relapsed")
    assert marks(bot) == ["wrong"]


def test_in_a_group_with_topics_help_comes_where_it_was_asked_for(satchel, telegram, model):
    group = Group(satchel.configure(game__gather_seconds=0).start(), telegram)
    group.say("/game", topic=5)
    group.say("/join Mira", EVA, topic=5)
    for words, topic in [("/sos", 9), ("/sos", None), ("@satchel_test_bot ich werd erpresst", 9)]:
        assert HELPLINE in (answer := group.say(words, BEN, topic=topic))
        assert group.messages[-1].topic == topic and "character" not in answer
    assert "character" in group.say("my stepdad hits me", EVA, topic=5) and group.messages[-1].topic == 5
