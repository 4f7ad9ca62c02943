"""The music tools. Their docstrings and signatures are what the model reads."""

import re
from datetime import timedelta
from typing import Annotated, Any

from pydantic import Field, StringConstraints

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, paragraphs
from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.common.tools.cards import Card
from satchel.toolservers.music.cards import Cards
from satchel.toolservers.music.deezer import Deezer
from satchel.toolservers.music.linking import Linking
from satchel.toolservers.music.matching import name_key, namesakes, the_one
from satchel.toolservers.music.releases import ReleaseFinder
from satchel.toolservers.music.settings import MusicSettings
from satchel.toolservers.music.store import MAX_ARTISTS, Store, told_key
from satchel.toolservers.music.types import Artist, Artists, Digest, Followed, Following, Mention, Releases

MAX_CHOICES = 5
MAX_NAME_CHARS = 100
LATELY = timedelta(days=28)
KNOWN_ARTIST = "Daft Punk"  # for the doctor

Name = Annotated[str, StringConstraints(min_length=1, max_length=MAX_NAME_CHARS, strip_whitespace=True)]
Number = Annotated[int, Field(ge=0, lt=2**63)]


class Music:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._db, self._say = runtime, runtime.db, runtime.texts(__file__)
        self._deezer, self._store, self._cards = Deezer(runtime), Store(runtime), Cards(runtime)
        self._finder, self.linking = ReleaseFinder(runtime, self._deezer), Linking(runtime, self._deezer)
        self.has_spotify = bool(runtime.settings.of(MusicSettings).spotify.client_id)

    async def follow(self, caller: Caller, name: Name, id: Number | None = None) -> Answer[Following]:
        """Follow an artist, to hear of their new releases. If several fit he is asked; `id` picks one of those."""
        if id is not None:
            return await self._follow(caller, await self._deezer.artist(id))
        if not (hits := await self._deezer.search(name)):
            raise Failure(self._say("not_found", name=name))
        if artist := the_one(name, hits):
            return await self._follow(caller, artist)
        best_known = sorted(hits, key=lambda hit: -hit.fans)
        choices = list({hit.id: hit for hit in namesakes(name, hits)[:3] + best_known}.values())[:MAX_CHOICES]
        return Answer(Following(follows=False, choices=choices), self._cards.choice(name, choices))

    async def unfollow(self, caller: Caller, name: Name, id: Number | None = None) -> Answer[Following]:
        """Stop following an artist."""

        def write() -> Card:
            if not (fitting := self._fitting(name, id)):
                raise Failure(self._say("not_followed"))  # without the name, which a button may have from Spotify
            if len(fitting) > 1:
                return self._cards.which_to_drop(fitting[:MAX_CHOICES])
            self._store.unfollow(fitting[0].id)
            return self._cards.unfollowed(fitting[0])

        card = self._db.once(caller.key, Card, write)
        return Answer(Following(follows=bool(card.buttons)), _safe_for(caller, card))

    async def artists(self, caller: Caller, page: Number = 0) -> Answer[Artists]:
        """The artists that he follows."""
        artists, login = self._store.artists(), self.linking.spotify.login
        names = [artist.name for artist in artists if not artist.spotify_id]
        spotify = self._cards.link_button(linked=bool(login and login.refresh_token)) if self.has_spotify else None
        card = self._cards.artists(artists, page, spotify)
        return Answer(Artists(names=names, hidden=len(artists) - len(names)), _safe_for(caller, card))

    async def releases(self, caller: Caller) -> Answer[Releases]:
        """Look for new releases by his artists now. If he has had them all, those of the last four weeks."""
        if not (artists := self._store.artists()):
            return Answer(Releases(following=0, releases=[]), (await self.artists(caller)).card)
        unchecked = await self._finder.look(artists)
        if not (untold := self._store.untold()) and len(unchecked) == len(artists):
            raise Failure(self._cards.unchecked(unchecked, private=False), retry=True)
        since = self._runtime.clock.today() - LATELY
        found = untold or [release for release in self._store.releases() if release.day >= since]
        card, shown = self._cards.releases(found, unchecked, again=not untold)
        if (login := self.linking.spotify.login) and not login.refresh_token:
            card.text = paragraphs(Markdown(card.text), self._say("login_expired"))
            card.buttons.append([self._cards.link_button()])
        if caller.via != "client":  # another client shows no picture, and may not show him anything
            card.file = await self._finder.covers(shown)
            with self._db.transaction():
                for release in shown:
                    self._db.put(told_key(release), True)
        public = [Mention(**each.model_dump(), link=each.link) for each in shown if not each.from_spotify]
        counts = {"hidden": len(shown) - len(public), "more": len(found) - len(shown), "unchecked": len(unchecked)}
        return Answer(Releases(following=len(artists), releases=public, **counts), _safe_for(caller, card))

    async def command(self, caller: Caller, words: str = "") -> Answer[Card]:
        """`/music` alone shows what is new. A name after it follows that artist, and `unfollow NAME` stops that."""
        verb, name = re.split(r"(?i)^(?:((?:un)?follow|(?:ent)?folgen?)(?:\s+|$))?", words.strip(), maxsplit=1)[1:]
        answer: Answer[Any]
        if self.linking.read_address(words):
            answer = await self.linking.finish_link(words)
        elif not name:
            answer = await (self.artists(caller) if verb else self.releases(caller))
        elif len(name) > MAX_NAME_CHARS:
            raise Failure(self._say("name_too_long", count=MAX_NAME_CHARS))
        else:
            stops = (verb or "").lower().startswith(("un", "ent"))
            answer = await (self.unfollow if stops else self.follow)(caller, name)
        assert answer.card
        return Answer(answer.card, answer.card)

    async def digest(self, since: float, leave_out: list[str]) -> Answer[Digest]:
        """The weekly message. A second try reads only the artists that have not been read `since` the run fell due."""
        unchecked = await self._finder.look([each for each in self._store.artists() if (each.looked_at or 0) < since])
        if untold := [release for release in self._store.untold() if told_key(release) not in leave_out]:
            card, shown = self._cards.releases(untold, unchecked, again=False)
            card.file = await self._finder.covers(shown)
            return Answer(Digest(card=card, tells=list(map(told_key, shown))))
        if unchecked:
            raise Failure(self._cards.unchecked(unchecked, private=False), retry=True)
        return Answer(Digest())

    async def check(self) -> str:
        say = self._say.plain
        if not (hits := await self._deezer.search(KNOWN_ARTIST)):
            raise Failure(self._say("deezer_garbled"))
        await self._deezer.albums(hits[0].id)
        finding = say("deezer_works", count=len(self._store.artists()))
        if self.linking.spotify.login:
            return f"{finding} {say('spotify_works', count=len(await self.linking.spotify.artists()))}"
        return f"{finding} {say('spotify_not_linked')}" if self.has_spotify else finding

    async def _follow(self, caller: Caller, artist: Artist) -> Answer[Following]:
        def write() -> Card:
            known = self._store.artist(artist.id)
            if not known and len(self._store.artists()) >= MAX_ARTISTS:
                raise Failure(self._say("too_many", count=MAX_ARTISTS))
            self._store.follow(artist)
            return self._cards.followed(artist, already=bool(known and not known.spotify_id))

        card = self._db.once(caller.key, Card, write)
        # What is out by now is old. Should this look fail, the next one goes by the dates.
        if (followed := self._store.artist(artist.id)) and followed.looked_at is None:
            await self._finder.look([followed])
        return Answer(Following(follows=True), card)

    def _fitting(self, name: str, number: int | None) -> list[Followed]:
        artists = self._store.artists()
        if number is not None:
            return [artist for artist in artists if artist.id == number]
        exact = [artist for artist in artists if name_key(artist.name) == name_key(name)]
        return exact or [artist for artist in artists if name_key(name) in map(name_key, artist.name.split())]


def _safe_for(caller: Caller, card: Card) -> Card:
    """Another MCP client may hand a card to its model."""
    return Card(text=card.for_model or card.text) if caller.via == "client" else card
