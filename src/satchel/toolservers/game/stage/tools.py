"""The game master's tools for a spoken line and a picture. They only order, so they return at once."""

import re
from typing import Annotated

from pydantic import BaseModel, Field

from satchel.common.models.speech import CharacterVoice, Speech
from satchel.common.text.leaks import clean
from satchel.common.text.rendering import plain_text
from satchel.common.text.speakable import speakable
from satchel.common.tools.calls import Answer, BadArgument, Caller
from satchel.common.tools.cards import Card
from satchel.common.tools.server import ToolServer
from satchel.toolservers.game.games import Games, Tools, once
from satchel.toolservers.game.narration.rolls import made_up_rolls
from satchel.toolservers.game.settings import GameSettings
from satchel.toolservers.game.stage import voices
from satchel.toolservers.game.stage.image_model import ImageModel
from satchel.toolservers.game.stage.jobs import Job, Jobs, Kind
from satchel.toolservers.game.stage.orders import unfit

Name = Annotated[str, Field(max_length=40)]
Words = Annotated[str, Field(max_length=400)]
Scene = Annotated[str, Field(max_length=600)]
Caption = Annotated[str, Field(max_length=120)]

_CODE = re.compile(r"[a-z]_[a-z]|[{}]|</?\w+>")  # nobody in a story talks like a tool call


class Ordered(BaseModel):
    note: str
    left_tonight: int


def offer(server: ToolServer, games: Games) -> None:
    stage, runtime = StageTools(games), games.runtime
    if Speech(runtime).ready and runtime.settings.of(GameSettings).voices_per_night:
        server.offer(stage.speak, writes=True)
    if ImageModel(runtime).ready and runtime.settings.of(GameSettings).pictures_per_night:
        server.offer(stage.picture, writes=True, receipt=False)  # the picture is its receipt, if it comes


class StageTools(Tools):
    def __init__(self, games: Games) -> None:
        super().__init__(games)
        self._jobs = Jobs(games)

    @once
    def speak(self, caller: Caller, name: Name, words: Words, voice: CharacterVoice | None = None) -> Answer[Ordered]:
        """A non-player character says a line that matters aloud. Give a voice for its first line only."""
        games = self._games
        name, words = _story_text("name", name), _story_text("words", words).strip('"“”„«» ')
        if not speakable(words, games.runtime.settings.language):
            raise BadArgument("`words` holds nothing to say.")
        night, own_voice = games.night(caller), voices.assign_voice(games, games.campaign(caller), name, voice)
        games.chronicle.add(night, caller.key, "line", words, speaker=name)
        games.campaigns.touch(night.campaign)
        voiced = self._order(caller, "line", name, words, own_voice)
        note = "Do not repeat the line." if voiced else "Shown as text only. Put further lines in your narration."
        card = Card(text=self._say("line", name=name, words=words))
        return Answer(Ordered(note=note, left_tonight=self._jobs.left(night, "line")), card)

    @once
    def picture(self, caller: Caller, scene: Scene, caption: Caption) -> Answer[Ordered]:
        """Order a picture of a scene worth seeing. Describe only what the heroes see, in English, without names."""
        scene, caption = _story_text("scene", scene), _story_text("caption", caption)
        if shown := unfit(scene) or unfit(caption):
            raise BadArgument(
                f"Not painted: the order names {shown}. Order it again without naming that, or do without."
            )
        ordered = self._order(caller, "picture", caption, scene)
        if ordered:  # now, so that it belongs to this scene however long the painting takes
            self._games.chronicle.add(self._games.night(caller), caller.key, "picture", caption)
        note = "It may follow later. Do not announce it." if ordered else "No picture: tonight's are used up."
        return Answer(Ordered(note=note, left_tonight=self._jobs.left(self._games.night(caller), "picture")))

    def _order(self, caller: Caller, kind: Kind, title: str, text: str, voice: CharacterVoice | None = None) -> bool:
        """False once the limit is reached."""
        night = self._games.night(caller)
        if not self._jobs.left(night, kind) or caller.chat is None:
            return False
        job = Job(
            kind=kind,
            key=caller.key,
            night=night.id,
            chat=caller.chat,
            at=self._games.runtime.clock.timestamp(),
            title=title,
            text=text,
            voice=voice,
        )
        self._jobs.add(job)
        return True


def _story_text(argument: str, text: str) -> str:
    """As one plain line."""
    plain = " ".join(plain_text(text).split())
    if clean(text) != text.strip() or clean(plain) != plain or _CODE.search(plain):
        raise BadArgument(f"`{argument}` must hold the story's words alone, without reasoning, tool calls or errors.")
    if made_up_rolls(plain, []):
        raise BadArgument(f"`{argument}` must not name a roll. Code posts those.")
    if not plain:
        raise BadArgument(f"`{argument}` is empty.")
    return plain
