"""The route by which what a player writes, presses and moves reaches the inbox, as it would from Telegram."""

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from satchel.bot.channels.channel import Incoming, split_command
from satchel.bot.channels.web.guard import Rate, Refusal, read_json
from satchel.bot.channels.web.page_chats import PageChannel
from satchel.bot.chat.access import without_sign_in_links
from satchel.bot.core import Core
from satchel.bot.safety.care import SOS_COMMANDS
from satchel.common.tools.cards import Button
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.seats.feed import Content, Feed
from satchel.toolservers.game.seats.invitations import Invitation
from satchel.toolservers.game.seats.relay import KEY, Relay, said_key
from satchel.toolservers.game.seats.signing_in import SeatGuard
from satchel.toolservers.game.whisper.policy import COMMAND as WHISPER

MAX_CHARS = 4096  # as in Telegram. It is more than a move may have, so that a long cry for help is heard.
WRITTEN_PER_MINUTE = 30  # of one player, moves included. Neither a press nor /sos is counted.
PRESSES_PER_MINUTE = 120
IN_PRIVATE = (WHISPER, "privacy", *SOS_COMMANDS)
STOP = Button(label="", tool="game_stop_scene", reusable=True)


class Sent(BaseModel):
    id: str = Field(pattern=r"^[A-Za-z0-9_-]{8,64}$")
    text: str = ""
    whisper: bool = False
    button: str | None = Field(None, min_length=1, max_length=64)
    move: str | None = Field(None, pattern=r"^[A-Za-z]{1,2}[0-9]{1,3}$")
    stop: bool = False  # as a scene's Stop button does, also before there is one


class Writing:
    def __init__(self, core: Core, guard: SeatGuard) -> None:
        self._core, self._runtime, self._guard = core, core.runtime, guard
        self._feed, self._relay = Feed(core.runtime), Relay(core)
        self._written, self._presses = Rate(WRITTEN_PER_MINUTE), Rate(PRESSES_PER_MINUTE)

    def routes(self) -> list[Route]:
        return [self._guard.private("POST", "/send", self._send)]

    async def _send(self, request: Request, sender: Invitation) -> Response:
        sent = await read_json(request, Sent)
        campaign, key = self._guard.campaign(request), f"{KEY}{sender.id}:{sent.id}"
        if self._core.inbox.has(key) or self._feed.has(said_key(key)):
            return JSONResponse({})
        sent.text = sent.text.strip()
        self._check(sent, sender)
        sent.text = without_sign_in_links(self._runtime.settings.redact_talk(sent.text, group=True))
        if not ((channel := self._core.channel.find(PageChannel)) and channel.receive):
            raise Refusal(503, "cut_off")
        with self._runtime.db.transaction():
            message = self._incoming(sent, sender, campaign, key)
            is_open_talk = not (message.private or message.command or message.button)
            if sent.text:
                shown = sent.text if is_open_talk else f"/{message.command}" if message.command else "🤫"
                content = Content(text=shown, author=sender.user, name=sender.name, sent_id=sent.id)
                self._feed.add(campaign.id, said_key(key), content, reader=None if is_open_talk else sender.user)
            if is_open_talk:
                self._relay.pass_on(message)
            channel.receive([message])
            if self._core.inbox.has(key):  # unlike the words of /sos, or of a whisper that is not answered
                self._feed.reword(said_key(key), sent.text)
        return JSONResponse({})

    def _check(self, sent: Sent, sender: Invitation) -> None:
        if sum(map(bool, (sent.text, sent.button, sent.move, sent.stop))) != 1:
            raise Refusal(400, "not_understood")
        command, _ = split_command(sent.text)
        if command in SOS_COMMANDS:  # it is never refused
            sent.text = sent.text[:MAX_CHARS]
            return
        if len(sent.text) > MAX_CHARS:
            raise Refusal(413, "too_big")
        (self._presses if sent.button or sent.stop else self._written).count(sender.id)

    def _incoming(self, sent: Sent, sender: Invitation, campaign: Campaign, key: str) -> Incoming:
        outbox = self._core.outbox
        command, words = ("walk", sent.move) if sent.move else split_command(sent.text)
        is_whisper = sent.whisper and sent.text and not command
        if is_whisper or command in IN_PRIVATE or (sent.button and outbox.button(sender.chat, sent.button)):
            message = self._relay.message_in_private(sender, key)
        else:
            message = self._relay.message_at_table(sender, campaign, key)
        if sent.stop:
            message.button = outbox.keep_button(message.chat, STOP)
        elif sent.button:
            message.button, message.message_id = sent.button, outbox.holding(message.chat, sent.button)[1]
        else:  # `/game NAME` would reach another campaign
            message.command, message.text = command, "" if command == "game" else words
        return message
