"""A Claude that always thinks, at Anthropic's own address and through OpenRouter. Written from the published rules.

- A thinking block is signed with all that came before it. Sent back after any of that has changed, it gives a 400.
- Thinking cannot be switched off, counts toward `max_tokens`, and shows only as pings.
- The cache is written only at a breakpoint, in the order tools, system, messages, and lives for five minutes.
"""

import hashlib
import itertools
import json
import time
from dataclasses import dataclass

from tests.support.standins.model import Asked, Call, Model, chunk, event
from tests.support.standins.server import Gate

WRITE_PRICE, READ_PRICE = 1.25, 0.1
CACHE_SECONDS, MIN_CACHED_TOKENS, MAX_BREAKPOINTS, LOOK_BACK = 300, 1024, 4, 20
PING_SECONDS = 0.05


@dataclass
class Thinks:
    """In a reply: how much it thinks first, and for how long."""

    tokens: int = 50
    seconds: float = 0


@dataclass
class Block:
    content: list  # the same at both addresses, and without the breakpoint
    breakpoint: bool = False
    signature: str | None = None

    @property
    def tokens(self):
        return len(json.dumps(self.content, ensure_ascii=False).encode()) // 4


@dataclass
class Bill:
    plain: int
    written: int
    read: int

    @property
    def tokens(self):
        return self.plain + self.written + self.read


def cost_ratio(bills):
    """What the input cost, as a share of its price with no cache."""
    paid = sum(bill.plain + WRITE_PRICE * bill.written + READ_PRICE * bill.read for bill in bills)
    return paid / sum(bill.tokens for bill in bills)


class Claude(Model):
    """Scripted like `Model`. A reply may also hold `Thinks`."""

    def __init__(self, now=time.time):
        self.bills, self.refusals, self.thoughts_returned = [], [], []
        self._now, self._cache = now, {}
        super().__init__()

    def answer(self, request):
        self.asked.append(asked := Asked(body := json.loads(request.body), request.at))
        direct = request.path.endswith("/messages")
        blocks = list(_anthropic_blocks(body) if direct else _router_blocks(body))
        blocks[-1].breakpoint |= "cache_control" in body
        if fault := _fault(body, blocks):
            self.refusals.append(fault)
            return 400, {"type": "error", "error": {"type": "invalid_request_error", "code": 400, "message": fault}}
        reply = self.script.pop(0) if self.script else self.otherwise(asked)
        if isinstance(reply, tuple):
            return reply
        self.thoughts_returned.append(sum(bool(block.signature) for block in blocks))
        self.bills.append(bill := self._bill(blocks))
        pieces = reply if isinstance(reply, list) else [reply]
        thinks = next((piece for piece in pieces if isinstance(piece, Thinks)), Thinks())
        said, spent = _within(body["max_tokens"], thinks, [piece for piece in pieces if piece and piece is not thinks])
        stream = _anthropic_stream if direct else _router_stream
        return 200, stream(thinks, _digest(blocks), said, bill, spent, spent >= body["max_tokens"], self._ids)

    def _bill(self, blocks):
        now, sizes = self._now(), [0, *itertools.accumulate(block.tokens for block in blocks)]
        ends = [end for end, block in enumerate(blocks, 1) if block.breakpoint and sizes[end] >= MIN_CACHED_TOKENS]
        tried = {start for end in ends for start in range(max(1, end - LOOK_BACK), end + 1)}
        hit = max((end for end in tried if self._cache.get(_digest(blocks[:end]), 0) > now), default=0)
        self._cache |= {_digest(blocks[:end]): now + CACHE_SECONDS for end in [*ends, hit] if end}
        cached = sizes[max(ends, default=0)]
        return Bill(plain=sizes[-1] - cached, written=cached - sizes[hit], read=sizes[hit])


def _digest(blocks):
    return hashlib.sha256(json.dumps([block.content for block in blocks], sort_keys=True).encode()).hexdigest()


def _fault(body, blocks):
    if body.get("thinking", {}).get("type", "adaptive") != "adaptive":
        return "thinking.type: this model takes only adaptive"
    if body.get("reasoning", {}).get("effort") == "none" or body.get("reasoning", {}).get("enabled") is False:
        return "Reasoning is mandatory for this model"
    if sum(block.breakpoint for block in blocks) > MAX_BREAKPOINTS:
        return "too many blocks with cache_control"
    calls, results = ([each.content[1] for each in blocks if each.content[0] == kind] for kind in ("call", "result"))
    if calls != results:
        return "tool calls and results do not match"
    if any(not message.get("content") and not message.get("tool_calls") for message in body["messages"]):
        return "all messages must have non-empty content"
    if blocks[-1].content[0] not in ("user", "result"):
        return "the conversation must end with a user message"
    for place, block in enumerate(blocks):
        if block.signature is not None and block.signature != _digest(blocks[:place]):
            return "Invalid `signature` in `thinking` block. The block is bound to a different conversation."
    return None


def _parts(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) and content else content or []


