"""What he reads of a review."""

from collections import Counter
from collections.abc import Mapping, Sequence

from satchel.bot.agent.skills import Skill
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join, lines, paragraphs, quoted, struck
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.review.digest import SLOW_SECONDS, Digest
from satchel.toolservers.review.edits import Edit
from satchel.toolservers.review.spending import spending_text, title

CHOICES = {"proposed": ("approve", "reject"), "approved": ("undo",)}


class Cards:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._say = runtime, runtime.texts(__file__)

    def report(
        self, digest: Digest, skills: Mapping[str, Skill], edits: Sequence[Edit], outcome: str | None = None
    ) -> Card:
        note = self._say(f"outcome_{outcome}") if outcome and outcome != "proposed" else ""
        tokens = spending_text(self._runtime, digest.tokens)
        text = paragraphs(self._findings(digest, skills), tokens, note, *map(self._diff, edits))
        return Card(text=text, buttons=[self._buttons(edit) for edit in edits])

    def receipt(self, edit: Edit) -> Card:
        buttons = self._buttons(edit)
        return Card(text=self._say(f"is_{edit.state}", number=edit.id), buttons=[buttons] if buttons else [])

    def _findings(self, digest: Digest, skills: Mapping[str, Skill]) -> Markdown:
        skill_of = {tool: name for name, skill in reversed(list(skills.items())) for tool in skill.tools}
        found = {
            "turns": digest.turns,
            "marked_wrong": digest.marked_wrong,
            "failed_turns": digest.failed_turns,
            "slow_turns": digest.slow_turns,
            "failed_timers": self._counted(digest.failed_timers, {}),
            "failed_tools": self._counted(digest.failed_tools, skill_of),
            "miscalled_tools": self._counted(digest.miscalled_tools, skill_of),
            "unused_skills": digest.turns and join(", ", (title(self._say, name) for name in digest.unused_skills)),
        }
        said = (self._say(key, what=what, seconds=SLOW_SECONDS) for key, what in found.items() if what)
        return lines(self._say("heading"), *said)

    def _diff(self, edit: Edit) -> Markdown:
        target = self._say("skill", name=title(self._say, edit.skill)) if edit.skill else self._say("persona")
        old, new = edit.old and join(" ", ["➖", struck(edit.old)]), edit.new and f"➕ {edit.new}"
        return lines(self._say(f"edit_{edit.state}", number=edit.id, target=target), edit.why, quoted(old, new))

    def _buttons(self, edit: Edit) -> list[Button]:
        return [
            Button(label=self._say.plain(choice, number=edit.id), tool=f"review_{choice}", arguments={"edit": edit.id})
            for choice in CHOICES.get(edit.state, ())
        ]

    def _counted(self, counts: Mapping[str, int], skill_of: Mapping[str, str]) -> Markdown:
        titles = Counter(title(self._say, skill_of.get(name, name)) for name in Counter(counts).elements())
        return join(", ", (f"{name} ({count}×)" for name, count in titles.items()))
