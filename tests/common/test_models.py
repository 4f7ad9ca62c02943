"""Each provider's way of streaming, through the real library."""

import json
import os

import pytest

from satchel.common.config.settings import ModelSettings, TranscriptionSettings
from satchel.common.models.chat import ChatModel
from satchel.common.models.messages import ModelError, Prompt, Returned, Said
from satchel.common.models.transcription import Transcriber
from satchel.common.text.leaks import clean, json_in
from tests.support.standins.model import chunk

QUESTION = Prompt("Be brief.", [Said("user", "hi")])


@pytest.fixture
def connect(runtime, model, monkeypatch):
    monkeypatch.setattr("satchel.common.models.chat.RETRY_SECONDS", 0)

    def connect(provider, *answers, name="some-model"):
        model.will(*((200, iter([answer])) if isinstance(answer, bytes) else answer for answer in answers))
        return ChatModel(runtime, ModelSettings(provider=provider, name=name, base_url=f"{model.url}/v1"))

    return connect


def calls_of(reply):
    return [(call.name, call.arguments) for call in reply.calls]


def after(reply):
    return Prompt("Be brief.", [*QUESTION.messages, reply, *(Returned(call, "42") for call in reply.calls)])


def delta(name=None, arguments=None, **more):
    return chunk({"tool_calls": [{"function": {"name": name, "arguments": arguments}, **more}]})


@pytest.mark.parametrize(
    "deltas",
    [
        [delta("a", "{}", index=0, id="1"), delta("b", '{"x":1}', index=0, id="2")],
        [delta("a", "{}", id=""), delta("b", '{"x"', id=""), delta(None, ":1}")],
        [delta("a", None, index=0, id="1"), delta("b", '{"x"', index=1, id="2"), delta("b", ":1}", index=1, id="2")],
        [delta("a", "{", index=0, id="1"), delta("b", '{"x":1}', index=1, id="2"), delta(None, "}", index=0)],
    ],
    ids=["always index 0", "no index and no id", "name repeated", "interleaved"],
)
async def test_calls_are_put_together_however_a_server_numbers_them(connect, deltas):
    reply = await connect("compatible", b"".join([*deltas, chunk({}, "stop")])).ask(QUESTION, "test")
    assert calls_of(reply) == [("a", {}), ("b", {"x": 1})]
    assert len({call.id for call in reply.calls} - {""}) == 2
    assert reply.tokens_in is None


async def test_a_stream_that_just_stops_is_no_answer(connect):
    with pytest.raises(ModelError, match="stopped before its end"):
        await connect("compatible", *[delta("save", "{}", index=0, id="1")] * 2).ask(QUESTION, "test")


async def test_a_reply_without_end_is_refused(connect):
    with pytest.raises(ModelError, match="longer than"):
        await connect("compatible", chunk({"content": "x" * 50_000}) * 5).ask(QUESTION, "test")


