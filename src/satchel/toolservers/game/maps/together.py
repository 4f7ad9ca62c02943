"""Going somewhere as a party. One player cannot speak for another's hero, so the others are asked by a button."""

from pydantic import BaseModel, Field

from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.game.games import Tools, once
from satchel.toolservers.game.maps import editing
from satchel.toolservers.game.maps.changes import Changed, make_change
from satchel.toolservers.game.maps.types import Atlas, called
from satchel.toolservers.game.maps.view import Heroes
from satchel.toolservers.game.maps.walking import Walker, fallen_foes
from satchel.toolservers.game.party import fight, sheets
from satchel.toolservers.game.party.sheets import Sheet
from satchel.toolservers.game.state import Document
from satchel.toolservers.game.table.types import TableCaller, TableCard

OPEN_SECONDS = 15 * 60
PATIENCE_SECONDS = 2 * 60  # after which a journey no longer waits for a player who is silent
LOOK_BACK = 100  # entries of the chronicle, for a sign of life
NOT_YET = "They have not left: the others are being asked. Tell only how they get ready. You will hear of the arrival."
ARRIVED = "All have agreed, and the party has arrived at {place}. Describe it. Your notes: {notes}"


class Invitation(BaseModel):
    key: str
    at: float
    start: tuple[str, str]  # the grid and the place where the party was
    waiting: list[int]  # users
    leader: int | None = None  # whom they follow on a grid
    goal: str = ""  # or where they travel


class Invitations(Document):
    stored_as = "invitations"

    open: list[Invitation] = Field(default_factory=list)


