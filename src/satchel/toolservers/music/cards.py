"""What he reads about music. A card that names an artist from Spotify has a second text, for the model."""

from typing import Any

from babel.numbers import format_decimal

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, escape, join, lines, paragraphs, shorten
from satchel.common.text.rendering import render
from satchel.common.tools.cards import Button, Card, in_rows
from satchel.toolservers.music.types import Artist, Followed, Release

MAX_RELEASES = 12
MAX_CHARS = 920  # a caption holds 1,024, and a late run adds a line. As one message it arrives whole or not at all.
MAX_NAMED = 3
ARTISTS_A_PAGE = 20

Unchecked = list[tuple[Followed, str]]  # each with the cause


class Cards:
    def __init__(self, runtime: Runtime) -> None:
        self._clock, self._say, self._language = runtime.clock, runtime.texts(__file__), runtime.settings.language

    def releases(self, releases: list[Release], unchecked: Unchecked, *, again: bool) -> tuple[Card, list[Release]]:
        """The card, and the releases that it has room for. `again`: he has had them all before."""
        shown = releases[:MAX_RELEASES]

        def text(private: bool) -> Markdown:
            listed = [
                self._release(each) if private or not each.from_spotify else self._say("hidden") for each in shown
            ]
            more = self._say("more", count=len(releases) - len(shown)) if len(releases) > len(shown) else ""
            title = self._say("lately" if again else "new") if shown else "" if unchecked else self._say("nothing_new")
            return paragraphs(title, lines(*listed, more), self.unchecked(unchecked, private=private))

        while len(shown) > 1 and render(text(private=True))[0].length > MAX_CHARS:
            shown.pop()
        card = _two_faced(text(private=True), text(private=False))
        if (len(releases) > len(shown) and not again) or unchecked:
            label = self._say.plain("check_again" if unchecked else "show_more")
            card.buttons.append([_button(label, "releases")])
        card.buttons.append([_button(self._say.plain("my_artists"), "artists")])
        return card, shown

    def unchecked(self, unchecked: Unchecked, *, private: bool) -> Markdown:
        """Who could not be looked up, and why. Only a `private` text names artists from Spotify."""
        if not unchecked:
            return Markdown()
        names = [shorten(artist.name, 40) for artist, _ in unchecked if private or not artist.spotify_id][:MAX_NAMED]
        rest = len(unchecked) - len(names)
        who = join(", ", [*names, rest and self._say("others" if names else "some", count=rest)])
        return self._say("unchecked", who=who, cause=Markdown(unchecked[0][1]))

    def artists(self, artists: list[Followed], page: int, spotify: Button | None) -> Card:
        first = min(page, max(0, len(artists) - 1) // ARTISTS_A_PAGE) * ARTISTS_A_PAGE
        shown = artists[first : first + ARTISTS_A_PAGE]

        def text(private: bool) -> Markdown:
            names = (each.name if private or not each.spotify_id else self._say("hidden") for each in shown)
            return paragraphs(self._say("artists", count=len(artists)), lines(*names), self._say("how_to_change"))

        card = _two_faced(text(private=True), text(private=False)) if artists else Card(text=self._say("nobody_yet"))
        drops = [self._drop(artist) for artist in shown]
        card.buttons = in_rows(drops, 2)
        if len(artists) > first + len(shown):
            card.buttons.append([_button(self._say.plain("show_more"), "artists", page=page + 1)])
        card.buttons += [[spotify]] if spotify else []
        return card

    def choice(self, name: str, hits: list[Artist]) -> Card:
        listed, buttons = [], []
        for number, hit in enumerate(hits, 1):
            fans = self._say("fans", count=format_decimal(hit.fans, locale=self._language))
            listed.append(join(" · ", [number, _artist_link(hit), fans]))
            buttons.append([_button(f"{number} · {shorten(hit.name, 40)}", "follow", name=name, id=hit.id)])
        return Card(text=paragraphs(self._say("which", name=name), lines(*listed)), buttons=buttons)

    def which_to_drop(self, artists: list[Followed]) -> Card:
        return Card(text=self._say("which_to_drop"), buttons=[[self._drop(artist)] for artist in artists])

    def followed(self, artist: Artist, *, already: bool) -> Card:
        text = self._say("followed_already" if already else "followed", name=_artist_link(artist))
        undo = _button(self._say.plain("unfollow"), "unfollow", name=artist.name[:100], id=artist.id)
        return Card(text=text, buttons=[[undo]])

    def unfollowed(self, artist: Followed) -> Card:
        public = self._say("hidden") if artist.spotify_id else artist.name
        return _two_faced(self._say("unfollowed", name=artist.name), self._say("unfollowed", name=public))

    def link_button(self, *, linked: bool = False) -> Button:
        tool = "unlink_spotify" if linked else "link_spotify"
        return _button(self._say.plain(tool), tool)

    def _drop(self, artist: Followed) -> Button:
        return _button(f"✖ {shorten(artist.name, 28)}", "unfollow", name=artist.name[:100], id=artist.id)

    def _release(self, release: Release) -> Markdown:
        title = Markdown(f"[{escape(shorten(release.title, 70))}]({release.link})")
        kind = self._say(release.kind if release.kind in ("single", "ep", "compile") else "album")
        return join(" · ", [bold(shorten(release.artist, 40)), title, kind, self._clock.day(release.day)])


def _two_faced(text: str, for_model: str) -> Card:
    return Card(text=text, for_model=for_model if for_model != text else None)


def _artist_link(artist: Artist) -> Markdown:
    return Markdown(f"[{escape(shorten(artist.name, 100))}](https://www.deezer.com/artist/{artist.id})")


def _button(label: str, tool: str, **arguments: Any) -> Button:
    reusable = tool in ("releases", "link_spotify")
    return Button(label=label, tool=f"music_{tool}", arguments=arguments, reusable=reusable)