async def test_a_plain_server_gets_only_what_all_understand_and_no_key_from_elsewhere(connect, model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-another-service")
    await connect("compatible", "ok").ask(QUESTION, "test")
    assert model.asked[0].body.keys() == {"model", "messages", "max_tokens", "stream", "stream_options"}
    assert "meant-for" not in str(model.requests[0].headers)


@pytest.mark.slow
async def test_anthropic_calls_a_tool_and_gets_its_result(connect, model):
    def stream(block, change, reason):
        message = {"id": "m", "type": "message", "role": "assistant", "model": "m", "content": []}
        events = [
            {"type": "message_start", "message": message | {"usage": {"input_tokens": 20, "output_tokens": 1}}},
            {"type": "content_block_start", "index": 0, "content_block": block},
            {"type": "content_block_delta", "index": 0, "delta": change},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": {"output_tokens": 9}},
            {"type": "message_stop"},
        ]
        return [f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode() for event in events]

    use = {"type": "tool_use", "id": "t1", "name": "a", "input": {}}
    call = stream(use, {"type": "input_json_delta", "partial_json": '{"x": 1}'}, "tool_use")
    words = stream({"type": "text", "text": ""}, {"type": "text_delta", "text": "It is 42."}, "end_turn")
    chat = connect("anthropic", b"".join(call), b"".join(words), *[b"".join(call[:4])] * 2)
    reply = await chat.ask(QUESTION, "test")
    assert (calls_of(reply), reply.tokens_in, reply.tokens_out) == ([("a", {"x": 1})], 20, 9)
    assert (await chat.ask(after(reply), "test")).text == "It is 42."
    assert model.requests[0].path == "/v1/messages" and '"tool_use_id": "t1"' in model.asked[1]
    with pytest.raises(ModelError):
        await chat.ask(QUESTION, "test")  # this one stops before the message's end


@pytest.mark.parametrize(
    ("provider", "name", "expected"),
    [
        ("compatible", "openai-tool-call", [("get_capital", {"country": "UK"})]),
        ("compatible", "openai-parallel-calls", [("get_country", {}), ("get_product_name", {})]),
        ("compatible", "openrouter-repeated-name", [("llm_version", {})]),
        ("openrouter", "openrouter-repeated-name", [("llm_version", {})]),
        ("openai", "openai-responses-tool-call", [("multiply", {"a": 1231, "b": 2331})]),
    ],
)
async def test_recorded_calls(connect, recording, provider, name, expected):
    assert (
        calls_of(await connect(provider, recording(f"models/{name}.sse"), name="a/b").ask(QUESTION, "test")) == expected
    )


@pytest.mark.parametrize(
    ("provider", "name", "sent_back"),
    [
        ("compatible", "ollama-tool-call", '"tool_call_id"'),
        ("deepseek", "deepseek-tool-call", '"tool_call_id"'),
        ("openrouter", "openrouter-reasoning-tool-call", '"signature"'),
        ("openai", "openai-responses-tool-call", '"store": false'),
    ],
)
async def test_recorded_calls_go_back_with_what_the_provider_wants(
    connect, recording, model, provider, name, sent_back
):
    chat = connect(provider, *[recording(f"models/{name}.sse")] * 2, name="anthropic/some-model")
    reply = await chat.ask(QUESTION, "test")
    assert reply.calls and all(call.arguments for call in reply.calls) and reply.tokens_in
    await chat.ask(after(reply), "test")
    assert sent_back in model.asked[1]


async def test_deepseek_gets_its_reasoning_back_and_another_model_does_not(connect, model):
    thinking = chunk({"reasoning_content": "let me look"}) + delta("a", "{}", index=0, id="1") + chunk({}, "tool_calls")
    chat = connect("deepseek", thinking)
    reply = await chat.ask(QUESTION, "test")
    await chat.ask(after(reply), "test")
    await connect("compatible").ask(after(reply), "test")
    assert '"reasoning_content": "let me look"' in model.asked[1] and "let me look" not in model.asked[2]


@pytest.mark.parametrize(
    ("provider", "name", "opening"),
    [
        ("compatible", "openai-after-tool", "The capital of the UK is London."),
        ("compatible", "openai-moderation", "Paris"),
        ("compatible", "groq-think-tags", "To make Uruguayan"),
        ("compatible", "mistral-content-list", "144"),
        ("deepseek", "deepseek-reasoning", "Hello there!"),
        ("openrouter", "openrouter-reasoning-after-tool", "The current weather in Berlin"),
        ("openai", "openai-responses-after-tool", "1231"),
    ],
)
async def test_recorded_words_come_without_their_reasoning(connect, recording, provider, name, opening):
    reply = await connect(provider, recording(f"models/{name}.sse"), name="a/b").ask(QUESTION, "test")
    assert clean(reply.text).startswith(opening)


@pytest.mark.parametrize(
    ("name", "status", "fault"),
    [
        ("mistral-401.json", 401, "key"),
        ("openai-404-model.json", 404, "unknown_model"),
        ("openrouter-429.json", 429, "busy"),
        ("deepseek-400-context.json", 400, "refused"),
        ("openrouter-400-context.json", 400, "refused"),
        ("openrouter-error-in-stream.sse", 200, "refused"),
    ],
)
async def test_recorded_errors(connect, recording, name, status, fault):
    with pytest.raises(ModelError) as error:
        await connect("compatible", *[(status, recording(f"models/{name}"))] * 2).ask(QUESTION, "test")
    assert error.value.fault == fault


@pytest.mark.skipif("OLLAMA_MODEL" not in os.environ, reason="needs a running Ollama; see docs/development/README.md")
def test_a_real_model_calls_a_tool_in_a_real_turn(satchel, telegram, monkeypatch):
    monkeypatch.setattr("tests.support.standins.server.PATIENCE", 600)
    # A model small enough for any machine is lost in the whole prompt, so it gets one line and one tool.
    satchel.write("persona.md", "You help with trains.")
    skill = "name: transit\ndescription: Trains.\nallowed-tools: transit_connections\nmetadata:\n  triggers: train"
    satchel.write("skills/transit/SKILL.md", f"---\n{skill}\n---\nUse transit_connections.")
    satchel.configure(
        model__base_url=os.environ.get("OLLAMA_URL", "http://127.0.0.1:11434/v1"),
        model__name=os.environ["OLLAMA_MODEL"],
        model__timeout_seconds=280,
        limits__turn_seconds=580,
    )
    print(satchel.start().ask("When is my next train to Hauptbahnhof?"))
    print(satchel.query("SELECT outcome, tokens_in, tokens_out, seconds FROM model_calls"))
    assert telegram.count("Tram 14")
    assert ("model", "ok") in satchel.query("SELECT via, outcome FROM tool_calls")


@pytest.mark.parametrize(("status", "fault"), [(401, "key"), (404, "unknown_model"), (503, "busy")])
async def test_a_failed_transcription_names_its_cause(runtime, model, status, fault):
    runtime.settings.transcription = TranscriptionSettings(name="ears", base_url=f"{model.url}/v1")
    model.transcript = (status, {})
    with pytest.raises(ModelError) as error:
        await Transcriber(runtime).prove()
    assert error.value.fault == fault


@pytest.mark.parametrize(
    "reply", ['{"edits": []}', 'Here:\n```json\n{"edits": []}\n```', '<think>Is {"a": 1} right?</think>{"edits": []}']
)
def test_the_object_is_found_in_a_reply(reply):
    assert json.loads(json_in(reply)) == {"edits": []}
