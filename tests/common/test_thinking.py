"""A model that always thinks, directly and through OpenRouter."""

import json
from dataclasses import replace
from random import Random

import pytest

from satchel.common.config.settings import ModelSettings
from satchel.common.models.chat import ChatModel
from satchel.common.models.messages import ModelError, Prompt, Reply, Returned, Said, ToolSchema
from satchel.toolservers.game.manifest import PURPOSE as GAME
from tests.support.standins.claude import Claude, Thinks, cost_ratio
from tests.support.standins.model import TOO_LONG, Call, chunk
from tests.support.standins.server import Gate

pytestmark = pytest.mark.slow

NAMES = {"anthropic": "claude-sonnet-5-6", "openrouter": "anthropic/claude-sonnet-5.6"}
TOOL = ToolSchema("look", "Look something up.", {"type": "object", "properties": {}})
QUESTION = Prompt("Be brief.", [Said("user", "hi")], [TOOL])


@pytest.fixture
def claude(clock):
    with Claude(clock) as server:
        yield server


@pytest.fixture(params=NAMES)
def settings(request, claude):
    return ModelSettings(provider=request.param, name=NAMES[request.param], base_url=f"{claude.url}/v1")


@pytest.fixture
def plain(model):
    return ModelSettings(name="plain", base_url=f"{model.url}/v1")


def after(prompt, reply):
    stored = Reply.model_validate_json(reply.model_dump_json())  # as the journal does
    return replace(prompt, messages=[*prompt.messages, stored, *(Returned(call, "42") for call in reply.calls)])


CHANGES = {
    "system": lambda prompt: replace(prompt, system=f"{prompt.system} More."),
    "tools": lambda prompt: replace(prompt, tools=[*prompt.tools, replace(TOOL, name=f"t{len(prompt.tools)}")]),
    "message": lambda prompt: replace(
        prompt, messages=[Said("user", f"{prompt.messages[0].text}!"), *prompt.messages[1:]]
    ),
    "picture": lambda prompt: replace(prompt, messages=[Said("user", "hi", [b"jpeg"]), *prompt.messages[1:]]),
    "back": lambda prompt: replace(QUESTION, messages=[*QUESTION.messages, *prompt.messages[1:]]),
    "note": lambda prompt: replace(prompt, messages=[*prompt.messages, Reply(text="Done."), Said("user", "Call it.")]),
    "silence": lambda prompt: replace(prompt, messages=[*prompt.messages, Reply(), Said("user", "Call it.")]),
    "nothing": lambda prompt: prompt,
}


async def test_thinking_goes_back_only_while_all_before_it_is_unchanged(runtime, claude, settings):
    chat, prompt = ChatModel(runtime, settings), QUESTION
    claude.otherwise = lambda asked: Call("look")
    for change in ("nothing", "nothing", "system", "nothing", "note", "tools", "nothing", "message", "nothing"):
        prompt = CHANGES[change](prompt)
        prompt = after(prompt, await chat.ask(prompt, "turn"))
    assert claude.thoughts_returned == [0, 1, 0, 1, 2, 0, 1, 0, 1] and not claude.refusals


async def test_no_order_of_changes_and_takeovers_is_refused(runtime, claude, settings, model, plain):
    chance, chats = Random(1), [ChatModel(runtime, settings)] * 3 + [ChatModel(runtime, plain)]
    claude.otherwise = model.otherwise = lambda asked: ["Let me look.", Call("look"), Call("look", {"x": 1})]
    for _ in range(5):
        prompt, purpose = QUESTION, chance.choice(["turn", GAME])
        for _ in range(8):
            prompt = after(prompt, await chance.choice(chats).ask(prompt, purpose))
            prompt = chance.choice(list(CHANGES.values()))(prompt)
    assert any(claude.thoughts_returned) and not claude.refusals


async def test_a_journal_from_before_thinking_was_bound_still_resumes(runtime, claude, settings):
    claude.will(Call("look"))
    reply = await (chat := ChatModel(runtime, settings)).ask(QUESTION, "turn")
    old = Reply(**reply.model_dump(include={"text", "calls", "model", "original"}))
    assert (await chat.ask(CHANGES["system"](after(QUESTION, old)), "turn")).text == "All right."


