"""The commands and buttons that concern the chat itself. They need no tool server, so they work when none does."""

import asyncio
from collections.abc import Iterator
from itertools import chain
from urllib.parse import urlsplit

from satchel.bot.agent.photos import forget_photos
from satchel.bot.channels.channel import Incoming
from satchel.bot.channels.web import uploads
from satchel.bot.channels.web.push.subscriptions import Subscriptions
from satchel.bot.chat.access import APP, TELEGRAM, TRUSTED_ADULT, can_reach_adults, invitation
from satchel.bot.conversation.conversations import Conversations
from satchel.bot.conversation.downloads import Downloads
from satchel.bot.conversation.help import TOPIC_BUTTON, Help
from satchel.bot.conversation.instant import ASK_MODEL_BUTTON
from satchel.bot.conversation.notices import Notices
from satchel.bot.conversation.policy import Handler, Policies
from satchel.bot.core import Core
from satchel.bot.safety.helplines import SHOW_BUTTON, TELL_ADULT_BUTTON
from satchel.common.feature import features
from satchel.common.runtime import LAST_HEALTH_CHECK, Runtime
from satchel.common.text.markdown import Markdown, join, lines, paragraphs
from satchel.common.tools.calls import GUEST, OWNER
from satchel.common.tools.cards import Button, Card

ADULT_SECONDS = 20  # how long he waits to hear whether his message to the adult went out


