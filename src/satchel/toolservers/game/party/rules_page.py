"""The page that /rules shows. It is always one message."""

from satchel.common.text.markdown import Markdown, join, lines, paragraphs
from satchel.common.text.rendering import SPLIT_AT, plain_text
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.callings import CALLINGS, on_offer
from satchel.toolservers.game.party.experience import POINTS
from satchel.toolservers.game.party.rules import CONDITIONS, HP_PER_LEVEL, POTION_HEALS, TARGETS, word
from satchel.toolservers.game.story.rulings import listing


def rules_text(games: Games, campaign: Campaign | None) -> Markdown:
    say = games.runtime.texts(__file__)
    callings = (
        join(
            " · ",
            [
                say("rules_calling", calling=word(say, each.name), hp=each.hp, knack=word(say, each.knack)),
                f"✨ {word(say, each.ability.name)}",
            ],
        )
        for each in (on_offer(games, campaign) if campaign else CALLINGS.values())
    )
    conditions = (say("rules_condition", condition=say(each), effect=say(f"{each}_effect")) for each in CONDITIONS)
    return paragraphs(
        say("rules_checks", **TARGETS),
        say("rules_fights"),
        say("rules_health", heals=POTION_HEALS),
        lines(say("rules_callings"), *callings, say("rules_abilities")),
        say("rules_growth", hp=HP_PER_LEVEL, fight=POINTS["fight"], quest=POINTS["quest"], night=POINTS["night"]),
        lines(say("rules_conditions"), *conditions),
        say("rules_table"),
    )


def with_rulings(games: Games, campaign: Campaign | None) -> Markdown:
    """While there is room for them."""
    rules = rules_text(games, campaign)
    whole = paragraphs(rules, campaign and listing(games, campaign))
    fits = len(plain_text(whole).encode("utf-16-le")) // 2 <= SPLIT_AT
    return whole if fits else paragraphs(rules, games.runtime.texts(__file__)("rules_more"))