async def test_deepseek_gets_its_reasoning_back_after_a_change_too(runtime, model):
    call = {"index": 0, "id": "1", "function": {"name": "look", "arguments": "{}"}}
    model.will((200, iter([chunk({"reasoning_content": "hm"}), chunk({"tool_calls": [call]}, "tool_calls")])))
    chat = ChatModel(runtime, ModelSettings(provider="deepseek", name="deepseek-flash", base_url=model.url))
    await chat.ask(CHANGES["system"](after(QUESTION, await chat.ask(QUESTION, "turn"))), "turn")
    assert '"reasoning_content": "hm"' in model.asked[1]


@pytest.mark.parametrize("after_a_tool", [False, True])
async def test_a_cap_spent_on_thinking_is_paid_once_and_named(runtime, claude, settings, after_a_tool):
    chat, prompt = ChatModel(runtime, settings.model_copy(update={"max_tokens": 500})), QUESTION
    if after_a_tool:
        claude.will(Call("look"))
        prompt = after(prompt, await chat.ask(prompt, "check"))
    claude.otherwise = lambda asked: [Thinks(9000), "Too late."]
    with pytest.raises(ModelError) as error:
        await chat.ask(prompt, "turn")
    calls = runtime.db.rows("SELECT outcome, tokens_out, charged - tokens_in FROM model_calls WHERE purpose = 'turn'")
    assert error.value.fault == "cap" and [tuple(call) for call in calls] == [("cap", 500, 500)]


async def test_a_reply_that_is_cut_in_a_call_is_charged_too(runtime, model, plain):
    model.will([Call("look"), TOO_LONG])
    with pytest.raises(ModelError):
        await (chat := ChatModel(runtime, plain)).ask(QUESTION, "turn")
    assert chat.usage.today() > 7


async def test_pings_count_as_life_but_not_for_ever(runtime, claude, settings, monkeypatch):
    chat = ChatModel(runtime, settings.model_copy(update={"timeout_seconds": 0.8}))
    claude.will([Thinks(seconds=1.2), "Here."], [Thinks(seconds=10), "Never."])
    assert (await chat.ask(QUESTION, "turn")).text == "Here."
    monkeypatch.setattr("satchel.common.models.stream.MAX_THINKING_SECONDS", 0)
    with pytest.raises(ModelError) as error:
        await chat.ask(QUESTION, "turn")
    assert error.value.fault == "silent"


async def test_silence_is_still_silence(runtime, claude, settings):
    claude.will(["Well", gate := Gate()])
    with pytest.raises(ModelError) as error:
        await ChatModel(runtime, settings.model_copy(update={"timeout_seconds": 0.3})).ask(QUESTION, "turn")
    gate.open()
    assert error.value.fault == "silent" and len(claude.asked) == 1


async def test_the_review_has_room_to_think_within_a_cap_that_was_set(runtime, claude, settings):
    claude.will([Thinks(6000), "{}"])
    assert (await ChatModel(runtime, settings).ask_once(QUESTION, "review", answer_tokens=1500)).text == "{}"
    capped = settings.model_copy(update={"max_tokens": 3000})
    await ChatModel(runtime, capped).ask_once(QUESTION, "review", answer_tokens=1500)
    assert claude.asked[1].body["max_tokens"] == 3000


async def test_a_plain_server_gets_that_room_once_it_has_been_seen_to_think(runtime, model, plain):
    model.will("{}", "<think>hm</think>Hello.")
    for _ in range(2):
        await ChatModel(runtime, plain).ask_once(QUESTION, "review", answer_tokens=1500)
        await ChatModel(runtime, plain).ask(QUESTION, "turn")
    assert [asked.body["max_tokens"] for asked in model.asked] == [1500, 4096, 13_500, 4096]


