"""An OpenAI-compatible server that follows a script."""

import itertools
import json
import re
from dataclasses import dataclass, field

from tests.support.standins.server import Gate, HangUp, StandIn

CUT = object()  # in a reply: the connection breaks here
TOO_LONG = object()  # in a reply: it ends because of the cap on tokens


@dataclass
class Call:
    name: str
    arguments: dict | str = field(default_factory=dict)  # a string is sent as it is

    def then(self, what):
        """The same call, saying what is to follow it: stop, continue or hide."""
        return Call(self.name, self.arguments | {"then": what})


@dataclass
class Asked:
    body: dict
    at: float

    @property
    def tools(self):
        return [tool.get("function", tool)["name"] for tool in self.body.get("tools", [])]

    def said(self, role):
        return [message.get("content") for message in self.body["messages"] if message["role"] == role]

    def __contains__(self, words):
        return words in json.dumps(self.body, ensure_ascii=False)


def event(data):
    return f"data: {json.dumps(data)}\n\n".encode()


def chunk(delta, finish=None, **more):
    choices = [{"index": 0, "delta": delta, "finish_reason": finish}]
    return event({"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": choices, **more})


class Model(StandIn):
    """A reply is text, a `Call`, a `Gate`, a list of those, or a whole answer as (status, body)."""

    def __init__(self):
        self.script, self.asked = [], []
        self.otherwise = lambda asked: "All right."
        self.transcript = (200, {"text": "hello"})
        self._ids = itertools.count()
        super().__init__()

    def will(self, *replies):
        self.script += replies

    def answer(self, request):
        if request.path.endswith("/audio/transcriptions"):
            return self.transcript
        self.asked.append(asked := Asked(json.loads(request.body), request.at))
        if fault := _orphaned_call(asked.body.get("messages", [])):
            return 400, {"error": {"message": fault}}
        reply = self.script.pop(0) if self.script else self.otherwise(asked)
        if isinstance(reply, tuple):
            return reply
        return 200, self._stream(reply if isinstance(reply, list) else [reply], len(request.body) // 4)

    def _stream(self, pieces, prompt_tokens):
        calls = itertools.count()
        for piece in pieces:
            if piece is CUT:
                raise HangUp
            if isinstance(piece, Gate):
                piece.hold()
            elif isinstance(piece, str):
                yield from (chunk({"content": word}) for word in re.findall(r"\s*\S+|\s+", piece))
            elif isinstance(piece, Call):
                index = next(calls)
                arguments = piece.arguments if isinstance(piece.arguments, str) else json.dumps(piece.arguments)
                head = {"id": f"call{next(self._ids)}", "type": "function", "function": {"name": piece.name}}
                for part in (
                    head,
                    {"function": {"arguments": arguments[:5]}},
                    {"function": {"arguments": arguments[5:]}},
                ):
                    yield chunk({"tool_calls": [part | {"index": index}]})
        yield chunk({}, "length" if TOO_LONG in pieces else "tool_calls" if next(calls) else "stop")
        usage = {"prompt_tokens": prompt_tokens, "completion_tokens": 7, "total_tokens": prompt_tokens + 7}
        yield event(
            {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [], "usage": usage}
        )
        yield b"data: [DONE]\n\n"


def _orphaned_call(messages):
    """Real servers refuse a call without its result, and the other way round."""
    calls = [call["id"] for message in messages for call in message.get("tool_calls") or []]
    results = [message["tool_call_id"] for message in messages if message["role"] == "tool"]
    return calls != results and "tool calls and results do not match"
