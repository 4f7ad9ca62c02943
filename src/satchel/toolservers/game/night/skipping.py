"""A scene that is skipped, or stopped before it was told, takes its changes with it."""

from collections.abc import Sequence

from satchel.common.text.markdown import Markdown, join, lines
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.chronicle import Entry, scenes
from satchel.toolservers.game.dice import awaited, checks, withdrawal
from satchel.toolservers.game.edits import Edit
from satchel.toolservers.game.fight.panel import Panel
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party import growth
from satchel.toolservers.game.party.fight import Fight
from satchel.toolservers.game.party.sheets import Party
from satchel.toolservers.game.stage.jobs import Jobs
from satchel.toolservers.game.story.invented import Invented, strike_from_lore
from satchel.toolservers.game.story.quests import Quests
from satchel.toolservers.game.story.settled import Settled


def take_back_scene(games: Games, campaign: Campaign, key: str) -> Markdown:
    """Of the scene whose narration has this key. Returns the line for the group, which gives nothing of it away."""
    night = next(each for each in games.campaigns.nights(campaign) if each.id == games.chronicle.night_of(key))
    entries = games.chronicle.of_night(night)
    scene = next(each for each in scenes(entries) if each[-1].key == key)
    start = max((each.id for each in entries if each.id < scene[0].id), default=0)
    edits = [each for each in games.state.played(campaign.id, night.id) if start <= each.entry < scene[-1].id]
    first = games.state.first_entry(campaign.id)
    is_old = any(each.kind == "change" and (first is None or each.id <= first) for each in scene)
    if is_old:
        _withdraw_filed(games, campaign, {each.key for each in scene})
    told_before = sum(each.kind == "narration" for each in entries if each.id <= start)
    return lines(
        _take_back(games, campaign, edits, scene),
        is_old and games.runtime.texts(__file__)("too_old"),
        call_off(games, night, [] if night.ended else awaited.of_scene(games, night, told_before)),
    )


def take_back_turn(games: Games, campaign: Campaign, night: Night, turn: int) -> Markdown:
    """What the game master had changed when a player stopped it. Its rolls stay."""
    own = f"turn:{turn}:"
    entries = [each for each in games.chronicle.of_night(night) if each.key.startswith(own) and each.kind != "roll"]
    for entry in entries:
        games.chronicle.remove(entry.key)
    edits = [each for each in games.state.played(campaign.id, night.id) if each.cause.startswith(own)]
    calls = awaited.of_scene(games, night, games.chronicle.count(night, "narration"))
    taken_back = lines(_take_back(games, campaign, edits, entries), call_off(games, night, calls))
    return taken_back and join(" ", [games.runtime.texts(__file__)("cut_off"), taken_back])


def call_off(games: Games, night: Night, calls: list[awaited.Call]) -> Markdown:
    return lines(*(withdrawal.withdraw(games, night, call, "skipped") for call in calls))


def _take_back(games: Games, campaign: Campaign, edits: list[Edit], entries: Sequence[Entry]) -> Markdown:
    say, invented = games.runtime.texts(__file__), games.state.read(campaign, Invented)
    fight = games.state.read(campaign, Fight)
    edits = games.state.take_back(campaign, edits)
    _follow_rewind(games, campaign, fight)
    strike_from_lore(games, campaign, invented)
    _forget_choices(games, campaign)
    games.campaigns.touch(campaign.id)

    def parts(documents: list[str]) -> Markdown:
        return join(", ", dict.fromkeys(say(f"part_{each}") for each in documents if f"part_{each}" in say))

    gone = [each.document for each in edits if each.standing == "gone"]
    gone += ["stage"] * Jobs(games).cancel([each.key for each in entries])
    back, kept = parts(gone), parts([each.document for each in edits if each.standing != "gone"])
    return join(" ", [back and say("taken_back", parts=back), kept and say("kept", parts=kept)])


def _follow_rewind(games: Games, campaign: Campaign, before: Fight) -> None:
    """If the fight has gone back to an earlier turn, what was to be narrated next has not happened."""
    now = games.state.read(campaign, Fight)
    if (now.number, now.turns) != (before.number, before.turns):
        held, since = games.state.read(campaign, Panel).held, games.runtime.clock.timestamp()
        games.state.write(campaign, Panel(held=held, since=since, to_tell=now.round))
        checks.free_turns(games, campaign)
        _mend_order(games, campaign, now)


def _mend_order(games: Games, campaign: Campaign, fight: Fight) -> None:
    """A fight that had ended knows nothing of who has joined or been renamed since. They go last."""
    party = games.state.read(campaign, Party)
    order = [name for name in fight.order if party.hero(name) or fight.foe(name)]
    order += [sheet.name for sheet in party.present if sheet.name not in order]
    if fight.running and order != fight.order:
        fight.turn = sum(name in order for name in fight.order[: fight.turn]) % len(order)
        fight.order = order
        games.state.write(campaign, fight, lasting=True)


def _forget_choices(games: Games, campaign: Campaign) -> None:
    """A level that has gone with its scene takes the choice that was made for it."""
    party = games.state.read(campaign, Party)
    if ahead := [sheet for sheet in party.sheets.values() if len(sheet.choices) >= sheet.level]:
        for sheet in ahead:
            growth.fit_to_level(sheet)
        games.state.write(campaign, party, lasting=True)


def _withdraw_filed(games: Games, campaign: Campaign, keys: set[str]) -> None:
    """From before edits were recorded, only promises and new quests know their scene."""
    settled, log = games.state.read(campaign, Settled), games.state.read(campaign, Quests)
    for fact in settled.entries:
        fact.holds &= fact.entry not in keys
    quests = Quests(entries=[quest for quest in log.entries if quest.entry not in keys])
    games.state.write(campaign, settled, quests, lasting=True)
