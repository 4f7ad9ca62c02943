"""What he reads about Steam."""

from babel.numbers import format_decimal

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs, shorten
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.steam import replies
from satchel.toolservers.steam.types import Achievement, Achievements, Game, Library

BUTTONS = 3
LABEL_CHARS = 40


class Cards:
    def __init__(self, runtime: Runtime) -> None:
        self._say, self._language = runtime.texts(__file__), runtime.settings.language

    def library(self, library: Library, listed: list[replies.Game]) -> Card:
        say, time = self._say, self._time
        if not library.game_count:
            return Card(text=say("no_games"))
        played = say("played", time=time(library.minutes), recent=time(library.recent_minutes))
        head = lines(say("library", count=library.game_count), played if library.minutes else say("no_play_time"))
        return Card(text=paragraphs(head, lines(*map(self._game, library.games))), buttons=_buttons(listed[:BUTTONS]))

    def choice(self, games: list[replies.Game]) -> Card:
        return Card(text=self._say("which_game"), buttons=_buttons(games))

    def achievements(self, found: Achievements) -> Card:
        say, known = self._say, found.earned is not None
        if not found.total:
            return Card(text=say("no_achievements", game=found.game))
        head = say("progress" if known else "progress_unknown", game=found.game, earned=found.earned, total=found.total)
        rarest = self._list("your_rarest" if known else "rarest", found.rarest)
        return Card(text=paragraphs(head, rarest, self._list("within_reach", found.within_reach)))

    def _game(self, game: Game) -> Markdown:
        recent = game.recent_minutes and self._say("lately", time=self._time(game.recent_minutes))
        return join(" · ", [bold(game.name), game.minutes and self._time(game.minutes), recent])

    def _list(self, heading: str, achievements: list[Achievement]) -> str:
        rows = [join(" · ", [bold(one.name), self._share(one.percent)]) for one in achievements]
        return lines(self._say(heading), *rows) if rows else ""

    def _share(self, percent: float | None) -> str:
        if percent is None:
            return ""
        number = format_decimal(max(percent, 0.1), "0.#", self._language)
        return self._say("share_below" if percent < 0.1 else "share", percent=number)

    def _time(self, minutes: int) -> str:
        if minutes < 60:
            return f"{minutes} min"
        return f"{format_decimal(minutes / 60, '0.#' if minutes < 600 else '#,##0', self._language)} h"


def _buttons(games: list[replies.Game]) -> list[list[Button]]:
    return [
        [
            Button(
                label=f"🏅 {shorten(game.name, LABEL_CHARS)}",
                tool="steam_achievements",
                arguments={"game": f"app/{game.appid}"},
            )
        ]
        for game in games
    ]
