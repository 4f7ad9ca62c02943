"""/help: the commands by topic, short enough for a phone, and the way on from a command that is not there."""

from collections.abc import Awaitable, Callable, Collection
from difflib import get_close_matches
from typing import get_args

from satchel.bot.channels.channel import Incoming
from satchel.common.feature import Topic, features, modules_named
from satchel.common.language.words import fold
from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs
from satchel.common.text.texts import Texts
from satchel.common.tools.cards import Button, Card, in_rows

Menu = dict[str, str]  # what each command does, by its name

TOPIC_BUTTON = "help-topic"
LAST_TOPIC = "satchel"  # also takes every command that no topic names
UNLISTED = ("start", "help")
LIKENESS = 0.75  # one slip in a name of four letters


class Help:
    def __init__(self, say: Texts, menu: Callable[[], Awaitable[Menu]], *, has_model: bool) -> None:
        self._say, self._menu, self._has_model = say, menu, has_model

    async def overview(self, message: Incoming) -> Card:
        topics = _by_topic(await self._menu())
        listed = (
            lines(bold(self._title(topic)), join("  ", (f"/{name}" for name in names)))
            for topic, names in topics.items()
        )
        opening = self._say("help" if self._has_model else "help_without_model")
        buttons = [self._button(self._title(topic), topic) for topic in topics]
        closing = self._say("help_more"), self._say("help_sos")
        return Card(text=paragraphs(opening, *listed, *closing), buttons=in_rows(buttons, 2))

    async def topic(self, message: Incoming, topic: str) -> Card:
        """What a topic's commands do. For no topic, or one that has gone since, the overview."""
        if not (commands := _by_topic(await self._menu()).get(topic)):
            return await self.overview(message)
        listed = lines(*(f"/{name} – {about}" for name, about in commands.items()))
        back = self._button(self._say.plain("help_back"), "")
        return Card(text=paragraphs(bold(self._title(topic)), listed), buttons=[[back]])

    async def missing(self, typed: str, in_groups: Collection[str]) -> Markdown:
        """Why the private chat has no such command, or which one he may mean."""
        menu = await self._menu()
        declared = [name for names in _topics().values() for name in names]
        names = {name: name for name in (*menu, *in_groups, *declared)} | german_commands()
        close = get_close_matches(fold(typed), names, n=1, cutoff=LIKENESS)
        meant = names[close[0]] if close else None
        if meant in menu:
            return self._say("did_you_mean", command=meant)
        if meant in in_groups:
            return self._say("only_at_the_table", command=meant)
        if meant in declared:
            owner = next(each for each in features() if any(meant in names for names in each.commands.values()))
            has_choices = f"{owner.package}.choices" in modules_named("choices")
            return lines(
                self._say("command_needs_setup", command=meant), self._say("see_settings") if has_choices else ""
            )
        return self._say("unknown_command")

    def _title(self, topic: str) -> str:
        return self._say.plain(f"topic_{topic}")

    def _button(self, label: str, topic: str) -> Button:
        return Button(label=label, tool=TOPIC_BUTTON, arguments={"topic": topic}, in_place=True, reusable=True)


def german_commands() -> dict[str, str]:
    return {german: name for feature in features() for german, name in feature.german_names.items()}


def _topics() -> dict[str, list[str]]:
    return {topic: [name for each in features() for name in each.commands.get(topic, ())] for topic in get_args(Topic)}


def _by_topic(menu: Menu) -> dict[str, Menu]:
    rest = {name: about for name, about in menu.items() if name not in UNLISTED}
    topics = {topic: {name: rest.pop(name) for name in names if name in rest} for topic, names in _topics().items()}
    topics[LAST_TOPIC] |= rest
    return {topic: commands for topic, commands in topics.items() if commands}
