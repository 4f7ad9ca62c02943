"""What the music server keeps, and what its tools return."""

from datetime import date

from pydantic import BaseModel

from satchel.common.tools.cards import Card


class Artist(BaseModel):
    id: int  # Deezer's
    name: str
    fans: int = 0


class Followed(BaseModel):
    id: int
    name: str
    spotify_id: str | None  # set while only Spotify has named this artist, who is then kept from every model
    since: date
    looked_at: float | None  # when the whole list of releases was last read


class Album(BaseModel):
    id: int  # Deezer's, which can change
    title: str
    kind: str  # album, ep, single or compile
    day: date
    cover: str = ""


class Release(Album):
    artist: str
    from_spotify: bool = False

    @property
    def link(self) -> str:
        return f"https://www.deezer.com/album/{self.id}"


class Mention(BaseModel):
    artist: str
    title: str
    kind: str
    day: date
    link: str


class Releases(BaseModel):
    following: int
    releases: list[Mention]
    hidden: int = 0  # further ones on the card, by artists from Spotify
    more: int = 0  # not on the card yet
    unchecked: int = 0  # artists who could not be looked up


class Artists(BaseModel):
    names: list[str]
    hidden: int = 0


class Following(BaseModel):
    """With `choices`, nothing has changed yet."""

    follows: bool
    choices: list[Artist] = []


class Linked(BaseModel):
    linked: bool


class Digest(BaseModel):
    """For the timer. No card means that every artist was looked up, and that nothing is new."""

    card: Card | None = None
    tells: list[str] = []  # keys in the database's state, to be set once the card has gone out
