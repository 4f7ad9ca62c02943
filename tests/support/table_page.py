"""A campaign in mid-fight, and its page being served."""

import asyncio
import contextlib

from satchel.bot.web.pages import serve_pages
from satchel.common.process.tasks import Tasks
from satchel.toolservers.game.dice import protocol
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps import fog
from satchel.toolservers.game.maps.squares import OPEN
from satchel.toolservers.game.maps.starter import lay_out
from satchel.toolservers.game.maps.types import Atlas
from satchel.toolservers.game.page import link
from satchel.toolservers.game.party.callings import CALLINGS
from satchel.toolservers.game.party.fight import Fight, Foe
from satchel.toolservers.game.party.rules import name_of
from satchel.toolservers.game.party.sheets import Party, Sheet
from satchel.toolservers.game.story import starter
from tests.support.core import idle_core
from tests.support.game_tools import GROUP

USERS = MIRA, BORIN, FINN = 7_100_000_001, 7_100_000_002, 7_100_000_003  # too long to turn up by chance
SCENE = "The door groans open. Two goblins look up from their cards, and **Snik** reaches for the *alarm bell*."
ROLLS = [
    ("Finn", "pick the lock", "1d20+3", 12),
    ("Borin", "hold the door", "2d20kh1+3", 16),
    ("Borin", "damage", "1d6", None),
    ("Mira", "a spark at the bell rope", "1d20+3", 12),
]


def mid_fight(runtime, mira="Mira"):
    games = Games(runtime)
    games.campaigns.bring_to(campaign := starter.begin(games), GROUP)
    lay_out(games, campaign)
    protocol.seal(games, night := games.campaigns.open_night(campaign))
    party = [
        _sheet(games, MIRA, mira, "mage", 10, ["inspired"]),
        _sheet(games, BORIN, "Borin", "warrior", 6, []),
        _sheet(games, FINN, "Finn", "scout", 3, ["poisoned"]),
    ]
    foes = [Foe(name="Snik", hp=4171, max_hp=4171), Foe(name="Grub", hp=0, max_hp=5)]
    fight = Fight(foes=foes, order=["Finn", "Snik", mira, "Borin", "Grub"], round=2, turn=2, answered={MIRA: "key"})
    games.state.write(campaign, Party(sheets={sheet.user: sheet for sheet in party}), fight)
    for at in [(9, 21), (9, 12)]:
        place(games, campaign, {MIRA: at})
    place(games, campaign, {MIRA: (11, 9), BORIN: (13, 9), FINN: (10, 10)}, opening=(12, 9))
    for who, purpose, dice, target in ROLLS:
        roll(games, night, who=who.replace("Mira", mira), purpose=purpose, dice=dice, target=target)
    games.chronicle.add(night, "scene", "narration", SCENE)
    return games, campaign, night


def place(games, campaign, heroes, opening=None):
    atlas = games.state.read(campaign, Atlas)
    atlas.grid.heroes |= heroes
    if opening:
        x, y = opening
        atlas.grid.rows[y] = f"{atlas.grid.rows[y][:x]}{OPEN}{atlas.grid.rows[y][x + 1 :]}"
    fog.look(atlas.grid)
    games.state.write(campaign, atlas)


def roll(games, night, **announced):
    protocol.append(games, night, protocol.Announcement(user=MIRA, **announced))
    games.campaigns.touch(night.campaign)


@contextlib.asynccontextmanager
async def serving(runtime):
    tasks = Tasks()
    tasks.start(serve_pages(idle_core(runtime)))
    try:
        yield tasks
    finally:
        await tasks.stop()


async def served(runtime, campaign):
    """The page's address, once it answers."""
    async with asyncio.timeout(30):
        while not await link.is_served(runtime, campaign):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return link.address(runtime, campaign)


def _sheet(games, user, name, calling, hp, conditions):
    start = CALLINGS[calling]
    return Sheet(
        user=user,
        name=name,
        calling=calling,
        hp=hp,
        max_hp=start.hp,
        conditions=conditions,
        traits=start.traits,
        items={name_of(games, item): 1 for item in start.items} | {name_of(games, "potion"): 2},
    )
