"""/app: a link that signs a device in, and the devices that are signed in."""

from satchel.bot.channels.channel import Incoming
from satchel.bot.channels.web.channel import WebChannel
from satchel.bot.channels.web.devices import IN_TELEGRAM, LINK_SECONDS, MOUNT, Device, Devices
from satchel.bot.conversation.policy import Policy
from satchel.bot.core import Core
from satchel.bot.web.address import is_served, opens_only_here, public_address
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import lines, paragraphs
from satchel.common.tools.cards import Button, Card

SIGN_OUT = "sign-out-device"
START_SECONDS = 25  # the first link starts the server, and Satchel itself may still be starting


class AppCommands(Policy):
    listed = ("app",)
    texts = __file__

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._runtime, self._say, self._devices = core.runtime, core.runtime.texts(__file__), Devices(core.runtime)
        self.commands, self.buttons = {"app": self._app}, {SIGN_OUT: self._sign_out}

    async def _app(self, message: Incoming) -> Card:
        runtime, say, clock = self._runtime, self._say, self._runtime.clock
        if not self.core.channel.find(WebChannel):
            return Card(text=say("not_in_this_run"))
        secret, devices = self._devices.new_secret(message.device), self._devices.all()
        if await is_served(runtime, MOUNT, "", seconds=START_SECONDS):
            link = sign_in_link(runtime, self.core.outbox.stand_in_for(secret))
            caveat = say("only_here") if opens_only_here(runtime) else ""
            words = paragraphs(say("link", link=link, minutes=LINK_SECONDS // 60), caveat)
        else:
            words = say("not_served")
        listed = [
            say("device", number=number, name=device.name, time=clock.when(clock.at(device.seen)))
            for number, device in enumerate(devices, 1)
        ]
        return Card(
            text=paragraphs(words, lines(say("devices"), *listed) if devices else ""),
            buttons=[[sign_out_button(runtime, device, f"{number}. ")] for number, device in enumerate(devices, 1)],
            for_model=say("link_for_model"),
        )

    async def _sign_out(self, message: Incoming, device: str) -> Card:
        if not (known := self._devices.get(device)):
            return Card(text=self._say("signed_out_before"))
        (self.core.channel.find(WebChannel) or self._devices).sign_out(device)
        advice = self._say("still_in_telegram") if known.name.startswith(IN_TELEGRAM) else ""
        return Card(text=paragraphs(self._say("signed_out_now", name=known.name), advice))


def sign_in_link(runtime: Runtime, secret: str) -> str:
    """A browser sends no fragment to a server, so neither a log nor a preview gets the secret."""
    return f"{public_address(runtime)}{MOUNT}/#{secret}"


def sign_out_button(runtime: Runtime, device: Device, number: str = "") -> Button:
    label = number + runtime.texts(__file__).plain("sign_out", name=device.name)
    return Button(label=label, tool=SIGN_OUT, arguments={"device": device.id})