class Together(Tools):
    @once
    def travel(self, caller: Caller, to: str, who: list[str] | None = None) -> Answer[Changed]:
        """Take the party to a known place or another grid. who: those who said so. The others are asked first."""
        self._games.night(caller)
        self._refuse_in_fight(caller)
        goal, speakers = editing.destination(self._atlas(caller), to), TableCaller.of(caller).speakers
        party = self._able(caller)
        named = [hero.user for name in who or [] if (hero := called(name, party.values()))]
        agreed = set(speakers) & set(named or (speakers if len(speakers) == 1 else []))
        asked = next((each for each in self._open(caller) if each.goal == goal), None)
        invitation = asked or self._new(caller, list(party), goal=goal)
        invitation.waiting = [user for user in invitation.waiting if user in party and user not in agreed]
        if not invitation.waiting or (agreed and self._are_absent(caller, invitation)):
            return self._depart(caller, goal)
        self._keep(caller, invitation)
        question = self._say("journey", goal=bold(goal), names=self._names(caller, invitation))
        self._note(caller, question)
        text = lines(question, self._say("journey_how"))
        buttons = [self._button("come_along", invitation), self._button("not_yet", invitation)]
        return Answer(Changed(remark=NOT_YET), Card(text=text, buttons=[buttons]))

    def invite(self, caller: Caller, leader: int, others: list[int], receipt: Card | None) -> Card:
        """To follow a hero across the grid."""
        self._keep(caller, invitation := self._new(caller, others, leader=leader))
        asking = self._say("follow", leader=self._able(caller)[leader].name, names=self._names(caller, invitation))
        text = paragraphs(Markdown(receipt.text if receipt else ""), asking)
        return Card(text=text, buttons=[[self._button("come_along", invitation)]])

    @once
    def come_along(self, caller: Caller, invitation: str) -> Answer[Changed]:
        hero, asked = self._answering(caller, invitation)
        return self._follow(caller, hero, asked) if asked.leader else self._agree(caller, hero, asked)

    @once
    def not_yet(self, caller: Caller, invitation: str) -> Answer[Changed]:
        hero, asked = self._answering(caller, invitation)
        self._games.state.write(
            self._games.campaign(caller), Invitations(open=[each for each in self._open(caller) if each != asked])
        )
        told = self._say("stays", name=hero.name, goal=asked.goal)
        self._note(caller, told)
        return Answer(Changed(), Card(text=told))

    def _follow(self, caller: Caller, hero: Sheet, asked: Invitation) -> Answer[Changed]:
        """To where the leader is by now. A fight that he has walked into can be joined in its first round."""
        campaign = self._games.campaign(caller)
        if hero.user not in asked.waiting:
            raise Failure(self._say("has_come", name=hero.name))
        if (battle := fight.current(self._games, campaign)) and battle.round > 1:
            raise Failure(self._say("fight_is_on", name=hero.name))

        def edit(atlas: Atlas, heroes: Heroes) -> None:
            if not (grid := atlas.grid) or asked.leader not in grid.heroes:
                raise Failure(self._say("too_late"))
            fallen = fallen_foes(self._games, campaign)
            Walker(grid, heroes, hero.user, fallen, self._say).walk(grid.heroes[asked.leader])

        walked = make_change(self._games, caller, edit)
        asked.waiting.remove(hero.user)
        self._keep(caller, asked)
        return Answer(walked.data, walked.card or Card(text=self._say("has_come", name=hero.name)))

    def _agree(self, caller: Caller, hero: Sheet, asked: Invitation) -> Answer[Changed]:
        self._refuse_in_fight(caller)
        asked.waiting = [user for user in asked.waiting if user != hero.user and user in self._able(caller)]
        if asked.waiting and not self._are_absent(caller, asked):
            self._keep(caller, asked)
            return Answer(Changed(), Card(text=self._say("ready", name=hero.name, names=self._names(caller, asked))))
        arrived = self._depart(caller, asked.goal)
        cue = ARRIVED.format(place=asked.goal, notes=arrived.data.now_in_sight)
        card = arrived.card or Card(text=self._say("arrived", name=bold(asked.goal)))
        return Answer(arrived.data, TableCard.of(card, cue=cue))

    def _depart(self, caller: Caller, goal: str) -> Answer[Changed]:
        self._games.state.write(self._games.campaign(caller), Invitations())
        return make_change(self._games, caller, lambda atlas, heroes: editing.travel(atlas, goal))

    def _are_absent(self, caller: Caller, asked: Invitation) -> bool:
        """The party shares one map, so it cannot leave anybody behind, and must not be stuck for one who has gone."""
        latest = self._games.chronicle.latest(self._games.campaign(caller).id, LOOK_BACK)
        heard = {each.speaker for each in latest if each.kind == "action" and each.at > asked.at}
        silent = heard.isdisjoint(self._able(caller)[user].name for user in asked.waiting)
        return silent and not self._games.runtime.clock.is_recent(asked.at, PATIENCE_SECONDS)

    def _answering(self, caller: Caller, key: str) -> tuple[Sheet, Invitation]:
        self._games.night(caller)
        hero = sheets.own(self._games, caller)
        if not (asked := next((each for each in self._open(caller) if each.key == key), None)):
            raise Failure(self._say("too_late"))
        if not hero.can_act:
            raise Failure(self._say("cannot_come", name=hero.name))
        return hero, asked

    def _new(self, caller: Caller, users: list[int], *, leader: int | None = None, goal: str = "") -> Invitation:
        now, start = self._games.runtime.clock.timestamp(), self._whereabouts(caller)
        return Invitation(key=caller.key, at=now, start=start, waiting=users, leader=leader, goal=goal)

    def _open(self, caller: Caller) -> list[Invitation]:
        stored, start = self._games.state.read(self._games.campaign(caller), Invitations), self._whereabouts(caller)
        is_recent = self._games.runtime.clock.is_recent
        return [each for each in stored.open if each.start == start and is_recent(each.at, OPEN_SECONDS)]

    def _keep(self, caller: Caller, invitation: Invitation) -> None:
        others = [each for each in self._open(caller) if each.key != invitation.key]
        self._games.state.write(self._games.campaign(caller), Invitations(open=[*others, invitation]))

    def _note(self, caller: Caller, told: Markdown) -> None:
        """So that the game master knows what a player's "yes" or "wait" is about."""
        self._games.chronicle.add(self._games.night(caller), caller.key, "change", plain_text(told))

    def _refuse_in_fight(self, caller: Caller) -> None:
        if fight.current(self._games, self._games.campaign(caller)):
            raise Failure(self._say("in_fight"))

    def _atlas(self, caller: Caller) -> Atlas:
        return self._games.state.read(self._games.campaign(caller), Atlas)

    def _whereabouts(self, caller: Caller) -> tuple[str, str]:
        atlas = self._atlas(caller)
        return atlas.current, atlas.here

    def _able(self, caller: Caller) -> dict[int, Sheet]:
        return {hero.user: hero for hero in sheets.heroes(self._games, self._games.campaign(caller)) if hero.can_act}

    def _names(self, caller: Caller, asked: Invitation) -> Markdown:
        return join(", ", (hero.name for user, hero in self._able(caller).items() if user in asked.waiting))

    def _button(self, name: str, asked: Invitation) -> Button:
        return Button(
            label=self._say.plain(name), tool=f"game_{name}", arguments={"invitation": asked.key}, reusable=True
        )
