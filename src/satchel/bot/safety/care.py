"""The answers that code gives whether or not a model is there: the crisis card, and that Satchel is an AI."""

from pathlib import Path

from satchel.bot.channel import Incoming, is_group
from satchel.bot.door import TRUSTED_ADULT, owner
from satchel.bot.outbox import Outbox
from satchel.bot.safety.signals import asks_what_i_am, is_crisis
from satchel.common.cards import Button, Card
from satchel.common.files import read_yaml
from satchel.common.markdown import Markdown, lines, paragraphs
from satchel.common.runtime import Runtime

HELPLINES = Path(__file__).with_name("helplines.yaml")


def crisis_card(runtime: Runtime, chat: int | None) -> Card:
    say, settings = runtime.texts(__file__), runtime.settings
    country = read_yaml(HELPLINES).get((settings.place.region or "").partition("-")[0])
    if country:
        listed = lines(say("talk_to"), *(Markdown(f"• {line}") for line in country[settings.language]))
        help_at_hand = paragraphs(listed, say("emergency", number=country["emergency"]))
    else:
        help_at_hand = say("no_region")
    if chat and is_group(chat):  # it may be the character who speaks
        return Card(text=paragraphs(say("at_the_table"), help_at_hand), urgent=True, at_once=True)
    buttons = []
    if chat == owner(runtime) and (adult := runtime.db.get(TRUSTED_ADULT)):
        buttons = [
            [Button(label=say.plain("message_adult", name=adult[1]), tool="tell-adult", arguments={"chat": adult[0]})]
        ]
    return Card(text=paragraphs(say("opening"), help_at_hand, say("closing")), buttons=buttons, urgent=True)


class Care:
    def __init__(self, runtime: Runtime, outbox: Outbox) -> None:
        self._runtime, self._outbox = runtime, outbox

    def listen(self, message: Incoming) -> bool:
        """Answer at once where code must, and return whether he may be in a crisis. The chat goes on either way."""
        if asks_what_i_am(message.text):
            card = Card(text=self._runtime.texts(__file__)("i_am_an_ai"))
            self._outbox.queue(f"{message.key}:ai", message.chat, card)
        return self.notice(message.key, message.chat, message.text)

    def notice(self, key: str, chat: int, words: str) -> bool:
        """Answer a crisis in words that he has typed, said or written by hand, once for each key."""
        if not is_crisis(words) or self._outbox.state(f"{key}:crisis"):
            return False
        self._outbox.queue(f"{key}:crisis", chat, crisis_card(self._runtime, chat))
        self._runtime.crises.note(self._runtime.clock.timestamp(), group=chat if is_group(chat) else None)
        if not is_group(chat):  # nothing that he writes next may be marked as an answer
            self._runtime.questions.close_all()
        return True
