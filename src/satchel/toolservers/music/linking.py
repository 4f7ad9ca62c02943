"""The tools of the Spotify link. None of them returns a name: Spotify's data must not reach a model."""

import asyncio
import re
from datetime import timedelta
from urllib.parse import parse_qsl, urlsplit

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join
from satchel.common.tools.calls import Answer, Failure
from satchel.common.tools.cards import Card
from satchel.toolservers.music.cards import Cards
from satchel.toolservers.music.deezer import Deezer
from satchel.toolservers.music.matching import namesakes
from satchel.toolservers.music.settings import MusicSettings
from satchel.toolservers.music.spotify import LOGIN_LASTS, Expired, Spotify
from satchel.toolservers.music.store import MAX_ARTISTS, Store
from satchel.toolservers.music.types import Linked

LISTENER = "music_finish_link"
EXPIRED, ENDING = "music:login-expired", "music:login-ending"  # problems
WARN_AHEAD = timedelta(days=21)  # it is looked at weekly, so he has two weeks at least
MAX_LEARNT = 50
LEARN_SECONDS = 20


class Linking:
    def __init__(self, runtime: Runtime, deezer: Deezer) -> None:
        self._runtime, self._say, self._deezer = runtime, runtime.texts(__file__), deezer
        self._store, self._cards, self.spotify = Store(runtime), Cards(runtime), Spotify(runtime)

    async def link_spotify(self) -> Answer[Linked]:
        """Show him how to log in to Spotify, so that his artists there are followed. He finishes it himself."""
        text = self._say("login_steps", url=Markdown(self.spotify.login_url()))
        self._runtime.questions.open(LISTENER)
        return Answer(Linked(linked=False), Card(text=text))

    async def finish_link(self, text: str) -> Answer[Linked]:
        """Hears the address that he pastes after the login."""
        if not (answer := self.read_address(text)):
            if not self.spotify.attempt:
                self._runtime.questions.close(LISTENER)
            return Answer(Linked(linked=False))
        try:
            linked, card = True, Card(text=await self.log_in(answer))
        except Failure as failure:  # as a card, since a failure would hand the address on to the model
            linked, card = False, Card(text=failure.text, buttons=[[self._cards.link_button()]])
        return Answer(Linked(linked=linked), card.model_copy(update={"for_model": card.text}))

    async def unlink_spotify(self) -> Answer[Linked]:
        """Forget his Spotify login, and the artists that came from there."""
        with self._runtime.db.transaction():
            self.spotify.log_out()
            self._store.unlearn(self._store.spotify_ids(followed=True) | self._store.spotify_ids(followed=False))
            self._runtime.questions.close(LISTENER)
            self._drop_problems()
        return Answer(Linked(linked=False), Card(text=self._say("unlinked")))

    async def learn(self) -> Answer[Linked]:
        """Bring the artists from Spotify up to date. A login that has run out is a problem of its own, told once."""
        if not (login := self.spotify.login):
            return Answer(Linked(linked=False))
        try:
            await self._learn()
        except Expired as expired:
            self._runtime.problems.drop(ENDING)
            self._report(EXPIRED, expired.text)
            return Answer(Linked(linked=False))
        clock = self._runtime.clock
        if clock.now() > (end := clock.at(login.at) + LOGIN_LASTS) - WARN_AHEAD:
            self._report(ENDING, self._say("login_ending", day=clock.day(end.date())))
        return Answer(Linked(linked=True))

    def read_address(self, text: str) -> dict[str, str] | None:
        """The query of the redirect address in a message. Browsers may copy it without its scheme."""
        target = urlsplit(self._runtime.settings.of(MusicSettings).spotify.redirect_uri)
        found = re.search(re.escape(target.netloc + target.path) + r"/?\?([\w=&%.~+-]+)", text)
        return dict(parse_qsl(found[1].rstrip("."))) if found else None

    async def log_in(self, answer: dict[str, str]) -> Markdown:
        await self.spotify.log_in(answer)
        self._drop_problems()
        try:
            await self._learn()
        except Failure as failure:
            return join(" ", [self._say("linked_later"), Markdown(failure.text)])
        count = len(self._store.spotify_ids(followed=True))
        return self._say("linked" if count else "linked_nobody", count=count)

    async def _learn(self) -> None:
        heard, login = await self.spotify.artists(), self.spotify.login
        unwanted, known = self._store.spotify_ids(followed=False), self._store.spotify_ids(followed=True)
        room = min(MAX_LEARNT, MAX_ARTISTS - len(self._store.artists()) + len(known))
        wanted = [spotify_id for spotify_id in heard if spotify_id not in unwanted][:room]
        if heard:  # an empty list may be a hiccup
            self._store.unlearn(known - set(wanted))
        try:
            async with asyncio.timeout(LEARN_SECONDS):
                for spotify_id in (each for each in wanted if each not in known):
                    found = namesakes(heard[spotify_id], await self._deezer.search(heard[spotify_id]))
                    if found and self.spotify.login == login:  # not if he has unlinked meanwhile
                        self._store.learn(found[0], spotify_id)
        except TimeoutError:
            raise Failure(self._say("deezer_slow"), retry=True) from None

    def _report(self, key: str, text: str) -> None:
        card = Card(text=text, buttons=[[self._cards.link_button()]])
        self._runtime.problems.report(key, card, over=self._say("login_back"))

    def _drop_problems(self) -> None:
        """The receipt says that they are over."""
        for key in (EXPIRED, ENDING):
            self._runtime.problems.drop(key)
