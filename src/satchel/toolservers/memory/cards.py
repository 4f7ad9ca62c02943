"""What he sees of his memory."""

from collections.abc import Sequence
from typing import Any

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs, shorten, struck
from satchel.common.tools.cards import Attachment, Button, Card, in_rows
from satchel.toolservers.memory.memories import Kept
from satchel.toolservers.memory.types import Memory

PAGE = 6
MAX_BULLETS = 12
NAMED_DOMAINS = {"personal", "people", "school", "hobbies"}  # these have a title in his language


class Cards:
    def __init__(self, runtime: Runtime) -> None:
        self._say, self._clock = runtime.texts(__file__), runtime.clock

    def plain(self, text: str, **values: object) -> Card:
        return Card(text=self._say(text, **values))

    def kept(self, kept: Kept) -> Card:
        old = kept.replaced
        headline = "corrected" if old and old.mistaken else "remembered" if kept.new else "known"
        text = lines(
            self._say(headline, text=_quote(kept.memory)),
            old and self._say("was_wrong" if old.mistaken else "was_before", text=_quote(old)),
        )
        undo = self._button("undo", "undo", remove=kept.memory.id if kept.new else None, restore=old and old.id)
        return Card(text=text, buttons=[[undo]] if kept.new or old else [])

    def undone(self, restored: Memory | None) -> Card:
        return Card(text=lines(self._say("undone"), restored and self._say("holds_again", text=_quote(restored))))

    def overview(self, counts: dict[str, int]) -> Card:
        if not counts:
            return self.plain("nothing_yet")
        domains = [
            Button(
                label=f"{self._title(domain)} ({count})",
                tool="memory_page",
                arguments={"domain": domain},
                in_place=True,
            )
            for domain, count in counts.items()
        ]
        rows = in_rows(domains, 2)
        export = Button(label=self._say.plain("export"), tool="memory_export")
        return Card(text=self._say("overview"), buttons=[*rows, [export]])

    def page(self, domain: str, memories: Sequence[Memory], page: int, pages: int) -> Card:
        numbered = list(enumerate(memories, 1))
        title = join(" · ", [bold(self._title(domain)), pages > 1 and f"{page + 1}/{pages}"])
        entries = lines(*(join(" ", [bold(number), self._entry(memory, 200)]) for number, memory in numbered))
        picks = [
            Button(label=str(number), tool="memory_show", arguments={"id": memory.id, "page": page}, in_place=True)
            for number, memory in numbered
        ]
        turns = [self._button("newer", "page", domain=domain, page=page - 1)] if page else []
        turns += [self._button("older", "page", domain=domain, page=page + 1)] if page + 1 < pages else []
        rows = [picks, turns, [self._button("all_domains", "overview")]]
        return Card(text=paragraphs(title, entries, self._say("pick")), buttons=[row for row in rows if row])

    def one(self, memory: Memory, page: int) -> Card:
        day = memory.at and self._clock.at(memory.at.timestamp()).date()
        origin = join(" · ", [self._say(f"source_{memory.source}"), day and f"{self._clock.day(day)} {day.year}"])
        correct = Button(label=self._say.plain("correct"), tool="memory_ask_correction", arguments={"id": memory.id})
        forget = self._button("forget", "forget", id=memory.id)
        back = self._button("back", "page", domain=memory.domain, page=page)
        changes = [forget] if memory.replaced_by else [correct, forget]
        return Card(text=paragraphs(self._entry(memory, 3000), origin), buttons=[changes, [back]])

    def ask_correction(self, memory: Memory) -> Card:
        return Card(text=self._say("ask_correction", text=_quote(memory)))

    def ask_to_forget(self, memory: Memory, messages: Sequence[str]) -> Card:
        answers = [self._button("forget_yes", "erase", id=memory.id), self._button("forget_no", "show", id=memory.id)]
        question = self._say("ask_to_forget", text=_quote(memory))
        return Card(text=paragraphs(question, bullets(self._say("these_messages"), messages)), buttons=[answers])

    def forgotten(self, days: int, offer: Card | None) -> Card:
        text = paragraphs(self._say("forgotten", days=days), offer and Markdown(offer.text))
        return Card(text=text, buttons=offer.buttons if offer else [])

    def export(self, file: Attachment) -> Card:
        return Card(text=self._say("exported"), file=file)

    def _entry(self, memory: Memory, limit: int) -> Markdown:
        text = shorten(f"{memory.speaker}: {memory.text}" if memory.speaker else memory.text, limit)
        if memory.mistaken:
            return struck(text)
        return join(" ", [text, memory.replaced_by and self._say("past")])

    def _title(self, domain: str) -> str:
        return self._say.plain(f"domain_{domain}") if domain in NAMED_DOMAINS else domain.capitalize()

    def _button(self, label: str, tool: str, **arguments: Any) -> Button:
        """Its arguments never hold a memory's text, which would outlive the memory."""
        return Button(label=self._say.plain(label), tool=f"memory_{tool}", arguments=arguments, in_place=True)


def bullets(heading: str, texts: Sequence[str]) -> Markdown:
    """What a press would delete. Nothing if there are no texts."""
    entries = [join(" ", ["•", shorten(text, 120)]) for text in texts[:MAX_BULLETS]]
    return lines(texts and heading, *entries, texts[MAX_BULLETS:] and f"… +{len(texts) - MAX_BULLETS}")


def _quote(memory: Memory) -> str:
    return shorten(memory.text, 1000)
