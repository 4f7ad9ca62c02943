"""Holds what people sent and what Telegram saw in a soak against the database."""

import re
import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass

from benchmarks.soak_world import Seen, Sent
from satchel.bot.channels.channel import Outgoing

TAG = r"(ref\d+)"
REPLY, ROLLED, RINGING = rf"Re {TAG}\.", rf"🎲 #\d+.*?{TAG}", rf"Reminder “{TAG}”"
PROOFS = {  # what he must get to read, once
    "talk": [REPLY],
    "action": [REPLY],
    "check": [REPLY],
    "homework": [rf"Noted.*?{TAG}"],
    "reminder": [REPLY, rf"✅ Reminder.*?{TAG}"],
    "roll": [ROLLED],
    "ambush": [REPLY, ROLLED],
}
MUST_WRITE = ("homework", "reminder", "roll", "ambush")
WRITES = "SELECT text FROM homework UNION ALL SELECT reminder FROM reminders UNION ALL SELECT roll FROM dice_rolls"
NO_ANSWER = re.compile("that command|went wrong on my side|lost the thread", re.IGNORECASE)
MAX_GROWTH = 3  # MiB; SQLite's cache alone may take two


@dataclass(frozen=True)
class QueuedPart:
    key: str
    chat: int
    state: str
    message_id: int | None
    text: str


@dataclass
class Evidence:
    sent: list[Sent]
    seen: list[Seen]
    inbox: dict[int, tuple[str, int | None]]  # by update: its key and its turn
    outbox: list[QueuedPart]
    writes: list[str]
    log: str

    @classmethod
    def gather(cls, world):
        query = world.satchel.query
        inbox = query("SELECT key, turn FROM inbox WHERE state = 'done'")
        outbox = query("SELECT key, chat, state, message_id, message FROM outbox")
        return cls(
            sent=list(world.sent),
            seen=list(world.telegram.seen),
            inbox={int(key.rpartition(":")[2]): (key, turn) for key, turn in inbox},
            outbox=[QueuedPart(*row, Outgoing.model_validate_json(message).shown.text) for *row, message in outbox],
            writes=[text for (text,) in query(WRITES)],
            log=world.satchel.output,
        )


def audit(evidence):
    """Returns a line for each fault."""
    return [*_sends(evidence), *_answers(evidence), *_timers(evidence), *_crashes(evidence)]


def _crashes(evidence):
    log = re.sub(r"ERROR telegram.request.*Bad Gateway.*\nTraceback", "", evidence.log)  # the library's word on a 502
    yield from (f"broke: {line}" for line in log.splitlines() if "Traceback" in line or " ERROR " in line)
    yield from (f"broke: {queued}" for queued in evidence.outbox if NO_ANSWER.search(queued.text))


def _sends(evidence):
    """All that is recorded as delivered has arrived, and all that has arrived is recorded."""
    unclaimed = defaultdict(list)
    for queued in evidence.outbox:
        if queued.state in ("delivered", "unconfirmed"):
            unclaimed[queued.chat, queued.message_id].append(queued)
        elif queued.state != "expired":
            yield f"lost: {queued}"
    for seen in evidence.seen:
        delivered, unconfirmed = unclaimed[seen.chat, seen.message_id], unclaimed[seen.chat, None]
        if not (_claim(seen.text, delivered) or _claim(seen.text, unconfirmed)):
            yield f"sent twice, or without a record: {seen}"
    for queued_parts in unclaimed.values():
        yield from (f"lost: {queued}" for queued in queued_parts if queued.state == "delivered")


def _claim(text, queued_parts):
    """Takes out the rows that make up this text. A group gets several in one message."""
    if not text.startswith("📎") or not (found := [queued for queued in queued_parts if not queued.text][:1]):
        found = _spelling(text, queued_parts)
    for queued in found:
        queued_parts.remove(queued)
    return bool(found)


def _spelling(text, queued_parts):
    for place, queued in enumerate(queued_parts):
        if queued.text == text:
            return [queued]
        rest = text.removeprefix(queued.text)
        if rest != text and (others := _spelling(rest.lstrip("\n"), queued_parts[place + 1 :])):
            return [queued, *others]
    return []


def _answers(evidence):
    """Each message has its answer, or the word that its turn failed. No answer or write is there twice."""
    by_cause = defaultdict(list)
    for queued in evidence.outbox:
        by_cause[int(turn[1]) if (turn := re.match(r"turn:(\d+):", queued.key)) else queued.key].append(queued)
    pressed = {f"again:{sent.button}" for sent in evidence.sent}
    arrived = _tally(seen.text for seen in evidence.seen)
    doubtful = _tally(queued.text for queued in evidence.outbox if queued.state == "unconfirmed")
    asked_again = _tally(queued.text for queued in evidence.outbox if queued.key in pressed)
    written = Counter(tag for text in evidence.writes for tag in re.findall(TAG, text))

    for sent in evidence.sent:
        key, turn = evidence.inbox.get(sent.update, (None, None))
        answers = by_cause[key] + by_cause[turn] + by_cause[f"again:{sent.button}"]
        if not key or not (answers or sent.kind == "retry"):
            yield f"lost: {sent} has no answer"
        excused = sent.kind not in ("homework", "roll") and any(map(_is_apology, answers))
        for proof in PROOFS.get(sent.kind, []):
            if not (arrived[proof, sent.tag] or doubtful[proof, sent.tag] or excused):
                yield f"lost: {sent} has no answer like {proof}"
        if sent.kind in MUST_WRITE and not written[sent.tag] and not excused:
            yield f"lost: {sent} was not written"
    yield from (f"sent twice: {found}" for found, count in arrived.items() if count > 1 + asked_again[found])
    yield from (f"written twice: {tag}" for tag, count in written.items() if count > 1)


def _is_apology(queued):
    return ":sorry:" in queued.key or "the story has to wait" in queued.text


def _tally(texts):
    proofs = {RINGING, *(proof for proofs in PROOFS.values() for proof in proofs)}
    texts = (text.partition("Where you left off")[0] for text in texts)  # a night begins by quoting the last
    return Counter((proof, tag) for text in texts for proof in proofs for tag in re.findall(proof, text))


def _timers(evidence):
    keys = {queued.key for queued in evidence.outbox if queued.state in ("delivered", "unconfirmed")}
    runs = Counter(match[1] for key in keys if (match := re.fullmatch(r"timer:(\d+):\d+", key)))
    if not runs:
        yield "lost: no timer sent anything"
    yield from (f"sent twice: the timers' run {run}" for run, count in runs.items() if count > 1)


def growth(sizes):
    """From the first fifth of the samples to the last."""
    fifth = max(1, len(sizes) // 5)
    return statistics.median(sizes[-fifth:]) - statistics.median(sizes[:fifth])
