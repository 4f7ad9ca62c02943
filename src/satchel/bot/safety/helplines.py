"""The crisis card, and what changes when it goes out."""

from pathlib import Path

from satchel.bot.channels.channel import is_group
from satchel.bot.chat.access import TRUSTED_ADULT, owner
from satchel.common.language.distress import About
from satchel.common.runtime import Runtime
from satchel.common.storage.files import read_yaml
from satchel.common.text.markdown import Markdown, lines, paragraphs
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.game.campaigns import Campaigns, Night

SHOW_BUTTON, TELL_ADULT_BUTTON, ONLY_A_GAME_BUTTON = "helplines", "tell-adult", "only-a-game"


class Helplines:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._say, self._campaigns = runtime, runtime.texts(__file__), Campaigns(runtime)
        region = (runtime.settings.place.region or "").partition("-")[0]
        self._country = read_yaml(Path(__file__).with_suffix(".yaml")).get(region)

    def for_crisis(
        self, chat: int | None, user: int | None, written_at: float, about: About, *, outside_the_game: bool = False
    ) -> Card:
        """The card for words that were written at that time. The hours that follow are different."""
        if chat and is_group(chat):
            night = None if outside_the_game else self._campaigns.tonight_in(chat)
            return self._in_group(chat, user, written_at, about, night)
        self.go_quiet(written_at)
        if about == "medical":
            return self._card(chat, self._say("medical", number=self._emergency), self._say("medical_next"))
        opening = self._say("opening_friend" if about == "friend" else "opening")
        return self._card(chat, opening, self._numbers(), self._say("closing"))

    def asked_for(self, chat: int, closing: Markdown) -> Card:
        return self._card(chat, self._numbers(), closing)

    def offer(self, chat: int, written_at: float, about: About) -> Card:
        """One line, since it rests on a guess."""
        if about == "medical":
            return Card(text=self._say("offer_medical", number=self._emergency), urgent=True)
        if is_group(chat):  # nobody should have to press such a button in front of friends
            return Card(text=self._say("offer_in_group"))
        show = Button(label=self._say.plain("show_helplines"), tool=SHOW_BUTTON, arguments={"written_at": written_at})
        return Card(text=self._say("offer"), buttons=[[show]])

    def withdraw(self, user: int, written_at: float, campaign: int) -> Card:
        self._runtime.crises.withdraw(written_at, campaign=campaign)
        if user == owner(self._runtime):
            self._runtime.crises.withdraw(written_at)
        return Card(text=self._say("play_on"))

    def _in_group(self, chat: int, user: int | None, written_at: float, about: About, night: Night | None) -> Card:
        if user == owner(self._runtime):
            self.go_quiet(written_at)
        if about == "medical":
            card = self._card(chat, self._say("medical", number=self._emergency))
        elif night:  # it may be the character who speaks
            card = self._card(chat, self._say("at_the_table"), self._numbers())
        else:
            card = self._card(chat, self._say("opening_friend" if about == "friend" else "opening"), self._numbers())
        if night:
            self._runtime.crises.note(written_at, campaign=night.campaign)
            label, arguments = self._say.plain("only_a_game"), {"written_at": written_at, "campaign": night.campaign}
            card.text = paragraphs(Markdown(card.text), self._say("not_in_the_book"))
            card.buttons = [[Button(label=label, tool=ONLY_A_GAME_BUTTON, arguments=arguments, only_for=user)]]
        return card

    def go_quiet(self, written_at: float) -> None:
        self._runtime.crises.note(written_at)
        self._runtime.questions.close_all()  # nothing that he writes next may be marked as an answer

    def _card(self, chat: int | None, *parts: Markdown) -> Card:
        buttons = []
        if chat == owner(self._runtime) and (adult := self._runtime.db.get(TRUSTED_ADULT)):
            label = self._say.plain("message_adult", name=adult[1])
            buttons = [[Button(label=label, tool=TELL_ADULT_BUTTON, arguments={"chat": adult[0]})]]
        return Card(text=paragraphs(*parts), buttons=buttons, urgent=True, at_once=True)

    def _numbers(self) -> Markdown:
        if not self._country:
            return self._say("no_region")
        listed = (Markdown(f"• {line}") for line in self._country[self._runtime.settings.language])
        return paragraphs(lines(self._say("talk_to"), *listed), self._say("emergency", number=self._emergency))

    @property
    def _emergency(self) -> str:
        return str(self._country["emergency"]) if self._country else self._say.plain("emergency_anywhere")
