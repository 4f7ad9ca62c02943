"""The one way from the model's replies to the words of a scene.

Reading a narration is guesswork, so no sentence is cut for it. A doubt has the scene written again, once. If it
remains, the scene goes out whole, and code says beside it what it knows to be so.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from satchel.bot.chat.journal import Turn
from satchel.common.text.leaks import clean
from satchel.common.text.markdown import Markdown, join, lines, shorten
from satchel.common.text.texts import Texts
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.dice import protocol
from satchel.toolservers.game.dice.records import Line
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.narration.doubts import Doubt, Kind, doubts
from satchel.toolservers.game.narration.facts import Facts
from satchel.toolservers.game.narration.impersonation import frames, without_impersonation
from satchel.toolservers.game.narration.rolls import made_up_rolls
from satchel.toolservers.game.narration.secrets import NOT_MET, Secrets
from satchel.toolservers.game.narration.shifts import shifts
from satchel.toolservers.game.party.fight import Fight
from satchel.toolservers.game.party.items import counted
from satchel.toolservers.game.party.sheets import Sheet, heroes
from satchel.toolservers.game.table.types import Move

MAX_ENTRIES = 120
MAX_NAMED, MAX_QUOTED_CHARS = 6, 300  # of the doubts, in the note to the model

_UNBOOKED = "«{name}» is not what the sheets say. Make the change by tool, or tell it otherwise."
WHY: dict[Kind, str] = {
    "hp": _UNBOOKED,
    "items": _UNBOOKED,
    "success": "«{name}» tells of a success, but the roll failed.",
    "roll": "«{name}» names a roll that nobody made. Ask for the roll, or leave the number out.",
    "speaks": "«{name}» gives a hero words or a will that the player did not write. Leave those to the player.",
    "frame": "Only code writes {name}.",
    "secret": f"{NOT_MET} Leave the name out, unless they learn it in this very scene.",
    "door": "«{name}» tells of a secret door that is not revealed. Reveal it by tool if they find it, or leave it out.",
}
OBJECTION = """\
[From code, not from a player. Your narration has not been sent.
{reasons}
Changes to the heroes' sheets so far, which stand: {changes}.
Write the whole scene again, without a word about this note. A sentence that was misread may stay.]"""


@dataclass(frozen=True)
class Review:
    words: str  # fit to send, also if the model cannot be asked again
    objection: str = ""  # why to write the scene again, for the model. A turn gets one at most.
    correction: str = ""  # what is true, in code's voice, to go out with the words


def review(
    games: Games, campaign: Campaign, night: Night, turn: Turn, messages: Sequence[Move], tools: Collection[str]
) -> Review:
    """Call it when the turn's calls have run. Words that came with a refused call tell of what has not happened."""
    steps = [step for step in turn.steps if all(each.status == "ok" for each in step.results.values())]
    written = "\n\n".join(filter(None, (clean(step.reply.text, tools) for step in steps)))
    words, sheets = without_impersonation(written).strip(), heroes(games, campaign)
    facts, secrets = _facts(games, campaign, night, messages), Secrets(games, campaign, turn)
    found = [
        *doubts(words, facts),
        *(Doubt("frame", tag) for tag in frames(written)),
        *(Doubt("secret", name) for name in secrets.given_away(words)),
        *(Doubt("door", sentence) for sentence in secrets.doors_given_away(words)),
    ]
    return _verdict(games, turn, words, found, facts, sheets)


def review_whisper(
    games: Games, campaign: Campaign, turn: Turn, rolls: Sequence[Line], tools: Collection[str]
) -> Review:
    """Its answer can change no sheet and reveal no door, so only rolls and names can be checked."""
    words = without_impersonation(clean(turn.steps[-1].reply.text, tools)).strip()
    found = [Doubt("roll", sentence) for sentence in made_up_rolls(words, rolls)]
    found += [Doubt("secret", name) for name in Secrets(games, campaign, turn).given_away(words)]
    return _verdict(games, turn, words, found, Facts(hp={}), [])


def _verdict(games: Games, turn: Turn, words: str, found: list[Doubt], facts: Facts, sheets: list[Sheet]) -> Review:
    may_object = found and not any(step.objection for step in turn.steps)
    correction = lines(*dict.fromkeys(_true_lines(games.runtime.texts(__file__), found, facts, sheets)))
    return Review(words, _objection(found, facts) if may_object else "", correction)


def _facts(games: Games, campaign: Campaign, night: Night, messages: Sequence[Move]) -> Facts:
    """What has happened since the last scene. Anything older would cover what is made up."""
    entries = games.chronicle.latest(campaign.id, MAX_ENTRIES)
    scenes = [entry for entry in entries if entry.kind in ("narration", "skipped")]
    fight, sheets = games.state.read(campaign, Fight), heroes(games, campaign)
    edits = games.state.played(campaign.id, night.id)
    # A fight goes on while the model writes, so a blow may be older than a scene that knew nothing of it.
    if scenes and (fight.running or any(each.path[0] == "foes" and each.entry >= scenes[-1].id for each in edits)):
        scenes.pop()
    last_id, told_at = (scenes[-1].id, scenes[-1].at) if scenes else (0, 0)
    untold = [edit for edit in edits if edit.entry >= last_id]
    rolled = sum(entry.kind == "roll" and entry.at >= min(told_at, messages[0].at) for entry in entries)
    return Facts(
        hp={sheet.name: sheet.hp for sheet in sheets},
        items={sheet.name: sheet.items for sheet in sheets},
        foes={foe.name: foe.hp for foe in fight.foes},
        shifts=list(shifts(untold, {str(sheet.user): sheet.name for sheet in sheets})),
        rolls=protocol.rolls(games, night, latest=rolled),
        said="\n".join(message.text for message in messages),
    )


def _objection(found: Sequence[Doubt], facts: Facts) -> str:
    reasons = dict.fromkeys(WHY[each.kind].format(name=shorten(each.words, MAX_QUOTED_CHARS)) for each in found)
    changes = ", ".join(
        f"{shift.who} {shift.by:+} {shift.item or 'hp'}" for shift in facts.shifts if shift.who in facts.hp
    )
    return OBJECTION.format(reasons="\n".join(list(reasons)[:MAX_NAMED]), changes=changes or "none")


def _true_lines(say: Texts, found: Sequence[Doubt], facts: Facts, sheets: Sequence[Sheet]) -> Iterator[Markdown]:
    """Each holds whether or not the doubt was just. Of a secret there is none, since it would point at it."""
    for doubt in found:
        meant = [sheet for sheet in sheets if sheet.name in doubt.heroes]
        if doubt.kind == "hp":
            yield from (say("true_hp", name=each.name, hp=each.hp, max=each.max_hp) for each in meant)
        elif doubt.kind == "items":
            for sheet in meant:
                held = join(", ", (counted(item, count) for item, count in sheet.items.items()))
                yield say("true_items", name=sheet.name, items=held or say("nothing"))
        elif doubt.kind == "success":
            yield from (say("true_failure", name=each.who, purpose=each.purpose) for each in facts.failed(doubt.heroes))
        elif doubt.kind in ("roll", "speaks"):
            yield say(f"true_{doubt.kind}")
