"""What he does alone, in private: campaigns, and their lore."""

import asyncio
import re
import unicodedata
from pathlib import Path

from satchel.common.storage.attachments import RECEIVED, attach
from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs, shorten
from satchel.common.tools.calls import Answer, BadArgument, Caller, Command, Failure
from satchel.common.tools.cards import Button, Card
from satchel.common.tools.server import ToolServer
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games, Tools, once
from satchel.toolservers.game.maps.starter import lay_out
from satchel.toolservers.game.party.callings import of_world
from satchel.toolservers.game.story import naming, starter, unenforced
from satchel.toolservers.game.story.lore import Lore
from satchel.toolservers.game.story.topics import PREMISE, Topic, about, named, parse, with_text
from satchel.toolservers.game.story.types import Filed, Name, Prose, Reading, require_words

RECEIPT_CHARS = 200
READ_CHARS = 8000
NAMED_TOPICS = 100


def offer(server: ToolServer, games: Games) -> None:
    world = WorldTools(games)
    command = Command(name="game", about=games.runtime.texts(__file__).plain("about_game"), argument="name")
    server.offer(world.campaigns, writes=True, command=command, only_by=["command", "button"])
    server.offer(world.read_lore)
    server.offer(world.send_lore)
    for tool in (world.new_campaign, world.choose_campaign, world.write_lore, world.take_lore):
        server.offer(tool, writes=True)


