"""The checks between the model's words and him, and the rendering after them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.common.text.leaks import clean, clean_so_far
from satchel.common.text.markdown import escape
from satchel.common.text.rendering import MAX_PART, render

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
HARMLESS = [
    "move_forward()\nturn_left()",
    "Traceback (most recent call last):\n  ...\n\nThat means a name is misspelt.",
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


def test_reasoning_whose_opening_tag_is_missing_is_taken_out():
    assert clean("so he wants a train</think>\n\nHello") == "Hello"


@pytest.mark.parametrize("text", HARMLESS)
def test_other_words_pass_untouched(text):
    assert clean(text, TOOLS) == text


@given(st.one_of(st.text(), MARKUP))
def test_the_guards_take_any_text_and_only_ever_shorten_it(text):
    assert len(clean_so_far(text, TOOLS)) <= len(text)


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
