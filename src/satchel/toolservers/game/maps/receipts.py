"""What the table is told of a change: the difference between two of the players' views, and nothing else."""

from collections.abc import Iterator

from satchel.common.text.markdown import Markdown, bold, join, lines
from satchel.common.text.texts import Texts
from satchel.toolservers.game.maps.squares import DOORS, TERRAIN, square_name
from satchel.toolservers.game.maps.view import GridView, WorldView

Views = tuple[GridView | None, WorldView | None]


def receipt(say: Texts, before: Views, after: Views) -> Markdown:
    """Empty if they can tell no difference."""
    if before == after:
        return Markdown()
    told = lines(*_on_world(say, before[1], after[1]), *_on_grid(say, before[0], after[0]))
    return told or say("changed")


def _on_world(say: Texts, before: WorldView | None, after: WorldView | None) -> Iterator[Markdown]:
    if not after:
        return
    if after.here != (before.here if before else ""):
        yield say("arrived", name=bold(after.here))
    known = {place.name for place in before.places} if before else set()
    if new := [bold(place.name) for place in after.places if place.name not in known]:
        yield say("new_places", names=join(", ", new))


def _on_grid(say: Texts, before: GridView | None, after: GridView | None) -> Iterator[Markdown]:
    if not after:
        return
    if not before or before.name != after.name:
        yield say("entered", name=bold(after.name))
        before = after.model_copy(update={"pieces": [piece for piece in after.pieces if piece.kind == "hero"]})
    was, now = ({(piece.name, piece.kind): square_name(piece.at) for piece in view.pieces} for view in (before, after))
    for (name, kind), end in now.items():
        if (start := was.get((name, kind), end)) != end:
            yield say("moved", name=bold(name), start=start, end=end)
    old = before.squares()
    for at, sign in after.squares().items():
        if sign in DOORS and old.get(at, sign) != sign:
            yield say(f"door_{TERRAIN[sign]}" if old[at] in DOORS else "door_found", square=square_name(at))
    rooms = {room.name for room in before.rooms}
    if found := [bold(room.name) for room in after.rooms if room.name not in rooms]:
        yield say("new_rooms", names=join(", ", found))
    if come := [join(" ", [bold(name), f"({at})"]) for (name, kind), at in now.items() if (name, kind) not in was]:
        yield say("in_sight", names=join(", ", come))
    if gone := [name for name, kind in was if (name, kind) not in now]:
        yield say("out_of_sight", names=join(", ", gone))
