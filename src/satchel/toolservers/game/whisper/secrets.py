"""What the game master of the group's scenes is told of the heroes' secrets, and whether a scene gives one away."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from satchel.bot.chat.journal import Turn
from satchel.common.language.stems import terms
from satchel.common.models.messages import ToolCall
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.narration.review import Review
from satchel.toolservers.game.narration.secrets import UNSEEN_TOOLS
from satchel.toolservers.game.party.sheets import heroes
from satchel.toolservers.game.whisper.store import Whisper, Whispers

MAX_SECRETS = 12
MAX_BRIEF_CHARS = 700
MIN_PREFIX = 4
MAX_ENTRIES = 200  # of the chronicle, for the words that everyone has heard

HEADING = "Done in secret. Show what comes of it, but never the deed or who did it, until that player does:"
WARNING = "may give away what a hero did in secret"
_UNLESS = "Unless the others have just found it out for themselves,"
OBJECTION = f"Not sent: {{sentences!r}} {WARNING}. {_UNLESS} write the scene again without it."
REFUSAL = f"Not run: the players would read this call, and it {WARNING}. {_UNLESS} leave that out."
_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*[\"“”«»*_]*")
_YOU = re.compile(r"(?i)\b(?:du|dir|dich|dein\w{0,2}|your?)\b")


@dataclass(frozen=True)
class Secret:
    hero: str
    whisper: Whisper

    @property
    def line(self) -> str:
        rolled = self.whisper.rolled and f"(rolled {self.whisper.rolled})"
        return " ".join(filter(None, [f"- {self.hero}:", self.whisper.fact, rolled]))

    @property
    def terms(self) -> set[str]:
        return set(terms(f"{self.whisper.fact} {self.whisper.rolled.rpartition(':')[0]}"))


def brief(games: Games, campaign: Campaign) -> str:
    """Never a player's own words, which he wrote for nobody else."""
    told = [secret.line for secret in reversed(list(_known(games, campaign)))]
    return "\n".join([HEADING, *told]) if told else ""


def guard(games: Games, campaign: Campaign, turn: Turn, review: Review, speakers: Mapping[int, str]) -> Review:
    """Objects to a scene that seems to tell a secret. `speakers` has the players' new words, by user.

    What is told cannot be taken back, so such a sentence stays out if the model cannot be asked again.
    """
    earlier = " ".join(step.objection for step in turn.steps).strip()
    if WARNING in earlier or not (telling := list(dict.fromkeys(_telling(games, campaign, review.words, speakers)))):
        return review
    words = review.words
    for sentence in telling:
        words = words.replace(sentence, "")
    objection = f"{review.objection}\n{OBJECTION.format(sentences=' '.join(map(str.strip, telling)))}".strip()
    return replace(review, words=words.strip(), objection="" if earlier else objection)


def refusal(games: Games, campaign: Campaign, turn: Turn, call: ToolCall, speakers: Mapping[int, str]) -> str:
    """Why a write should not run whose words the players would read. Sent again after the warning, it runs."""
    if call.name in UNSEEN_TOOLS or any(
        WARNING in each.text for step in turn.steps[:-1] for each in step.results.values()
    ):
        return ""
    shown = "\n".join(value for value in (call.arguments or {}).values() if isinstance(value, str))
    return REFUSAL if any(_telling(games, campaign, shown, speakers)) else ""


def _telling(games: Games, campaign: Campaign, narration: str, speakers: Mapping[int, str]) -> Iterator[str]:
    """A guess from shared words. A secret's words cease to count once its own player has used them in the open."""
    if not (secrets := list(_known(games, campaign))):
        return
    entries = games.chronicle.latest(campaign.id, MAX_ENTRIES)
    heard = set(terms(" ".join([*(entry.text for entry in entries), *speakers.values()])))
    names = set(terms(" ".join(hero.name for hero in heroes(games, campaign))))
    for secret in secrets:
        whisper, name = secret.whisper, set(terms(secret.hero))
        since = [e.text for e in entries if (e.kind, e.speaker) == ("action", secret.hero) and e.at > whisper.at]
        kept = secret.terms - names
        kept -= _found(kept, terms(" ".join([*since, speakers.get(whisper.user, "")])))
        new = kept - _found(kept, heard)
        for sentence in _SENTENCE.findall(narration):
            said = set(terms(sentence))
            is_about_hero = name & said or (whisper.user in speakers and _YOU.search(sentence))
            shared, unheard = _found(kept, said), _found(new, said)
            if len(unheard) > 1 or (is_about_hero and (unheard or len(shared) > 1)):
                yield sentence


def _found(sought: set[str], among: Collection[str]) -> set[str]:
    """Also as the start of a longer word, or the other way round: "silbernen" and "Silber" have different stems."""
    return {
        term
        for term in sought
        for other in among
        if term == other
        or (min(len(term), len(other)) >= MIN_PREFIX and (term.startswith(other) or other.startswith(term)))
    }


def _known(games: Games, campaign: Campaign) -> Iterator[Secret]:
    """The newest first, and as many as the prompt has room for."""
    names, room = {hero.user: hero.name for hero in heroes(games, campaign)}, MAX_BRIEF_CHARS
    for whisper in Whispers(games.runtime).secrets(campaign.id, MAX_SECRETS):
        secret = Secret(names.get(whisper.user, "?"), whisper)
        if (room := room - len(secret.line)) >= 0:
            yield secret
