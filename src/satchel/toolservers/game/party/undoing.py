"""Taking back the last change, in the open."""

from satchel.common.text.markdown import Markdown, struck
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.draft import Done, Draft, in_play
from satchel.toolservers.game.party.sheets import own


class Undoing:
    def __init__(self, games: Games) -> None:
        self._games, self._say = games, games.runtime.texts(__file__)

    async def undo(self, caller: Caller) -> Answer[Done]:
        """Take back the last change to sheets, fight or map, if it was a mistake. Rolls stand."""

        def write(before: Draft) -> Answer[Done]:
            who = self._who(before)
            if not (change := self._games.state.undo(before.campaign)):
                raise Failure(self._say("nothing_to_undo"))
            told = self._say("undone", who=who, change=struck(plain_text(Markdown(change))))
            self._games.chronicle.add(self._games.night(caller), caller.key, "change", plain_text(told))
            after = Draft(self._games, caller)
            moved = (before.fight.round, before.fight.turn) != (after.fight.round, after.fight.turn)
            return after.receipt(told, with_turn=moved)

        return in_play(self._games, caller, write)

    def _who(self, draft: Draft) -> str:
        """The game master, the host and anyone with a hero may."""
        caller = draft.caller
        if caller.via == "model":
            return self._say.plain("game_master")
        if caller.is_owner and caller.user not in draft.party.sheets:
            return caller.name
        return own(self._games, caller).name
