"""Who speaks in which voice. A character keeps the first one that it was given."""

import re
import zlib

from pydantic import Field

from satchel.common.language.words import fold
from satchel.common.models.speech import CHARACTER_VOICES, CharacterVoice
from satchel.common.tools.calls import BadArgument
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.sheets import heroes
from satchel.toolservers.game.state import Document


class Cast(Document):
    stored_as = "cast"

    voices: dict[str, CharacterVoice] = Field(default_factory=dict)  # by `_identity`


def voice_of(games: Games, campaign: Campaign, name: str) -> CharacterVoice:
    """Someone who was never given a voice, such as a hero in the audiobook, gets one that follows from the name."""
    who = _identity(name)
    by_name = CHARACTER_VOICES[zlib.crc32(who.encode()) % len(CHARACTER_VOICES)]
    return games.state.read(campaign, Cast).voices.get(who, by_name)


def assign_voice(games: Games, campaign: Campaign, name: str, wish: CharacterVoice | None) -> CharacterVoice:
    """The voice of a non-player character. The wish counts only the first time."""
    who, cast = _identity(name), games.state.read(campaign, Cast)
    if not who:
        raise BadArgument("Give the character's name.")
    for hero in heroes(games, campaign):
        if who in (whole := _identity(hero.name), whole.partition(" ")[0]):
            raise BadArgument(f"{hero.name} is a player's character. Only the player gives a hero words.")
    if who not in cast.voices:
        if not wish:
            raise BadArgument(f"{name} has not spoken yet. Choose a voice, which will stay: {CHARACTER_VOICES}")
        cast.voices[who] = wish
        games.state.write(campaign, cast)
    return cast.voices[who]


def _identity(name: str) -> str:
    """Makes "The Miller", "miller" and "Miller (whispering)" one character."""
    words = " ".join(re.findall(r"\w+", re.sub(r"\(.*\)", "", fold(name))))
    return re.sub(r"^(?:the|der|die|das) ", "", words)
