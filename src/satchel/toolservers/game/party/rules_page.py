"""The page that /rules shows."""

from satchel.common.text.markdown import Markdown, lines, paragraphs
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.callings import CALLINGS
from satchel.toolservers.game.party.rules import CONDITIONS, POTION_HEALS, TARGETS


def rules_text(games: Games) -> Markdown:
    say = games.runtime.texts(__file__)
    callings = (
        say("rules_calling", calling=say(each.name), hp=each.hp, knack=say(each.knack)) for each in CALLINGS.values()
    )
    conditions = (say("rules_condition", condition=say(each), effect=say(f"{each}_effect")) for each in CONDITIONS)
    return paragraphs(
        say("rules_checks", **TARGETS),
        say("rules_fights"),
        say("rules_health", heals=POTION_HEALS),
        lines(say("rules_callings"), *callings),
        lines(say("rules_conditions"), *conditions),
        say("rules_table"),
    )
