"""The hourly look at whether his Steam profile can still be read."""

from functools import partial

from satchel.common.tools.game_watch import watch_game

CHECKS = [partial(watch_game, server="steam", game="Steam", texts=__file__)]
