"""His artists and every record seen of them, so that what is new is decided once."""

from collections import defaultdict
from datetime import timedelta

from satchel.common.runtime import Runtime
from satchel.toolservers.music.matching import title_key
from satchel.toolservers.music.types import Album, Artist, Followed, Release

MAX_ARTISTS = 100
LISTED_LATE = timedelta(days=14)  # what turns up with an older date than this is back catalogue


def told_key(release: Release) -> str:
    """In the database's state. One key each, so that two messages under way cannot overwrite each other's."""
    return f"music.told:{release.id}"


class Store:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock = runtime.db, runtime.clock

    def artists(self) -> list[Followed]:
        rows = self._db.rows("SELECT * FROM music_artists WHERE followed ORDER BY name COLLATE NOCASE, id")
        artists = [Followed.model_validate(dict(row)) for row in rows]
        for artist in artists:
            if (artist.looked_at or 0) > self._clock.timestamp() + 60:  # by a clock that was ahead
                artist.looked_at = None
        return artists

    def artist(self, number: int) -> Followed | None:
        return next((artist for artist in self.artists() if artist.id == number), None)

    def follow(self, artist: Artist) -> None:
        """Named by him, the artist is no longer Spotify's data."""
        if self.artist(artist.id):
            self._db.run("UPDATE music_artists SET spotify_id = NULL WHERE id = ?", artist.id)
        else:
            self._db.run("INSERT OR REPLACE INTO music_artists VALUES (?, ?, NULL, ?, NULL, 1)", *self._row(artist))

    def unfollow(self, number: int) -> None:
        """The row stays, so that Spotify does not bring the artist back."""
        self._db.run("UPDATE music_artists SET followed = 0 WHERE id = ?", number)
        self._db.run("UPDATE music_albums SET is_new = 0 WHERE artist = ?", number)

    def learn(self, artist: Artist, spotify_id: str) -> None:
        sql = "INSERT OR IGNORE INTO music_artists (id, name, since, spotify_id) VALUES (?, ?, ?, ?)"
        self._db.run(sql, *self._row(artist), spotify_id)

    def spotify_ids(self, *, followed: bool) -> set[str]:
        sql = "SELECT spotify_id FROM music_artists WHERE spotify_id NOT NULL AND followed = ?"
        return {row[0] for row in self._db.rows(sql, followed)}

    def unlearn(self, spotify_ids: set[str]) -> None:
        with self._db.transaction():
            for spotify_id in spotify_ids:
                self._db.run("DELETE FROM music_artists WHERE spotify_id = ?", spotify_id)
            self._db.run("DELETE FROM music_albums WHERE artist NOT IN (SELECT id FROM music_artists)")

    def note(self, number: int, albums: list[Album]) -> None:
        """Take in an artist's whole list. What has not come out yet is left for its day."""
        if not (artist := self.artist(number)):  # unfollowed while the list was read
            return
        now = self._clock.now()
        old_until = artist.since if artist.looked_at is None else self._clock.at(artist.looked_at).date() - LISTED_LATE
        rows = self._db.rows("SELECT * FROM music_albums WHERE artist = ?", number)
        ids, by_title = {row["id"] for row in rows}, defaultdict(list)
        for row in rows:
            by_title[title_key(row["title"])].append(Album.model_validate(dict(row)))
        with self._db.transaction():
            for album in sorted(albums, key=lambda album: (album.day, album.kind != "album", len(album.title))):
                if album.id in ids or album.day > now.date():
                    continue
                editions = by_title[title_key(album.title)]
                is_new = album.day > old_until and all(_follows_its_single(album, other) for other in editions)
                values = (number, album.id, album.title, album.kind, str(album.day), album.cover * is_new, is_new)
                self._db.run("INSERT INTO music_albums VALUES (?, ?, ?, ?, ?, ?, ?)", *values)
                ids.add(album.id)
                editions.append(album)
            self._db.run("UPDATE music_artists SET looked_at = ? WHERE id = ?", now.timestamp(), number)

    def releases(self) -> list[Release]:
        """All that were new when they appeared, newest first. One by two of his artists comes once."""
        rows = self._db.rows(
            "SELECT album.id, title, kind, day, cover, name AS artist, min(spotify_id NOT NULL) AS from_spotify "
            "FROM music_albums album JOIN music_artists ON music_artists.id = album.artist "
            "WHERE is_new AND followed GROUP BY album.id ORDER BY day DESC, name"
        )
        return [Release.model_validate(dict(row)) for row in rows]

    def untold(self) -> list[Release]:
        return [release for release in self.releases() if not self._db.get(told_key(release))]

    def _row(self, artist: Artist) -> tuple[int, str, str]:
        return artist.id, artist.name, str(self._clock.today())


def _follows_its_single(album: Album, earlier: Album) -> bool:
    """The one case in which a known title is a new record."""
    return album.kind == "album" and earlier.kind == "single" and album.day > earlier.day
