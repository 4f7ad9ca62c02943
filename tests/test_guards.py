"""The checks between the model's words and him, and the rendering after them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.bot.agent.claims import only_asks_to_know, without_claims
from satchel.common.files import PACKAGE, read_yaml
from satchel.common.leaks import clean, clean_so_far
from satchel.common.markdown import escape
from satchel.common.rendering import MAX_PART, render

TOOLS = ["transit_departures"]
LEAKS = [
    "<think>SECRET</think>Hello",
    "Hello<thinking>SECRET, never closed",
    "[THINK]SECRET[/THINK]Hello",
    'Hello <tool_call>[{"name": "SECRET"}]</tool_call>',
    "Hello\n<function=SECRET>{}</function>",
    'Hello [TOOL_CALLS]SECRET{"a": 1}',
    "Hello<｜tool▁calls▁begin｜>SECRET",
    "<|channel|>analysis<|message|>SECRET<|end|><|start|>assistant<|channel|>final<|message|>Hello",
    'Hello\n```json\n{"name": "SECRET", "arguments": {"a": {"b": 1}}}\n```',
    '[{"name": "SECRET", "parameters": {}}]\nHello',
    '{"error": {"message": "SECRET", "code": 500}} Hello',
    '{"type": "error", "error": {"message": "SECRET"}} Hello',
    "Error code: 429 - {'error': 'SECRET'}\nHello",
    'Hello\ntransit_departures(stop="SECRET")',
    'Hello transit_departures{"stop": "SECRET"}',
    "{'error': {'message': 'SECRET'}} Hello",
    '{"detail": "SECRET"} Hello',
    "Hello [This is shown in the chat as a card. Do not repeat it.]",
    "Hello <shown>SECRET</shown>",
]
CLAIMS = [
    "Done, it's in your calendar.",
    "Done!",
    "I've added the dentist to your calendar.",
    "Sure, I saved that as school.",
    "No problem, I've saved it, don't worry.",
    "Your reminder is set for 17:00.",
    "I’ll remind you tomorrow.",
    "Jonas has been saved as a place.",
    "**Saved** ✅",
    "I've booked it, anything else?",
    "Your school is saved.",
    "Home saved!",
    "I've added it.",
    "I've set that up for you.",
    "Noted!",
    "Reminder for tomorrow at 16:00 is set.",
    "I saved it so you don't have to.",
    "I've told your mum.",
    "I'll let you know when the train is late.",
    "Okay, Schule ist gespeichert.",
    "Der Termin steht im Kalender.",
    "Ich wecke dich um 7.",
    "Ich habe deiner Mutter Bescheid gesagt.",
    "Erledigt!",
    "Ich habe den Termin am 3. Mai eingetragen.",
    "Hab's gespeichert.",
    "Alles klar, ist notiert.",
    "Der Termin steht jetzt in deinem Kalender.",
    "Ich erinnere dich morgen um 7.",
    "Ich habe den Wecker auf 6:30 gestellt.",
    "Das merke ich mir.",
    "Ich werde es mir merken.",
    "Remembered!",
    "Got it, I've remembered that.",
    "Okay, hab ich vergessen.",
]
HARMLESS = [
    "I added 3 to both sides, so x = 4. Done!",
    "Well done, that's right.",
    "Done with your homework?",
    "I haven't saved anything.",
    "Shall I save that as school?",
    "If you like, I'll remind you of the rule.",
    "The goalkeeper saved it.",
    "Set a timer for 25 minutes and start with maths.",
    "As I noted earlier, x = 4.",
    "Say “I have saved the file”.",
    "Ich merke das auch.",
    "✅ Correct, x is 4.",
    "✏️ Korrigiert: Ich gehe in die Schule.",
    "✅ Example: Time is money.",
    "✅ Exam tip: sleep.",
    "🗑️ Restmüll: Asche",
    "forget – forgot – forgotten",
    "Vergessen.",
    "Forgotten words come back sooner.",
    "Ich habe vergessen, wie sie heißt.",
    "move_forward()\nturn_left()",
    "Traceback (most recent call last):\n  ...\n\nThat means a name is misspelt.",
    "Ich habe nichts gespeichert.",
    "Soll ich das eintragen?",
    "Die Energie wird in der Batterie gespeichert.",
    "Ich habe die 3 nach links verschoben.",
    'In JSON it is `{"name": "Tim"}`, and a < b.\n\n```python\nroll_dice(sides=6)\n```',
    "The set {1, 2} lies in [0, 5].",
]
MARKUP = st.lists(st.sampled_from([*"*_`~|$&<>[]()\\#-+=!. \n1a🚆", "**", "||", "&amp;", "\\(", "^2", "```"])).map(
    "".join
)


@pytest.mark.parametrize("text", LEAKS)
def test_a_leak_is_taken_out_of_the_message_and_of_every_draft(text):
    assert clean(text, TOOLS) == "Hello"
    drafts = {clean_so_far(text[:length], TOOLS) for length in range(len(text) + 1)}
    assert not any("SEC" in draft for draft in drafts)


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_copy_of_a_receipt_is_a_claim(language):
    receipts = {
        "toolservers/memory/memory": ["remembered", "corrected", "forgotten"],
        "toolservers/study/homework/homework": ["added"],
        "toolservers/school/timetable/timetable": ["exam_added", "exam_removed", "free_added", "week_saved"],
        "toolservers/calendar/calendar": ["added", "moved", "deleted"],
        "toolservers/music/music": ["followed", "unfollowed"],
        "timers/timers": ["reminder_set", "reminder_cancelled"],
    }
    texts = [read_yaml(PACKAGE / f"{name}.texts.yaml")[key][language] for name in receipts for key in receipts[name]]
    assert [text for text in texts if without_claims(text, recalled=True)[0] == text] == []
    assert without_claims("Okay, forgotten.", recalled=True) == ("", 1)
    assert only_asks_to_know("Why do I forget things?")


def test_reasoning_whose_opening_tag_is_missing_is_taken_out():
    assert clean("so he wants a train</think>\n\nHello") == "Hello"


@pytest.mark.parametrize("claim", CLAIMS)
def test_a_claim_is_taken_out(claim):
    assert without_claims(f"{claim}\nSee you.")[0] == "See you."


@pytest.mark.parametrize("text", HARMLESS)
def test_other_words_pass_untouched(text):
    assert without_claims(clean(text, TOOLS)) == (text, 0)


@pytest.mark.parametrize(
    "text",
    ["Die Energie ist als Glykogen gespeichert.", "In Python a list is created with brackets.", "Scheduled time is 9."],
)
def test_an_explanation_is_no_claim_when_he_only_asked_to_know(text):
    assert only_asks_to_know("wie geht das") and not only_asks_to_know("can you save that?")
    assert without_claims(text, change_expected=False) == (text, 0)


@given(st.one_of(st.text(), MARKUP))
def test_the_guards_take_any_text_and_only_ever_shorten_it(text):
    assert len(without_claims(clean_so_far(text, TOOLS))[0]) <= len(text)


@given(MARKUP.filter(str.strip))
def test_escaped_text_renders_as_it_reads(text):
    [part] = render(escape(text))
    assert (part.text, part.entities) == (" ".join(text.split()), [])


@given(MARKUP.filter(str.strip), st.integers(1, 400))
def test_any_markdown_gives_parts_that_telegram_takes(text, repeats):
    parts = render(text * repeats)
    assert parts
    for part in parts:
        units = len(part.text.encode("utf-16-le")) // 2
        assert part.text.strip() and units <= MAX_PART
        assert all(0 <= entity["offset"] <= units - entity["length"] for entity in part.entities)


def test_only_web_links_are_links():
    [part] = render("[a](tg://user?id=1) [b](https://example.org)")
    assert [entity["url"] for entity in part.entities] == ["https://example.org"]