class WorldTools(Tools):
    async def campaigns(self, name: str = "") -> Answer[Filed]:
        """List his campaigns, after choosing one if it is named."""
        if name:
            self._games.campaigns.choose(naming.find(self._games, name))
        campaigns, chosen = self._games.campaigns.all(), self._games.campaigns.chosen()
        rows = [join(" ", ["▶️", bold(each.name)] if each == chosen else ["•", each.name]) for each in campaigns]
        buttons = [
            [Button(label=each.name, tool="world_campaigns", arguments={"name": each.name}, in_place=True)]
            for each in campaigns
            if each != chosen
        ]
        if chosen:
            lore = self._button("lore", "send_lore", campaign=chosen.name)
            buttons.append([lore, self._button("delete", "delete_campaign", name=chosen.name)])
        buttons.append([self._button("starter", "new_campaign")])
        listed = lines(bold(self._say("campaigns")), *rows) if rows else self._say("no_campaigns")
        return Answer(Filed(), Card(text=paragraphs(listed, self._say("how_to_play")), buttons=buttons))

    @once
    def new_campaign(self, caller: Caller, name: str = "", premise: Prose = "") -> Answer[Filed]:
        """Create a campaign and choose it. With no arguments, the starter adventure."""
        if premise and not name:
            raise BadArgument("A world of his own needs a name.")
        if name:
            campaign = naming.create(self._games, name)
            source = with_text(f"# {campaign.name}\n", PREMISE[0], premise)
            Lore(self._games, campaign).save(source, keep_old=True)
        else:
            lay_out(self._games, campaign := starter.begin(self._games))
        buttons = [[self._button("lore", "send_lore", campaign=campaign.name)]]
        told = paragraphs(self._say("created", name=campaign.name), premise and self._only_story(premise))
        return Answer(Filed(), Card(text=told, buttons=buttons))

    async def choose_campaign(self, name: str) -> Answer[Filed]:
        """Choose the campaign that the other tools work on."""
        self._games.campaigns.choose(campaign := naming.find(self._games, name))
        return Answer(Filed(), Card(text=self._say("chosen", name=campaign.name)))

    async def read_lore(self, caller: Caller, topic: str = "") -> Answer[Reading]:
        """Read a topic. With none: the premise, the topics, its classes and his campaigns."""
        campaign = self._games.campaign(caller)
        topics = Lore(self._games, campaign).topics()
        if topic and (found := about(topics, topic)):
            text = shorten(found[0].text, READ_CHARS)
            return Answer(Reading(campaign=campaign.name, text=f"[{found[0].name}] {text}"))
        reading = Reading(
            campaign=campaign.name,
            campaigns=[each.name for each in self._games.campaigns.all()],
            text="Nothing is written about that." if topic else shorten(topics[0].text, READ_CHARS),
            topics=[each.name for each in topics[1 : NAMED_TOPICS + 1]],
            callings=[each.model_dump_json(exclude_defaults=True) for each in of_world(self._games, campaign)],
        )
        return Answer(reading)

    @once
    def write_lore(self, caller: Caller, topic: Name, text: Prose, replace: bool = False) -> Answer[Filed]:
        """Add to a topic, which may be new, or `replace` all of its text."""
        require_words(topic, text)
        lore = Lore(self._games, campaign := self._games.campaign(caller))
        source = with_text(lore.source(), topic, text, replace=replace)
        kept = lore.save(source, keep_old=replace)
        written = named(parse(source), topic)
        told = self._say(
            "lore_replaced" if replace else "lore_added",
            name=campaign.name,
            topic=written.name if written else topic,
            text=shorten(text, RECEIPT_CHARS),
        )
        public = written and written.is_public and self._say("lore_is_public")
        told = paragraphs(told, public, self._only_story(text))
        return Answer(Filed(), Card(text=told, buttons=self._way_back(campaign, kept)))

    async def send_lore(self, caller: Caller, campaign: str = "", version: int = 0) -> Answer[Filed]:
        """Send him the lore as a file to edit."""
        meant = self._meant(caller, campaign)
        lore = Lore(self._games, meant)
        if not (source := lore.source() if not version else lore.read(lore.version(version))):
            raise Failure(self._say("lore_none"))
        name = f"lore-{meant.id}-{meant.name}.md"
        file = await asyncio.to_thread(attach, self._games.runtime.home, name, source.encode())
        buttons = [[self._button("take", "take_lore", campaign=meant.name)]]
        return Answer(Filed(), Card(text=self._say("lore_file", name=meant.name), file=file, buttons=buttons))

    async def take_lore(self, caller: Caller, path: str = "", campaign: str = "") -> Answer[Filed]:
        """Replace the lore with a file that he sent: received/NAME. The old version is kept."""
        taken: list[Path] = []

        def write() -> Answer[Filed]:
            # A file that comes back under its name goes to its own campaign, whichever is chosen by now.
            own = re.match(r"lore-(\d{1,9})-", Path(path).name)
            home = self._games.campaigns.get(int(own[1])) if own and not campaign else None
            lore = Lore(self._games, meant := home or self._meant(caller, campaign))
            taken.append(self._received(path, meant))
            source = self._sent(lore, taken[0])
            topics = parse(source)
            before = _topics_if_sound(lore)
            known = {line for each in before for line in each.text.splitlines()}
            new = "\n".join(line for line in source.splitlines() if line.strip() not in known)
            gone = join(", ", [each.name for each in before[1:] if not named(topics, each.name)][:10])
            kept = lore.save(source, keep_old=True)
            taken.extend((self._games.runtime.home / RECEIVED).glob(f"lore-{meant.id}-*"))  # his earlier tries
            told = lines(
                self._say("lore_taken", name=meant.name, count=len(topics) - 1),
                gone and self._say("lore_gone", topics=gone),
                self._only_story(new),
            )
            return Answer(Filed(), Card(text=told, buttons=self._way_back(meant, kept)))

        answer = self._games.once(caller, Filed, write)
        for file in taken:  # or a press weeks later would take it again
            file.unlink(missing_ok=True)
        return answer

    def _only_story(self, text: str) -> Markdown:
        return unenforced.note(self._say, "lore", text)

    def _meant(self, caller: Caller, name: str) -> Campaign:
        return naming.find(self._games, name) if name else self._games.campaign(caller)

    def _received(self, path: str, campaign: Campaign) -> Path:
        """Picked from what is there, so that no path is built from the model's words. With no path, the newest."""
        name = unicodedata.normalize("NFC", path.removeprefix(f"{RECEIVED}/"))
        stored = (self._games.runtime.home / RECEIVED).glob("*" if path else f"lore-{campaign.id}-*")
        found = [each for each in stored if name in ("", each.name) and not each.is_symlink()]
        if not found:
            raise Failure(self._say("lore_not_sent"))
        return max(found, key=lambda each: each.stat().st_mtime)

    def _sent(self, lore: Lore, path: Path) -> str:
        try:
            source = lore.read(path)
            if not source.strip():
                raise Failure(self._say("lore_empty"))
        except Failure as failure:
            raise Failure(self._say("lore_refused", cause=Markdown(failure.text))) from None
        return source

    def _way_back(self, campaign: Campaign, version: int) -> list[list[Button]]:
        return [[self._button("previous", "send_lore", campaign=campaign.name, version=version)]] if version else []

    def _button(self, label: str, tool: str, **arguments: object) -> Button:
        return Button(label=self._say.plain(f"button_{label}"), tool=f"world_{tool}", arguments=arguments)


def _topics_if_sound(lore: Lore) -> list[Topic]:
    """A damaged file can be replaced from the phone. It is kept like any other old version."""
    try:
        return lore.topics()
    except Failure:
        return []
