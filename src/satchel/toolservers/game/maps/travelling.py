"""Taking the party to another place or grid."""

from satchel.common.tools.calls import BadArgument
from satchel.toolservers.game.maps.types import Atlas, called, meant


def travel(atlas: Atlas, to: str) -> None:
    """A place and a grid of the same name belong together. Arriving shows where the roads lead on."""
    known = [place for place in atlas.places if place.known]
    goal = called(to, atlas.places) or called(to, atlas.grids) or meant(to, known) or meant(to, atlas.grids)
    if not goal:
        names = sorted({*(place.name for place in known), *(grid.name for grid in atlas.grids)})
        raise BadArgument(f"Go to one of {names}, or make the place or grid first.")
    place, grid = called(goal.name, atlas.places), called(goal.name, atlas.grids)
    if place and not place.known:
        raise BadArgument("The party has not heard of that place. Once they do, mark it as known.")
    if atlas.grid and atlas.grid is not grid:
        atlas.grid.heroes = {}  # they come back by the entrance
    atlas.current = grid.name if grid else ""
    if place:
        atlas.here, place.visited = place.name, True
        onward = {end for road in atlas.roads if place.name in road for end in road}
        for other in atlas.places:
            other.known |= other.name in onward
