"""A Satchel to throw away: a data folder of its own, none of his settings but the model's, and no network."""

import asyncio
import itertools
from pathlib import Path
from typing import Any

import yaml

from satchel.bot.agent.skills import read_skills
from satchel.bot.channels.channel import Channel, Incoming, Outgoing, Receive
from satchel.bot.tools.servers import running
from satchel.cli.eval.fixed_world import URL, CannedClock, CannedHttp
from satchel.cli.eval.scenario import Scenario
from satchel.common.config import settings as sections
from satchel.common.config.settings import WebSettings
from satchel.common.process.errors import SetupError
from satchel.common.process.problems import Problems
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Caller
from satchel.toolservers.game.settings import GameSettings
from satchel.toolservers.school.settings import SchoolSettings
from satchel.toolservers.today.settings import NewsSettings

OWNER = 1


class Scratch(Runtime):
    def __init__(self, home: Path, scenario: Scenario, model: sections.ModelSettings, turn_seconds: float) -> None:
        of_features: dict[str, Any] = {
            "school": SchoolSettings.model_validate({"ics_url": f"{URL}/timetable.ics"}),
            "news": NewsSettings(feeds=[]),
            "game": GameSettings(gather_seconds=0),
        }
        # Constructed rather than validated, which would read his environment.
        settings = sections.all_settings().model_construct(
            language=scenario.language,
            timezone="Europe/Berlin",
            model=model,
            instant_answers=False,  # it is the model that is to be scored
            telegram=sections.TelegramSettings(owner_id=OWNER),
            place=sections.PlaceSettings(name="Lindenplatz", latitude=48.3712, longitude=10.8761, region="DE-BY"),
            web=WebSettings.model_construct(port=0),  # any free one, beside a Satchel that is running
            limits=sections.LimitSettings(turn_seconds=turn_seconds),
            **of_features,
        )
        super().__init__(home, settings)
        self.clock, self.http = CannedClock(scenario.language), CannedHttp(down=scenario.services_down)
        self.problems = Problems(self.db, self.clock)

    async def prepare(self, scenario: Scenario) -> None:
        self.db.put(f"introduced:{OWNER}", True)
        self.db.put(f"in_use:{OWNER}", (now := self.clock.timestamp(), now))  # or it would put a question of its own
        if scenario.skill:
            self._take_triggers_from(scenario.skill)
        async with running(self, *{tool.partition("_")[0] for tool in scenario.given}) as toolbox:
            for tool, arguments in scenario.given.items():
                if (outcome := await toolbox.call(tool, arguments, Caller())).status != "ok":
                    raise SetupError(f"{scenario.name}: given: {tool}: {outcome.text}")

    def _take_triggers_from(self, name: str) -> None:
        """Or code would pick the skill, and the model get the credit."""
        skill = read_skills(self.home)[0][name]
        head = {"name": name, "description": skill.description, "allowed-tools": " ".join(skill.tools)}
        (folder := self.home / "skills" / name).mkdir(parents=True)
        (folder / "SKILL.md").write_text(f"---\n{yaml.safe_dump(head)}---\n{skill.body}", "utf-8")


class Nowhere(Channel):
    """A channel that hands over what it is given, and drops what it is sent."""

    name = "nowhere"

    def __init__(self, runtime: Runtime, file: str) -> None:
        super().__init__(runtime)
        self._file, self._ids = file.encode(), itertools.count(1)
        self._incoming: asyncio.Queue[Incoming] = asyncio.Queue()

    async def hand_over(self, message: Incoming) -> None:
        self._runtime.chats.add(message.chat, self.name, "owner" if message.private else "group")
        self._incoming.put_nowait(message)
        await self._incoming.join()

    async def listen(self, receive: Receive) -> None:
        while True:
            receive([await self._incoming.get()])
            self._incoming.task_done()

    def owner_chat(self) -> int:
        return OWNER

    async def send(self, chat: int, message: Outgoing) -> int:
        return next(self._ids)

    async def fetch_file(self, chat: int, file_id: str) -> bytes:
        return self._file
