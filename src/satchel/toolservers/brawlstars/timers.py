"""The hourly look at his Brawl Stars account, which also notes the day's trophies."""

from functools import partial

from satchel.common.tools.game_watch import watch_game

CHECKS = [partial(watch_game, server="brawlstars", game="Brawl Stars", texts=__file__)]
