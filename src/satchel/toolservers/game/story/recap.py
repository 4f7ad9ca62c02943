"""The words that open a night, put together by code from what the players already know."""

from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs, shorten
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Failure
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.story.achieved import achieved
from satchel.toolservers.game.story.lore import Lore
from satchel.toolservers.game.story.quests import quests, section
from satchel.toolservers.game.story.settled import facts

OPENING_CHARS, SCENE_CHARS = 1500, 500
LISTED = 4


def recap(games: Games, campaign: Campaign) -> Markdown:
    """Empty for a new campaign with no opening and no quest."""
    say = games.runtime.texts(__file__)
    first_scene = trouble = Markdown()
    try:
        first_scene = opening(games, campaign)
    except Failure as failure:
        trouble = say("without_lore", cause=Markdown(failure.text))
    open_quests = section(games, quests(games, campaign), "open", LISTED)
    return paragraphs(_last_time(games, campaign) or first_scene, open_quests, trouble)


def opening(games: Games, campaign: Campaign) -> Markdown:
    """The scene with which the first night begins. Raises `Failure` if the lore is damaged."""
    public = next((topic.text for topic in Lore(games, campaign).topics() if topic.is_public), "")
    return Markdown(shorten(public, OPENING_CHARS))


def _last_time(games: Games, campaign: Campaign) -> Markdown:
    """Of the last night on which anything was played."""
    say = games.runtime.texts(__file__)
    for night in reversed(games.campaigns.nights(campaign)):
        if scenes := [entry.text for entry in games.chronicle.of_night(night) if entry.kind == "narration"]:
            settled = [join(" ", ["•", fact.text]) for fact in facts(games, campaign) if fact.night == night.id]
            return paragraphs(
                achieved(games, night, "achieved_last_time"),
                lines(bold(say("last_time")), _ending(plain_text(scenes[-1]))),
                settled and lines(bold(say("settled_last_time")), *settled[-LISTED:]),
            )
    return Markdown()


def _ending(scene: str) -> str:
    """Where they stand is at a scene's end, so a long one loses its beginning."""
    if len(scene) <= SCENE_CHARS:
        return scene
    tail = scene[-SCENE_CHARS:]
    return "… " + (tail.partition(". ")[2] or tail)
