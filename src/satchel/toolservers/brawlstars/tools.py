"""The Brawl Stars tools. Their docstrings and signatures are what the model reads."""

import asyncio
import math
from typing import Annotated

from pydantic import Field, StringConstraints

from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join
from satchel.common.tools import gaming_types
from satchel.common.tools.calls import Answer, Failure
from satchel.toolservers.brawlstars import replies
from satchel.toolservers.brawlstars.cards import Cards
from satchel.toolservers.brawlstars.client import Client, WrongAddress
from satchel.toolservers.brawlstars.settings import BrawlStarsSettings
from satchel.toolservers.brawlstars.snapshots import Snapshots
from satchel.toolservers.brawlstars.types import Battles, Brawler, Event, Events, Profile, Trophies

BEST_BRAWLERS = 5
MAX_DAYS_AS_DATA = 30  # the chart has them all
MAX_BATTLES = 25
MAX_EVENTS = 30

Name = Annotated[str, StringConstraints(max_length=50, strip_whitespace=True)]


class BrawlStars:
    def __init__(self, runtime: Runtime) -> None:
        self._clock, self._say = runtime.clock, runtime.texts(__file__)
        self._tag = runtime.settings.of(BrawlStarsSettings).tag
        self._client, self._snapshots, self._cards = Client(runtime), Snapshots(runtime), Cards(runtime)

    async def profile(self, brawler: Name = "") -> Answer[Profile]:
        """His trophies, victories and best brawlers. With `brawler`, that one instead of the best."""
        player = await self._player()
        wanted = [one for one in _brawlers(player) if fold(brawler) in fold(one.name)]
        totals = player.model_dump(exclude={"name", "brawlers"})
        profile = Profile(**totals, brawler_count=len(player.brawlers), brawlers=wanted[:BEST_BRAWLERS])
        return Answer(profile, self._cards.profile(profile, brawler))

    async def battles(self) -> Answer[Battles]:
        """His last battles, up to 25, and his win rate in them."""
        battles = await self._battles()
        return Answer(battles, self._cards.battles(battles))

    async def trophies(self, days: Annotated[int, Field(ge=1, le=3650)] = 90) -> Answer[Trophies]:
        """A chart of his trophies over the last days, as far back as Satchel has counted them."""
        trouble = ""
        try:
            await self._player()
        except Failure as failure:
            if not self._snapshots.last(days):
                raise
            trouble = failure.text
        counts = self._snapshots.last(days)
        first, *later = counts
        sample = [first, *reversed(later[:: -math.ceil(len(counts) / MAX_DAYS_AS_DATA)])]
        card = await self._cards.trophies(counts, Markdown(trouble))
        return Answer(Trophies(days={day: counts[day] for day in sample}), card)

    async def events(self) -> Answer[Events]:
        """The modes and maps that are on now or announced, and when each ends."""
        now, zone = self._clock.now(), self._clock.zone
        current = [
            Event(
                mode=slot.event.mode or "unknown",
                map=slot.event.map if slot.event.id else None,
                starts=slot.start_time.astimezone(zone) if slot.start_time > now else None,
                ends=slot.end_time.astimezone(zone),
            )
            for slot in await self._client.rotation()
            if slot.end_time > now
        ]
        events = Events(events=current[:MAX_EVENTS])
        return Answer(events, self._cards.events(events))

    async def figures(self) -> Answer[gaming_types.BrawlFigures]:
        """His numbers, for a maths problem."""
        player, battles = await asyncio.gather(self._player(), self._battles())
        brawlers = [gaming_types.Brawler(name=one.name, trophies=one.trophies) for one in _brawlers(player)]
        return Answer(
            gaming_types.BrawlFigures(
                trophies=player.trophies, wins=battles.wins, losses=battles.losses, brawlers=brawlers
            )
        )

    async def watch(self) -> Answer[Trophies]:
        """Note today's trophies."""
        player = await self._player()
        return Answer(Trophies(days={self._clock.today(): player.trophies}))

    async def check(self) -> str:
        try:
            player = await self._player()
        except WrongAddress as refusal:
            cure = self._say("address_cure", address=refusal.seen or "?")
            raise Failure(join(" ", [Markdown(refusal.text), cure])) from None
        return self._say.plain("works", name=player.name, trophies=player.trophies)

    async def _player(self) -> replies.Player:
        player = await self._client.player()
        self._snapshots.note(player.trophies)
        return player

    async def _battles(self) -> Battles:
        newest = sorted(await self._client.battle_log(), key=lambda entry: entry.battle_time, reverse=True)
        battles = [entry.his_side(f"#{self._tag}", self._clock.zone) for entry in newest[:MAX_BATTLES]]
        results = [battle.result for battle in battles if not battle.friendly]
        wins, losses = results.count("victory"), results.count("defeat")
        return Battles(
            wins=wins,
            losses=losses,
            win_percent=round(100 * wins / (wins + losses)) if wins + losses else None,
            trophy_change=sum(battle.trophy_change or 0 for battle in battles),
            battles=battles,
        )


def _brawlers(player: replies.Player) -> list[Brawler]:
    """Most trophies first."""
    ranked = sorted(player.brawlers, key=lambda brawler: -brawler.trophies)
    return [Brawler(**brawler.model_dump() | {"name": brawler.name.title()}) for brawler in ranked]
