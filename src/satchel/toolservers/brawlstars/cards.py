"""What he reads about Brawl Stars."""

import asyncio
import re
from datetime import date

from babel.numbers import format_decimal

from satchel.common.media.charts import line_chart
from satchel.common.runtime import Runtime
from satchel.common.storage.attachments import attach
from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.brawlstars.types import Battle, Battles, Event, Events, Profile

BATTLES_SHOWN = 8
VIEWS = ("profile", "battles", "trophies", "events")
TRANSLATED_MODES = {"gemGrab", "heist", "bounty", "hotZone", "unknown"}
MARKS = {"victory": "✅", "defeat": "❌", "draw": "➖"}


class Cards:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._clock, self._say = runtime, runtime.clock, runtime.texts(__file__)

    def profile(self, profile: Profile, asked: str) -> Card:
        say = self._say
        totals = {name: self._number(count) for name, count in profile.model_dump(exclude={"brawlers"}).items()}
        brawlers = lines(*(say("brawler", **brawler.model_dump()) for brawler in profile.brawlers))
        missing = say("no_such_brawler", name=asked) if asked else ""
        return self._card("profile", paragraphs(say("profile", **totals), brawlers or missing))

    def battles(self, battles: Battles) -> Card:
        say = self._say
        if not battles.battles:
            return self._card("battles", say("no_battles"))
        rate = say("win_rate", wins=battles.wins, losses=battles.losses, percent=battles.win_percent)
        head = lines(
            say("battles", count=len(battles.battles), change=f"{battles.trophy_change:+}"),
            rate if battles.win_percent is not None else "",
            say("not_counted") if battles.wins + battles.losses < len(battles.battles) else "",
        )
        return self._card("battles", paragraphs(head, lines(*map(self._battle, battles.battles[:BATTLES_SHOWN]))))

    async def trophies(self, counts: dict[date, int], trouble: Markdown) -> Card:
        say, day, first, last = self._say, self._clock.day, min(counts), max(counts)
        now = say("trophies", trophies=self._number(counts[last]), day=day(last))
        if first == last:
            return self._card("trophies", lines(now, say("one_day"), trouble))
        change = say("change", change=self._number(counts[last] - counts[first], "+#,##0;-#,##0"), day=day(first))
        card = self._card("trophies", lines(now, change, trouble))
        chart = await asyncio.to_thread(line_chart, say.plain("chart"), counts, day)
        card.file = await asyncio.to_thread(attach, self._runtime.home, "trophies.png", chart, "picture")
        return card

    def events(self, events: Events) -> Card:
        listed = lines(self._say("events"), *map(self._event, events.events))
        return self._card("events", listed if events.events else self._say("no_events"))

    def _battle(self, battle: Battle) -> Markdown:
        outcome = self._say("rank", rank=battle.rank) if battle.rank else MARKS.get(battle.result or "")
        details = [
            join(" ", [outcome, self._mode(battle.mode)]),
            battle.brawler,
            battle.trophy_change and f"{battle.trophy_change:+}",
            battle.friendly and self._say("friendly"),
            battle.star_player and "⭐",
        ]
        return join(" · ", details)

    def _event(self, event: Event) -> Markdown:
        time = self._say("from" if event.starts else "until", time=self._clock.when(event.starts or event.ends))
        return join(" · ", [bold(self._mode(event.mode)), event.map, time])

    def _mode(self, mode: str) -> str:
        """New modes come every season, so most are only spelt out: `brawlBall` is Brawl Ball."""
        if mode in TRANSLATED_MODES:
            return self._say.plain(f"mode_{mode}")
        return re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", mode).title()

    def _number(self, number: int, pattern: str | None = None) -> str:
        return format_decimal(number, pattern, self._runtime.settings.language)

    def _card(self, view: str, text: str) -> Card:
        others = [other for other in VIEWS if other != view]
        buttons = [Button(label=self._say.plain(f"to_{other}"), tool=f"brawlstars_{other}") for other in others]
        return Card(text=text, buttons=[buttons])
