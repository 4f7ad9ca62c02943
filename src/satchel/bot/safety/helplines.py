"""The crisis card, and what changes when it goes out."""

from pathlib import Path
from typing import NamedTuple

from satchel.bot.chat.access import TRUSTED_ADULT, can_reach_adults, is_owner
from satchel.common.feature import provided
from satchel.common.language.distress import About
from satchel.common.runtime import Runtime
from satchel.common.storage.files import read_yaml
from satchel.common.text.markdown import Markdown, lines, paragraphs
from satchel.common.tools.cards import Button, Card

SHOW_BUTTON, TELL_ADULT_BUTTON = "helplines", "tell-adult"


class InCharacter(NamedTuple):
    """What a feature's turns.py adds to a group's crisis card, if the words may have been part of a story."""

    opening: Markdown
    closing: Markdown
    button: Button  # to say that they were


class Helplines:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._say = runtime, runtime.texts(__file__)
        region = (runtime.settings.place.region or "").partition("-")[0]
        self._country = read_yaml(Path(__file__).with_suffix(".yaml")).get(region)

    def for_crisis(
        self, chat: int | None, user: int | None, written_at: float, about: About, *, in_other_topic: bool = False
    ) -> Card:
        """The card for words that were written at that time. The hours that follow are different."""
        if chat is not None and self._runtime.chats.is_group(chat):
            readers = [] if in_other_topic else provided("turns", "in_character")
            story = next(filter(None, (read(self._runtime, chat, user, written_at) for read in readers)), None)
            return self._in_group(chat, user, written_at, about, story)
        is_guest = self._runtime.chats.is_others(chat)
        if not is_guest:  # or the owner could tell from his own chat that something has happened
            self.go_quiet(written_at)
        if about == "medical":
            return self._card(chat, self._say("medical", number=self._emergency), self._say("medical_next"))
        opening = self._say("opening_friend" if about == "friend" else "opening")
        return self._card(chat, opening, self.numbers(), self._say("closing_for_guest" if is_guest else "closing"))

    def asked_for(self, chat: int, closing: Markdown) -> Card:
        return self._card(chat, self.numbers(), closing)

    def offer(self, chat: int, written_at: float, about: About) -> Card:
        """One line, since it rests on a guess."""
        if about == "medical":
            return Card(text=self._say("offer_medical", number=self._emergency), urgent=True)
        if self._runtime.chats.is_group(chat):  # nobody should have to press such a button in front of friends
            return Card(text=self._say("offer_in_group"))
        show = Button(label=self._say.plain("show_helplines"), tool=SHOW_BUTTON, arguments={"written_at": written_at})
        return Card(text=self._say("offer"), buttons=[[show]])

    def _in_group(
        self, chat: int, user: int | None, written_at: float, about: About, story: InCharacter | None
    ) -> Card:
        if is_owner(self._runtime, user):
            self.go_quiet(written_at)
        if about == "medical":
            card = self._card(chat, self._say("medical", number=self._emergency))
        else:
            opening = story.opening if story else self._say("opening_friend" if about == "friend" else "opening")
            card = self._card(chat, opening, self.numbers())
        if story:
            card.text, card.buttons = paragraphs(Markdown(card.text), story.closing), [[story.button]]
        return card

    def go_quiet(self, written_at: float) -> None:
        self._runtime.crises.note(written_at)
        self._runtime.questions.close_all()  # nothing that he writes next may be marked as an answer

    def _card(self, chat: int | None, *parts: Markdown) -> Card:
        buttons = []
        if can_reach_adults(self._runtime, chat) and (adult := self._runtime.db.get(TRUSTED_ADULT)):
            label = self._say.plain("message_adult", name=adult[1])
            buttons = [[Button(label=label, tool=TELL_ADULT_BUTTON, arguments={"chat": adult[0]})]]
        return Card(text=paragraphs(*parts), buttons=buttons, urgent=True)

    def numbers(self) -> Markdown:
        if not self._country:
            return self._say("no_region")
        listed = (Markdown(f"• {line}") for line in self._country[self._runtime.settings.language])
        return paragraphs(lines(self._say("talk_to"), *listed), self._say("emergency", number=self._emergency))

    @property
    def _emergency(self) -> str:
        return str(self._country["emergency"]) if self._country else self._say.plain("emergency_anywhere")
