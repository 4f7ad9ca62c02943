"""A scripted game master that does as its prompt says. Satchel decides how often it is asked."""

import itertools
import re
from random import Random

from satchel.toolservers.game.table.toolsets import SETS
from tests.support.standins.model import Call

COLOUR = (
    "A cold wind comes over the marsh and brings the smell of smoke and very old cabbage.",
    "Somewhere above you, something heavy turns over in its sleep, and dust trickles from the beams.",
    "The fog presses closer, thick as wet wool, and swallows the last of the reeds behind you.",
    "A frog clears its throat, looks you up and down, and says something rude to its neighbour.",
    "Water drips from the stones in a slow, uneven beat, like a clock that has given up.",
    "The light flickers and throws long shadows, which seem to need a moment to keep up.",
    "Far away a crow laughs, and a second one joins in as if it had only now understood the joke.",
    "The whole tower groans and leans a little further, then thinks better of it.",
    "For a moment it is so still that the mud can be heard settling around your boots.",
)
ROUND = "Steel rings on the wet stones as the fight swings to and fro, and nobody gives an inch for long."
END = "The last blow falls, and all at once the only sound is your own breathing."
GOES_ON = "The story goes on."


class Master:
    """`wordless` is a model that ignores the prompt in one point: it never writes beside its calls."""

    def __init__(self, model, *, wordless=False):
        self.told, self._wordless = [], wordless
        self.interrupt = None  # kills the process during the next request, and starts it again
        self._plans, self._replies, self._is_repeat = [], [], False
        self._colour = iter(Random(1).sample(list(itertools.permutations(COLOUR, 3)), 500))
        model.otherwise = self._reply

    def plan(self, opening, *calls, first=()):
        """The next scene: its first sentence, the calls that go with it, and any replies that come before those."""
        self._plans.append((opening, calls, first))

    @property
    def has_plans(self):
        return bool(self._plans)

    def _reply(self, asked):
        if "<table>" in (last := str(asked.body["messages"][-1].get("content"))) and not self._is_repeat:
            self._begin(last)
        self._is_repeat = False
        if interrupt := self.interrupt:
            self.interrupt, self._is_repeat = None, True
            interrupt()
            return ""
        if not self._replies:
            return self.told[-1]
        calls = [piece for piece in self._replies[0] if isinstance(piece, Call)]
        if missing := [call.name.removeprefix("game_") for call in calls if call.name not in asked.tools]:
            [name] = [name for name, (_, tools) in SETS.items() if missing[0] in tools.split()]
            return Call("load_skill", {"name": name})
        reply = self._replies.pop(0)
        return calls if calls and self._wordless else reply

    def _begin(self, news):
        unplanned = END if "The fight is over" in news else ROUND if "A round of the fight" in news else GOES_ON
        ruled = [Call("game_next_turn", {"done": name}) for name in re.findall(r"It is (\w+)'s turn, and", news)]
        opening, calls, first = self._plans.pop(0) if self._plans else (unplanned, ruled, ())
        self.told.append(" ".join([opening, *next(self._colour)]))
        self._replies = [*map(list, first), [self.told[-1], *calls]]
