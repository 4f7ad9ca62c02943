"""A game night below the chat: the real tools, called as a player or the game master would."""

from satchel.common.tools import calls
from satchel.common.tools.calls import Caller
from satchel.toolservers.game.games import Games
from tests.support.standins.telegram import OWNER

GROUP = -4001
TIM, EVA, BEN, OTHER_EVA = OWNER, 502, 503, 504
NAMES = {TIM: "Tim", EVA: "Eva", BEN: "Ben", OTHER_EVA: "Eva"}


def player(user, via="command", chat=GROUP):
    return Caller(audience=calls.GROUP, chat=chat, user=user, name=NAMES[user], is_owner=user == OWNER, via=via)


def master(*speakers, chat=GROUP):
    """The model, in a turn that answers these players."""
    return Caller(audience=calls.GROUP, chat=chat, is_owner=False, via="model", speakers=list(speakers))


def bare_night(runtime, name="Test", chat=GROUP):
    """A campaign with nothing in it, and its first night."""
    games = Games(runtime)
    games.campaigns.bring_to(games.campaigns.create(name), chat)
    campaign = games.campaigns.in_chat(chat)
    return games, campaign, games.campaigns.open_night(campaign)
