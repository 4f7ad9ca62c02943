"""A view in words and signs, for /map text and for the game master's prompt."""

from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs, shorten
from satchel.common.text.rendering import plain_text
from satchel.common.text.texts import Texts
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps.squares import DOORS, TERRAIN, UNKNOWN, Square, apart, column_name, square_name
from satchel.toolservers.game.maps.view import GridView, View, WorldView, players_view

WINDOW = 26  # squares a side, which is what fits across a phone
BRIEF_WINDOW = 13  # for the game master, who is told of pieces, doors and rooms beyond it by name
MARKS = "123456789acdefghijkm"  # for the pieces; none is a sign for terrain
MOST_NAMED = 8  # doors and rooms
BRIEF_CHARS = {"grid": 2200, "world": 800}


def brief(games: Games, campaign: Campaign) -> str:
    say, parts = games.runtime.texts(__file__), []
    for which in ("grid", "world"):
        if view := players_view(games, campaign, which):
            parts.append(shorten(plain_text(describe(say, view, BRIEF_WINDOW)), BRIEF_CHARS[which]))
    return "\n\n".join(parts)


def describe(say: Texts, view: View, side: int = WINDOW) -> Markdown:
    return _grid(say, view, side) if isinstance(view, GridView) else _world(say, view)


def title(say: Texts, view: View) -> Markdown:
    return say("title", name=bold(view.name or say.plain("world")))


def _grid(say: Texts, view: GridView, side: int) -> Markdown:
    squares, pieces = view.squares(), dict(zip(MARKS, view.pieces, strict=False))
    focus = view.pieces[0].at if view.pieces else (view.left, view.top)
    columns = _window(view.left, len(view.rows[0]), focus[0], side)
    rows = _window(view.top, len(view.rows), focus[1], side)
    shown = squares | {piece.at: mark for mark, piece in pieces.items()}
    heads = ["".join(column_name(x).rjust(2)[place] for x in columns) for place in (0, 1)]
    block = [f"   {head}" for head in heads if head.strip()]
    block += (f"{y + 1:2} " + "".join(shown.get((x, y), UNKNOWN) for x in columns).rstrip() for y in rows)
    used = {shown.get((x, y)) for x in columns for y in rows}

    def nearest(label: str, named: list[tuple[str, Square]]) -> Markdown | None:
        named = sorted(named, key=lambda each: apart(each[1], focus))[:MOST_NAMED]
        return say(label, names=join(", ", (f"{name} {square_name(at)}" for name, at in named))) if named else None

    return paragraphs(
        title(say, view),
        Markdown("\n".join(["```", *block, "```"])),
        lines(
            join(" · ", (_keyed(mark, f"{piece.name} {square_name(piece.at)}") for mark, piece in pieces.items())),
            nearest("doors", [(say.plain(TERRAIN[sign]), at) for at, sign in squares.items() if sign in DOORS]),
            nearest("rooms", [(room.name, room.at) for room in view.rooms]),
        ),
        join(" · ", (_keyed(sign, say.plain(name)) for sign, name in TERRAIN.items() if sign in used)),
    )


def _world(say: Texts, view: WorldView) -> Markdown:
    entries = []
    for place in sorted(view.places, key=lambda place: place.name != view.here):
        onward = [end for road in view.roads if place.name in road for end in road if end != place.name]
        state = "place_here" if place.name == view.here else "place_visited" if place.visited else "place_heard_of"
        entries.append(join(" → ", [say(state, name=bold(place.name)), join(", ", onward)]))
    return paragraphs(title(say, view), lines(*entries))


def _keyed(sign: str, meaning: str) -> Markdown:
    return join(" ", [Markdown(f"`{sign}`"), meaning])


def _window(first: int, count: int, focus: int, side: int) -> range:
    start = max(first, min(focus - side // 2, first + count - side))
    return range(start, min(start + side, first + count))
