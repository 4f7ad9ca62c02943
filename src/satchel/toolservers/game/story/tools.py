"""The story's tools at the table."""

from satchel.common.language.stems import terms
from satchel.common.text.markdown import join, lines, paragraphs, shorten, struck
from satchel.common.tools.calls import Answer, BadArgument, Caller, Command, Failure
from satchel.common.tools.cards import Button, Card
from satchel.common.tools.server import ToolServer
from satchel.toolservers.game.games import Games, Tools, once
from satchel.toolservers.game.party import experience
from satchel.toolservers.game.party.sheets import Party
from satchel.toolservers.game.story import unenforced
from satchel.toolservers.game.story.invented import Addition, add_to_lore
from satchel.toolservers.game.story.quests import Quests, Status, quests, section
from satchel.toolservers.game.story.rulings import listing, rulebook
from satchel.toolservers.game.story.search import search
from satchel.toolservers.game.story.settled import Settled
from satchel.toolservers.game.story.types import Filed, Findings, Name, Note, Prose, Sentence, require_words

LISTED_OPEN, LISTED_CLOSED = 10, 3


def offer(server: ToolServer, games: Games) -> None:
    story, say = StoryTools(games), games.runtime.texts(__file__).plain
    server.offer(story.look_up)
    server.offer(story.extend_lore, writes=True, receipt=False)
    for tool in (story.file_quest, story.settle, story.file_ruling):
        server.offer(tool, writes=True)
    rulings = Command(name="rulings", about=say("about_rulings"), argument="about")
    server.offer(story.rulings, command=rulings, only_by=["command", "button"])
    server.offer(story.quests, command=Command(name="quests", about=say("about_quests")), only_by=["command", "button"])
    server.offer(story.take_up_quest, writes=True, only_by=["button"])


class StoryTools(Tools):
    async def look_up(self, caller: Caller, topic: Name) -> Answer[Findings]:
        """Search the lore, the files and earlier scenes, in secret."""
        return Answer(await search(self._games, self._games.campaign(caller), topic))

    @once
    def extend_lore(self, caller: Caller, topic: Name, text: Prose) -> Answer[Filed]:
        """Note in secret what you invented and will need again."""
        require_words(topic, text)
        self._games.night(caller)
        add_to_lore(self._games, self._games.campaign(caller), Addition(id=caller.key, topic=topic, text=text))
        return Answer(Filed())

    @once
    def file_quest(self, caller: Caller, title: Name, status: Status, note: Note = "") -> Answer[Filed]:
        """File a quest, in the open."""
        book = self._games.state.read(self._games.campaign(caller), Quests)
        return self._put_quest(caller, book, _meant(book, title, status), status, note)

    @once
    def settle(self, caller: Caller, fact: Sentence, keywords: Name, replaces: int = 0) -> Answer[Filed]:
        """File a bargain, refusal or promise, in the open. Its `keywords` (names, matter) bring it back to you.
        `replaces`: the # that it overturns."""
        night, campaign = self._games.night(caller), self._games.campaign(caller)
        book = self._games.state.read(campaign, Settled)
        holding = {each.number: each for each in book.entries if each.holds}
        told = self._say("settled", text=fact)
        if replaces:
            if not (old := holding.pop(replaces, None)):
                raise BadArgument(f"There is no settled fact #{replaces} that holds.")
            old.holds = False
            told = self._say("settled_anew", text=fact, old=struck(old.text))
        if same := next((each for each in holding.values() if each.text == fact), None):
            raise BadArgument(f"That is on file already, as #{same.number}.")
        number = book.add(fact, keywords, night.id, caller.key).number
        return Answer(Filed(number=number), self._games.change(caller, told, book))

    @once
    def file_ruling(self, caller: Caller, text: Sentence, keywords: Name, amends: int = 0) -> Answer[Filed]:
        """File how you ruled on an open question. Its `keywords` bring it back, so give synonyms in the players'
        language. `amends`: the § to reword."""
        if not terms(keywords):
            raise BadArgument("The keywords must name the matter.")
        self._games.night(caller)
        book = rulebook(self._games, self._games.campaign(caller))
        if amends and amends not in {each.number for each in book.entries}:
            raise BadArgument(f"There is no ruling §{amends}.")
        if same := next((each for each in book.entries if each.text == text and each.number != amends), None):
            raise BadArgument(f"That is on file already, as §{same.number}.")
        number = (book.amend(amends, text, keywords) if amends else book.add(text, keywords)).number
        told = self._say("amended" if amends else "ruled", number=number, text=text)
        self._games.change(caller, told, book)
        return Answer(Filed(number=number), Card(text=lines(told, unenforced.note(self._say, "ruling", text))))

    async def rulings(self, caller: Caller, about: str = "") -> Answer[Filed]:
        """Show the rulings."""
        return Answer(Filed(), Card(text=listing(self._games, self._games.campaign(caller), about)))

    async def quests(self, caller: Caller) -> Answer[Filed]:
        """Show the quests."""
        found = quests(self._games, self._games.campaign(caller))
        text = paragraphs(
            section(self._games, found, "open", LISTED_OPEN),
            section(self._games, found, "done", LISTED_CLOSED),
            section(self._games, found, "declined", LISTED_OPEN),
        )
        declined = [each.title for each in found if each.status == "declined"][-LISTED_OPEN:]
        labels = {title: self._say.plain("take_up", title=shorten(title, 30)) for title in declined}
        buttons = [
            [Button(label=label, tool="game_take_up_quest", arguments={"title": title})]
            for title, label in labels.items()
        ]
        return Answer(Filed(), Card(text=text or self._say("no_quests"), buttons=buttons))

    @once
    def take_up_quest(self, caller: Caller, title: str) -> Answer[Filed]:
        """Only a player can bring back a quest that the party turned down."""
        book = self._games.state.read(self._games.campaign(caller), Quests)
        if not (quest := book.named(title)) or quest.status != "declined":
            raise Failure(self._say("not_declined"))
        return self._put_quest(caller, book, title, "open")

    def _put_quest(self, caller: Caller, book: Quests, title: str, status: Status, note: str = "") -> Answer[Filed]:
        self._games.night(caller)
        is_new, quest = not book.named(title), book.put(title, status, note)
        quest.entry = caller.key if is_new else ""
        told = self._say(f"quest_{status}", quest=join(" – ", [quest.title, note]))
        party = self._games.state.read(self._games.campaign(caller), Party)
        if status != "done" or not (earned := experience.award(self._games, party, "quest", quest.keys or quest.title)):
            return Answer(Filed(), self._games.change(caller, told, book))
        card = self._games.change(caller, lines(told, earned), book, party)
        card.buttons = experience.choice_buttons(self._games, party)
        return Answer(Filed(), card)


def _meant(book: Quests, title: str, status: Status) -> str:
    """The title under which this change is filed. A declined quest is not reopened, nor filed again in other words."""
    known = book.named(title)
    if status == "open":
        if any(each.status == "declined" for each in ([known] if known else book.like(title, "declined"))):
            raise BadArgument("The party declined this quest, and that stands. A player can take it up under /quests.")
        return title
    if known:
        return title
    if len(near := book.like(title, "open")) == 1:
        return near[0].title
    if status == "done" or near:
        titles = [each.title for each in book.entries if each.status == "open"][-LISTED_OPEN:]
        raise BadArgument(f"Give the title of an open quest: {titles}")
    return title
