"""How rolls look in the chat."""

from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs, shorten, struck
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.game.campaigns import Night
from satchel.toolservers.game.dice import protocol
from satchel.toolservers.game.dice.notation import parse
from satchel.toolservers.game.dice.protocol import Announcement, Roll
from satchel.toolservers.game.dice.records import SealedLine, WithdrawnLine
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.rules import name_of

LISTED = 10


class Cards:
    def __init__(self, games: Games) -> None:
        self._games, self._say = games, games.runtime.texts(__file__)

    def call(self, announced: Announcement, call: int, may_decline: bool) -> Card:
        label = self._say.plain("press", who=shorten(announced.who, 24))
        button = Button(label=label, tool="game_roll", arguments={"call": call}, only_for=announced.user)
        heading = self._say("called", who=announced.who, purpose=announced.purpose)
        buttons = [button, self._decline(announced, call=call)] if may_decline else [button]
        return Card(text=lines(heading, self._terms(announced)), buttons=[buttons])

    def what_for(self, announced: Announcement) -> Card:
        text = self._say("what_for", who=announced.who, dice=self._spelled(announced.dice))
        return Card(text=text, buttons=[[self._decline(announced)]], asks=True)

    def not_as_typed(self, typed: Announcement) -> Markdown:
        return self._say("not_as_typed", dice=self._spelled(typed.dice))

    def result(self, roll: Roll) -> Markdown:
        outcome = join(" ", [_faces(roll), "=", bold(roll.total), self._verdict(roll)])
        return lines(join(" ", ["🎲", _heading(roll)]), self._terms(roll), outcome)

    def sentence(self, roll: Roll) -> str:
        """The whole roll in one plain line, for the chronicle."""
        verdict = self._verdict(roll)
        against = f" ({self._say.plain('needs', target=roll.target)}) {verdict}" if verdict else ""
        purpose = f", {roll.purpose}" if roll.purpose else ""
        return f"{roll.who}{purpose}: {self._spelled(roll.dice)} = {roll.total}{against}"

    def cue(self, roll: Roll) -> str:
        outcome = {True: "cue_success", False: "cue_failure", None: "cue_total"}[roll.success]
        return self._say.plain(outcome, **roll.model_dump())

    def latest(self, night: Night) -> Card:
        if not (rolls := protocol.listed(self._games, night, latest=LISTED)):
            return Card(text=self._say("no_rolls"))
        listed = lines(*map(self._listed, rolls))
        text = paragraphs(self._say("latest", night=night.number), listed, self._say("all_in_file"))
        return Card(text=text, file=protocol.as_file(self._games, night))

    def uncovered(self, night: Night) -> Markdown:
        """The rolls that were hidden, for a night that has ended."""
        hidden = [self._listed(roll) for roll in protocol.rolls(self._games, night) if roll.salt]
        return lines(self._say("were_hidden"), *hidden) if hidden else Markdown()

    def _decline(self, announced: Announcement, **arguments: int) -> Button:
        label = self._say.plain("decline")
        return Button(label=label, tool="game_decline_roll", arguments=arguments, only_for=announced.user)

    def _listed(self, roll: Roll | SealedLine | WithdrawnLine) -> Markdown:
        if isinstance(roll, WithdrawnLine):
            return join(" ", [f"#{roll.number}", self._say(f"withdrawn_{roll.withdrawn}", **roll.model_dump())])
        told = self._say("still_hidden") if isinstance(roll, SealedLine) else self.sentence(roll)
        return join(" ", [f"#{roll.number}", told])

    def _terms(self, roll: Announcement | Roll) -> Markdown:
        first = parse(roll.dice).pools[0]
        edge = (first.count, first.keep) == (2, 1) and self._say("disadvantage" if first.lowest else "advantage")
        trait = roll.trait and name_of(self._games, roll.trait)
        needs = roll.target is not None and self._say("needs", target=roll.target)
        return join(" · ", [trait, self._spelled(roll.dice), edge, needs])

    def _spelled(self, dice: str) -> str:
        return dice.replace("d", self._say.plain("die_letter"))

    def _verdict(self, roll: Roll) -> str:
        return "" if roll.success is None else self._say.plain("success" if roll.success else "failure")


def _heading(roll: Roll) -> Markdown:
    return join(" · ", [join(" ", [f"#{roll.number}", bold(roll.who)]), roll.purpose])


def _faces(roll: Roll) -> Markdown:
    """Such as `[6💥2, 3] + 2`, with dropped dice struck out."""
    dice, parts = parse(roll.dice), list[str]()
    faces = ("💥".join(map(str, die)) for die in roll.faces)
    shown = (die if kept else struck(die) for die, kept in zip(faces, roll.kept, strict=True))
    for pool in dice.pools:
        sign = "−" if pool.sign < 0 else "+" if parts else ""
        parts += [sign, join("", ["[", join(", ", [next(shown) for _ in range(pool.count)]), "]"])]
    if dice.bonus:
        parts += ["−" if dice.bonus < 0 else "+", str(abs(dice.bonus))]
    return join(" ", parts)
