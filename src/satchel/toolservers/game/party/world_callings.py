"""The callings that he makes for a world of his own, in private."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from satchel.common.text.markdown import paragraphs
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure
from satchel.common.tools.cards import Card
from satchel.toolservers.game.games import Tools, once
from satchel.toolservers.game.party import bounds, callings, cards, items, names
from satchel.toolservers.game.party.abilities import Pause
from satchel.toolservers.game.party.bounds import Bounds, Does, wording
from satchel.toolservers.game.party.callings import Calling, WorldCallings
from satchel.toolservers.game.party.draft import Done
from satchel.toolservers.game.party.rules import TRAITS

MAX_CALLINGS = 6  # so that they fit the rules' page
MAX_ITEMS = 3


class WishedTraits(BaseModel):
    model_config = ConfigDict(extra="forbid")

    might: int | None = None
    agility: int | None = None
    wits: int | None = None
    heart: int | None = None


class CallingTools(Tools):
    @once
    def write_calling(
        self,
        caller: Caller,
        name: str,
        traits: WishedTraits,
        knack: str,
        ability: str,
        does: Does,
        hp: int = bounds.USUAL_HP,
        per: Pause = "fight",
        dice: int | None = None,
        uses: int = 1,
        gear: Annotated[tuple[str, ...], Field(max_length=MAX_ITEMS)] = (),
    ) -> Answer[Done]:
        """Make or replace a class that players can choose. Pass his numbers as he gave them: code bounds them and
        tells him. knack: what it has advantage on. does: blast hits several foes, a condition goes on a foe. dice:
        how many d6."""
        campaign, within = self._games.campaign(caller), Bounds(self._say)
        allowed = within.traits({trait: bonus for trait in TRAITS if (bonus := getattr(traits, trait)) is not None})
        calling = Calling(
            name=wording(name, names.MAX_NAME, "name"),
            traits=allowed,
            hp=within.hp(hp),
            knack=wording(knack, bounds.MAX_KNACK, "knack"),
            ability=within.ability(ability, max(allowed, key=allowed.__getitem__), does, per, dice, uses),
            items=[wording(items.without_bonus(each), names.MAX_ITEM_NAME, "gear") for each in gear],
        )
        world = self._games.state.read(campaign, WorldCallings)
        replaced = callings.named(self._games, world.entries, name)
        world.entries = [*(each for each in world.entries if each is not replaced), calling]
        if len(world.entries) > MAX_CALLINGS:
            raise Failure(self._say("too_many_callings", limit=MAX_CALLINGS))
        self._games.state.write(campaign, world)
        told = paragraphs(
            self._say("calling_written", name=campaign.name),
            cards.calling_text(self._say, calling),
            within.changes,
            any(map(items.promises_bonus, gear)) and self._say("beyond_gear"),
            self._say("only_this_counts"),
        )
        return Answer(Done(done=plain_text(told)), Card(text=told))

    @once
    def drop_calling(self, caller: Caller, name: str) -> Answer[Done]:
        """Take one of the world's classes off the list. Heroes who have it keep it."""
        campaign = self._games.campaign(caller)
        world = self._games.state.read(campaign, WorldCallings)
        if not (calling := callings.named(self._games, world.entries, name)):
            raise BadArgument(f"The world's classes: {[each.name for each in world.entries]}")
        world.entries.remove(calling)
        self._games.state.write(campaign, world)
        told = paragraphs(self._say("calling_dropped", name=campaign.name), cards.calling_text(self._say, calling))
        return Answer(Done(done=plain_text(told)), Card(text=told))