@pytest.mark.parametrize(
    ("provider", "name", "sent"),
    [
        ("anthropic", NAMES["anthropic"], '"output_config": {"effort": "low"}'),
        ("openrouter", NAMES["openrouter"], '"reasoning": {"effort": "low"'),
        ("openai", "gpt-6-luna", '"reasoning": {"effort": "low"'),
        ("deepseek", "deepseek-flash", '"reasoning_effort": "low"'),
        ("compatible", "qwen", '"reasoning_effort": "low"'),
    ],
)
async def test_the_effort_reaches_each_provider(runtime, model, provider, name, sent):
    model.will((401, {}))
    settings = ModelSettings(provider=provider, name=name, base_url=model.url, effort=" Low")
    with pytest.raises(ModelError):
        await ChatModel(runtime, settings).ask(QUESTION, "turn")
    assert sent in model.asked[0]


async def test_a_game_reads_its_rules_from_the_cache_and_a_chat_never_pays_for_one(runtime, claude, settings, clock):
    chat = ChatModel(runtime, settings)
    for purpose, pause in ((GAME, 60), ("turn", 600)):
        for number in range(5):
            await chat.ask(Prompt("A rule. " * 1000, [Said("user", f"Move {number}. " * 200)], [TOOL]), purpose)
            clock.skip(seconds=pause)
    assert cost_ratio(claude.bills[:5]) < 0.5 and cost_ratio(claude.bills[5:]) == 1


async def test_a_game_reads_its_history_from_the_cache_too(runtime, claude, settings):
    chat, history = ChatModel(runtime, settings), []
    claude.otherwise = lambda asked: Call("look")
    for number in range(4):
        prompt = Prompt("A rule. " * 600, [*history, Said("user", f"How things stand in scene {number}.")], [TOOL])
        await chat.ask(after(prompt, await chat.ask(prompt, GAME)), GAME)
        history += [Said("user", f"Move {number}."), Said("assistant", "It rains. " * 200)]
    read = [bill.read for bill in claude.bills[2::2]]
    assert read[0] < read[1] < read[2] - 500 and claude.thoughts_returned == [0, 1] * 4


async def test_calls_that_a_wrong_clock_dated_ahead_do_not_spend_todays_budget(runtime, plain, clock):
    clock.skip(days=40)
    await (chat := ChatModel(runtime, plain)).ask(QUESTION, "turn")
    assert chat.usage.today()
    clock.skip(days=-40)
    assert not chat.usage.today()


async def test_openai_writes_its_cache_only_where_it_is_told_to(runtime, model):
    chat = ChatModel(runtime, ModelSettings(provider="openai", name="gpt-6-luna", base_url=model.url))
    for purpose in ("turn", GAME):
        model.will((401, {}))
        with pytest.raises(ModelError):
            await chat.ask(QUESTION, purpose)
    assert all(asked.body["prompt_cache_options"]["mode"] == "explicit" for asked in model.asked)
    assert ["prompt_cache_breakpoint" in asked for asked in model.asked] == [False, True]


async def test_definitions_are_written_out_in_place(runtime, model, plain):
    foe = {"type": "object", "properties": {"hp": {"type": "integer"}}}
    nested = {"type": "array", "items": {"$ref": "#/$defs/Foe"}}
    tree = {"type": "object", "properties": {"child": {"$ref": "#/$defs/Foe"}}}
    schemas = [
        {"type": "object", "properties": {"foes": nested}, "$defs": {"Foe": foe}},
        {"type": "object", "properties": {"foes": nested}, "$defs": {"Foe": tree}},  # cannot be, and must not break
        {"type": "object", "properties": {"foes": nested}},  # nor must an outside server's mistake
    ]
    tools = [ToolSchema(f"t{number}", "", schema) for number, schema in enumerate(schemas)]
    await ChatModel(runtime, plain).ask(replace(QUESTION, tools=tools), "turn")
    sent = [tool["function"]["parameters"] for tool in model.asked[0].body["tools"]]
    assert sent[0]["properties"]["foes"]["items"]["properties"] == foe["properties"] and "$" not in json.dumps(sent[0])
    assert "Foe" in sent[1]["$defs"]
