"""Its tables, as lists of migrations. Only ever append to one."""

TABLES = {
    "music": [
        """
        CREATE TABLE music_artists (
            id INTEGER PRIMARY KEY, name TEXT NOT NULL, spotify_id TEXT, since TEXT NOT NULL, looked_at REAL,
            followed INTEGER NOT NULL DEFAULT 1
        );
        CREATE TABLE music_albums (
            artist INTEGER NOT NULL, id INTEGER NOT NULL, title TEXT NOT NULL, kind TEXT NOT NULL, day TEXT NOT NULL,
            cover TEXT NOT NULL, is_new INTEGER NOT NULL, PRIMARY KEY (artist, id)
        );
        CREATE INDEX new_music ON music_albums (id) WHERE is_new;
        """
    ],
}
