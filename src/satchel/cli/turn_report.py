"""A turn told from its records: the inbox, the journal, the calls and the outbox."""

import json
import sqlite3
import textwrap
from collections.abc import Iterator

from satchel.bot.agent.message_context import describe
from satchel.bot.channels.channel import Incoming, Outgoing
from satchel.bot.chat import queries
from satchel.bot.chat.inbox import Inbox
from satchel.bot.chat.journal import Journal, Turn
from satchel.common.models.usage import Usage
from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import shorten

LATEST = 20
MAX_CHARS = 600
MARGIN = 9
NOT_SHOWN = "a friend's whisper, which is not shown"
FATES = {
    "queued": "waiting to be sent",
    "sending": "being sent",
    "posted": "waiting for a device to show it",
    "unconfirmed": "unconfirmed: it may or may not have arrived",
    "failed": "refused: it did not arrive",
    "expired": "expired before it could be sent",
}


class Turns:
    """Describes the latest turns for `satchel trace`."""

    def __init__(self, runtime: Runtime, *, full: bool) -> None:
        self._db, self._clock, self._redact, self._full = runtime.db, runtime.clock, runtime.settings.redact, full
        self._journal, self._inbox, self._chats = Journal(runtime.db), Inbox(runtime.db), runtime.chats
        self._usage, self._numbers = Usage(runtime), queries.latest_turns(runtime.db, LATEST)
        if not self._numbers:
            raise SetupError(f"{runtime.home}: no turn is on record. Commands, buttons and timers are not turns.")

    def latest(self) -> Iterator[str]:
        for turn in filter(None, map(self._journal.get, reversed(self._numbers))):
            said = self._redact(" ".join(map(_words, self._inbox.of_turn(turn.id))))
            beginning = NOT_SHOWN if self._is_a_guests(turn) else shorten(" ".join(said.split()), 50)
            yield f"{self._heading(turn)}: {beginning}"

    def story(self, number: int | None) -> Iterator[str]:
        if not (turn := self._journal.get(number or self._numbers[0])):
            raise SetupError(f"Turn {number} is not on record. The latest is {self._numbers[0]}.")
        messages = self._inbox.of_turn(turn.id)
        yield self._heading(turn)
        if self._is_a_guests(turn):
            yield self._entry("Message", NOT_SHOWN)
            return
        for message in messages:
            yield self._entry("Message", f"{message.name}: " * (not message.private) + _words(message))
        skills = [
            *sorted(turn.skills),
            *(f"{name} (guessed or carried)" for name in sorted(turn.carried - turn.skills)),
        ]
        yield self._entry("Skills", ", ".join(skills) or ("game-master" if self._chats.is_group(turn.chat) else "none"))
        if turn.recalled:
            yield self._entry("Memory", "memories were recalled into the prompt")
        yield from self._work(turn)
        yield from self._sent(turn, messages)

    def _is_a_guests(self, turn: Turn) -> bool:
        return self._chats.audience(turn.chat) == "guest"

    def _heading(self, turn: Turn) -> str:
        state = queries.state_of(self._db, turn.id)
        when = [f"{self._clock.at(message.at):%Y-%m-%d %H:%M:%S}" for message in self._inbox.of_turn(turn.id)[:1]]
        again = [f"started {turn.starts} times"] * (turn.starts > 1) + [f"retries: {turn.retries}"] * bool(turn.retries)
        audience = self._chats.audience(turn.chat) if self._chats.is_others(turn.chat) else "private"
        return ", ".join([f"Turn {turn.id}", *when, str(audience), state, *again])

    def _work(self, turn: Turn) -> Iterator[str]:
        """Each request, with the reply that it brought. The journal holds only the replies that the turn kept."""
        requests = self._usage.calls_of(turn.id)
        steps: dict[int, int] = {}  # by the request's id
        number = len(turn.steps) - 1
        for request in reversed(requests):  # those of a start that was given up come first
            reply = turn.steps[number].reply if number >= 0 else None
            if reply and request["outcome"] == "ok" and request["tokens_in"] == reply.tokens_in:
                steps[request["id"]], number = number, number - 1
        for unrecorded in range(number + 1):
            yield from self._step(turn, unrecorded)
        for request in requests:
            kept = request["id"] in steps
            yield self._entry("Model", _request(request, kept=kept))
            if kept:
                yield from self._step(turn, steps[request["id"]])

    def _step(self, turn: Turn, number: int) -> Iterator[str]:
        step = turn.steps[number]
        if step.reply.text.strip():
            yield self._entry("  wrote", step.reply.text.strip() + " [cut off]" * step.reply.cut)
        runs = queries.tools_run_in(self._db, turn.id, number)
        for place, call in enumerate(step.reply.calls):
            arguments = "(unreadable)" if call.arguments is None else json.dumps(call.arguments, ensure_ascii=False)
            then = step.then.get(place, "continue")
            yield self._entry("Tool", f"{call.name} {arguments}" + f", then {then}" * (then != "continue"))
            if not (result := step.results.get(place)):
                yield self._entry("  gave", "no result")
                continue
            # Two calls of one tool run side by side, and their times cannot be told apart.
            times = " and ".join(f"{run['seconds']:.2f} s" for run in runs if run["tool"] == call.name)
            facts = [result.status, times, "changed something" * result.wrote, "showed a card" * result.shown]
            yield self._entry("  gave", f"{', '.join(filter(None, facts))}\n{result.text}")

    def _sent(self, turn: Turn, messages: list[Incoming]) -> Iterator[str]:
        """With what code said to these messages of its own accord."""
        rows = queries.sent_under(self._db, [f"turn:{turn.id}", *(message.key for message in messages)])
        for _, stored, state, message_id in rows:
            message = Outgoing.model_validate_json(stored)
            buttons = " ".join(f"[{label}]" for row in message.buttons for label, _ in row)
            fate = FATES.get(state, f"{state} as message {message_id}")
            lines = [fate, f"[file: {message.file.name}]" if message.file else "", message.shown.text, buttons]
            yield self._entry("Sent", "\n".join(filter(None, lines)))
        if not rows:
            yield self._entry("Sent", "nothing")

    def _entry(self, label: str, text: str) -> str:
        text = self._redact(text)  # first, or half of a secret might be left
        shown = text if self._full else shorten(text, MAX_CHARS)
        return label.ljust(MARGIN) + textwrap.indent(shown, " " * MARGIN).lstrip()


def _words(message: Incoming) -> str:
    return getattr(message, "cue", "") or describe(message)


def _request(request: sqlite3.Row, *, kept: bool) -> str:
    tokens = f"{request['tokens_in']} tokens in, {request['tokens_out']} out"
    if request["outcome"] != "ok":
        tokens = f"no reply ({request['outcome']})"
    elif request["tokens_in"] is None:
        tokens = "tokens not reported"
    dropped = ", reply not kept" * (request["outcome"] == "ok" and not kept)
    return f"{request['model']}, {request['seconds']:.2f} s, {tokens}{dropped}"
