"""A typed yes confirms a proposal as its button does."""

import pytest

from tests.support.standins.model import Call

pytestmark = pytest.mark.slow

LIST = "/words Unit 3\ndog - Hund\ncat - Katze"
MODEL = ["All right."]


def reply_to(telegram, card):
    return {"reply_to_message": telegram.envelope(message_id=card.id, text=card.text)}


def test_a_yes_saves_once_and_without_the_model(bot, telegram, model):
    bot.ask(LIST)
    card = telegram.messages[-1]
    [receipt] = bot.ask("ja passt 👍")
    assert "Saved 2 new words" in receipt and not model.asked
    assert "Saved" not in bot.ask("ja", **reply_to(telegram, card))[0]
    telegram.press(card, "Swap")
    bot.settle()
    assert telegram.count("Saved") == 1
    assert bot.ask("ja") == MODEL


def test_only_a_whole_yes_to_that_very_card_counts(bot, telegram, model):
    lessons = [{"day": "mon", "start": "08:00", "end": "08:45", "subject": "Mathe"}]
    model.will(Call("school_propose_week", {"lessons": lessons}), "")
    bot.ask("das ist mein stundenplan")
    card = telegram.expect("Is this your timetable?")
    model.asked.clear()
    for words, content in [
        ("ja", {"reply_to_message": telegram.envelope(text="something else")}),
        ("ja aber dienstag stimmt nich", reply_to(telegram, card)),
        ("ja passt", {}),  # the card is no longer the last
    ]:
        before = len(model.asked)
        bot.ask(words, **content)
        assert len(model.asked) > before and "Mathe" not in bot.ask("/timetable monday")[0]
    before = len(model.asked)
    bot.ask("ja passt", **reply_to(telegram, card))
    assert len(model.asked) == before and "Mathe" in bot.ask("/timetable monday")[0]


def test_a_yes_behind_an_objection_or_from_before_the_card_saves_nothing(bot, telegram):
    bot.ask(LIST)
    bot.kill()
    telegram.send("die katze ist falsch")
    telegram.send("ja")
    bot.start().settle()
    bot.ask(LIST)
    bot.ask("ja", age=30)
    assert not telegram.count("Saved")


def test_forgetting_still_needs_the_press(bot, telegram, model):
    bot.ask("/remember Lena is allergic to nuts")
    bot.ask("/memory")
    for label in ("(1)", "1", "Forget"):
        telegram.press(telegram.messages[-1], label)
        bot.settle()
    question = telegram.messages[-1]
    assert "allergic" in question.text and len(question.buttons) == 2
    assert bot.ask("yes") == bot.ask("yes", **reply_to(telegram, question)) == MODEL
    assert "(1)" in str(bot.ask("/memory") and telegram.messages[-1].buttons)