class ChatCommands:
    """The bot's own commands and buttons, joined with those of the features' policies."""

    def __init__(self, core: Core, policies: Policies, conversations: Conversations, downloads: Downloads) -> None:
        self._core, self._policies, self._conversations, self._downloads = core, policies, conversations, downloads
        self._runtime, self._say = core.runtime, core.runtime.texts(__file__)
        self.help = Help(self._say, self.menu, has_model=bool(core.model.names))
        self._own: dict[str, Handler] = {
            "new": self._new,
            "status": self._status,
            "privacy": self._privacy,
            "trusted": self._trusted,
            "help": self.help.overview,
            "start": self._start,
        }
        self.buttons: dict[str, Handler] = {
            TOPIC_BUTTON: self.help.topic,
            "retry": self._retry,
            "fetch-again": self._fetch_again,
            "just-talk": self._just_talk,
            ASK_MODEL_BUTTON: self._ask_model,
            "resend": self._resend,
            SHOW_BUTTON: core.care.show_helplines,
            TELL_ADULT_BUTTON: self._tell_adult,
            "remove-adult": self._remove_adult,
        }
        for policy in chain(*policies.values()):
            self.buttons |= policy.buttons

    def handler(self, audience: str, name: str) -> Handler | None:
        offered = (self._own if audience == OWNER else {}, *(policy.commands for policy in self._policies[audience]))
        return next((commands[name] for commands in offered if name in commands), None)

    async def menu(self, audience: str = OWNER) -> dict[str, str]:
        await self._core.toolbox.ready()
        menu = {name: command.about for name, (command, _) in self._core.toolbox.commands(audience).items()}
        for policy in self._policies[audience]:
            menu |= policy.menu
        for policy in self._policies[GUEST] if audience == OWNER else ():
            menu |= {name: policy.menu[name] for name in policy.shared_commands}
        own = (*self._own, "sos") if audience == OWNER else ()
        usable = [name for name in own if name != "trusted" or self._runtime.settings.telegram.token]
        return menu | {name: self._say.plain(f"about_{name}") for name in usable}

    async def _start(self, message: Incoming) -> Card:
        notices = Notices(self._runtime, self._core.outbox, self._policies[OWNER])
        return notices.introduction(message, self._say("first_steps" if self._core.model.names else "no_model"))

    async def _new(self, message: Incoming) -> Card:
        with self._runtime.db.transaction():
            for chat in self._runtime.chats.together_with(message.chat):
                self._conversations.seal(chat)
                forget_photos(self._runtime, chat)
            self._core.history.start_afresh(message.chat)
            self._core.skills.reset(message.chat)
        return Card(text=self._say("afresh"))

    async def _status(self, message: Incoming) -> Card:
        await self._core.toolbox.ready()
        model, clock = self._core.model, self._runtime.clock
        problems = [
            self._say("status_problem", text=Markdown(problem.card.text), time=clock.when(clock.at(problem.since)))
            for problem in self._runtime.problems.open()
        ]
        health = {None: "untried", "ok": "ok"}.get(model.usage.last_outcome(), "failing")
        name = " / ".join(model.names)
        about_model = self._say(f"status_model_{health}", name=name) if name else self._say("status_no_model")
        checked = self._runtime.db.get(LAST_HEALTH_CHECK)
        self_check = self._say("status_checked", time=clock.when(clock.at(checked))) if checked else ""
        found = problems or ([] if health == "failing" else [self._say("status_fine")])
        of_features = [await policy.status() for policy in reversed(self._policies[OWNER])]
        return Card(text=lines(*found, self_check, about_model, *of_features))

    async def _privacy(self, message: Incoming) -> Card:
        say, runtime = self._say, self._runtime
        backups = say("privacy_backups", days=runtime.settings.backups.keep_days)
        channel = runtime.chats.channel(message.chat)
        messenger = say(f"privacy_{channel}", days=uploads.KEEP_DAYS) if channel in (TELEGRAM, APP) else ""
        services = lines(messenger, *_outside_services(runtime), backups)
        return Card(text=paragraphs(say("privacy_stored"), services, say("privacy_nobody")))

    async def _trusted(self, message: Incoming) -> Card:
        if not can_reach_adults(self._runtime, message.chat):
            return Card(text=self._say("trusted_needs_telegram"))
        if adult := self._runtime.db.get(TRUSTED_ADULT):
            remove = Button(label=self._say.plain("remove"), tool="remove-adult")
            return Card(text=self._say("trusted_is", name=adult[1]), buttons=[[remove]])
        link = invitation(self._runtime, "trusted")  # whoever holds it can become that adult, so no model gets it
        return Card(text=self._say("trusted_invite", link=link), for_model=self._say("trusted_invite", link="…"))

    async def _remove_adult(self, message: Incoming) -> Card:
        self._runtime.db.put(TRUSTED_ADULT, None)
        return Card(text=self._say("trusted_removed"))

    async def _tell_adult(self, message: Incoming, chat: int) -> Card:
        adult = self._runtime.db.get(TRUSTED_ADULT)
        if not adult or adult[0] != chat:  # the button named somebody else
            return Card(text=self._say("old_button"))
        outbox, key = self._core.outbox, f"adult:{chat}:{message.at // 60:.0f}"  # a double tap is one message
        if outbox.state(key) in ("failed", "unconfirmed"):
            key = f"adult:{message.key}"
        outbox.queue(key, chat, Card(text=self._say("to_adult", name=message.name or self._say("to_adult_unnamed"))))
        try:
            state = await asyncio.wait_for(outbox.settled(key), ADULT_SECONDS)
        except TimeoutError:
            state = None
        return Card(text=self._say("adult_told" if state == "delivered" else "adult_not_reached", name=adult[1]))

    async def _retry(self, message: Incoming, turn: int) -> Card | None:
        return None if self._conversations.retry(message.chat, turn) else Card(text=self._say("already_retried"))

    async def _fetch_again(self, message: Incoming, key: str) -> Card | None:
        return None if self._downloads.retry(key) else Card(text=self._say("already_retried"))

    async def _just_talk(self, message: Incoming, keys: list[str]) -> Card | None:
        """What was taken for an answer to an open question goes to the model after all."""
        reopened = [key for key in keys if self._core.inbox.reopen(key, "talk")]
        self._conversations.wake(message.chat)
        return None if reopened else Card(text=self._say("already_retried"))

    async def _ask_model(self, message: Incoming, key: str) -> Card | None:
        """His question is asked anew, below the card that has missed it."""
        with self._runtime.db.transaction():
            if not (self._core.inbox.reopen(key, "talk") and (asked := self._core.inbox.get(key))):
                return Card(text=self._say("already_retried"))
            self._core.inbox.update(asked.model_copy(update={"card_missed": True}), "talk")
            self._core.history.remove(key)
        self._conversations.wake(message.chat)
        return None

    async def _resend(self, message: Incoming, ids: list[int]) -> None:
        self._core.outbox.send_again(f"again:{message.button}", message.chat, ids)


def _outside_services(runtime: Runtime) -> Iterator[Markdown]:
    for feature in features():
        for sentence, urls in feature.hosts(runtime.settings).items() if feature.enabled(runtime.settings) else ():
            if hosts := dict.fromkeys(urlsplit(url).hostname or url for url in urls if url):
                yield runtime.texts(feature.file)(sentence, host=join(", ", hosts))
    if hosts := dict.fromkeys(subscription.host for subscription in Subscriptions(runtime).all()):
        yield runtime.texts(__file__)("privacy_push", host=join(", ", hosts))