def _plain(role, part):
    return Block([role, part.get("text") or part.get("source") or part.get("image_url")], "cache_control" in part)


def _anthropic_blocks(body):
    for tool in body.get("tools", []):
        yield Block(["tool", tool["name"], tool["description"], tool["input_schema"]], "cache_control" in tool)
    yield from (_plain("system", part) for part in _parts(body.get("system")))
    for message in body["messages"]:
        for part in _parts(message["content"]):
            if part["type"] == "thinking":
                yield Block(["thinking", part["signature"]], signature=part["signature"])
            elif part["type"] == "tool_use":
                yield Block(["call", part["id"], part["name"], part["input"]], "cache_control" in part)
            elif part["type"] == "tool_result":
                words = [each.get("text") for each in _parts(part["content"])]
                yield Block(["result", part["tool_use_id"], words], "cache_control" in part)
            else:
                yield _plain(message["role"], part)


def _router_blocks(body):
    for tool in body.get("tools", []):
        about = tool["function"]
        yield Block(["tool", about["name"], about["description"], about["parameters"]], "cache_control" in tool)
    for message in body["messages"]:
        parts = _parts(message.get("content"))
        for detail in message.get("reasoning_details", []):
            yield Block(["thinking", detail.get("signature")], signature=detail.get("signature") or "")
        if message["role"] == "tool":
            words = [part["text"] for part in parts]
            yield Block(["result", message["tool_call_id"], words], any("cache_control" in part for part in parts))
        else:
            yield from (_plain(message["role"], part) for part in parts)
        for call in message.get("tool_calls") or []:
            yield Block(["call", call["id"], call["function"]["name"], json.loads(call["function"]["arguments"])])


def _within(cap, thinks, pieces):
    """What of the reply fits after the thinking, and the tokens of both."""
    said, spent = [], min(cap, thinks.tokens)
    for piece in pieces:
        if spent < cap:
            said.append(piece[: 4 * (cap - spent)] if isinstance(piece, str) else piece)
            spent = min(cap, spent + (len(piece) // 4 if isinstance(piece, str) else 20))
    return said, spent


def _pings(thinks, ping):
    for _ in range(round(thinks.seconds / PING_SECONDS)):
        time.sleep(PING_SECONDS)
        yield ping


def _named(kind, **data):
    return f"event: {kind}\n".encode() + event({"type": kind, **data})


def _anthropic_stream(thinks, signature, said, bill, spent, cut, ids):
    usage = {
        "input_tokens": bill.plain,
        "cache_creation_input_tokens": bill.written,
        "cache_read_input_tokens": bill.read,
        "output_tokens": 1,
    }
    message = {"id": "m", "type": "message", "role": "assistant", "model": "claude", "content": [], "usage": usage}
    yield _named("message_start", message=message)
    yield _named("content_block_start", index=0, content_block={"type": "thinking", "thinking": "", "signature": ""})
    yield from _pings(thinks, _named("ping"))
    yield _named("content_block_delta", index=0, delta={"type": "signature_delta", "signature": signature})
    yield _named("content_block_stop", index=0)
    for index, piece in enumerate(said, 1):
        if isinstance(piece, Gate):
            piece.hold()
            continue
        if isinstance(piece, Call):
            block = {"type": "tool_use", "id": f"toolu_{next(ids)}", "name": piece.name, "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(piece.arguments)}
        else:
            block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": piece}
        yield _named("content_block_start", index=index, content_block=block)
        yield _named("content_block_delta", index=index, delta=delta)
        yield _named("content_block_stop", index=index)
    reason = "max_tokens" if cut else "tool_use" if any(isinstance(piece, Call) for piece in said) else "end_turn"
    yield _named("message_delta", delta={"stop_reason": reason}, usage={"output_tokens": spent})
    yield _named("message_stop")


def _router_stream(thinks, signature, said, bill, spent, cut, ids):
    yield from _pings(thinks, b": OPENROUTER PROCESSING\n\n")
    detail = {"type": "reasoning.text", "text": "", "signature": signature, "format": "anthropic-claude-v1", "index": 0}
    yield chunk({"role": "assistant", "reasoning_details": [detail]})
    calls = itertools.count()
    for piece in said:
        if isinstance(piece, Gate):
            piece.hold()
        elif isinstance(piece, Call):
            function = {"name": piece.name, "arguments": json.dumps(piece.arguments)}
            call = {"index": next(calls), "id": f"toolu_{next(ids)}", "type": "function", "function": function}
            yield chunk({"tool_calls": [call]})
        else:
            yield chunk({"content": piece})
    usage = {
        "prompt_tokens": bill.tokens,
        "completion_tokens": spent,
        "total_tokens": bill.tokens + spent,
        "prompt_tokens_details": {"cached_tokens": bill.read, "cache_write_tokens": bill.written},
    }
    yield chunk({}, "length" if cut else "tool_calls" if next(calls) else "stop", usage=usage)
    yield b"data: [DONE]\n\n"
