"""The tables that every part shares."""

TABLES = {
    "common": [
        """
        CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
        CREATE TABLE writes (key TEXT PRIMARY KEY, result TEXT NOT NULL);
        """,
        "ALTER TABLE writes ADD seen REAL;",  # the first night on which pruning saw it
    ],
    "usage": [
        """
        CREATE TABLE model_calls (
            id INTEGER PRIMARY KEY, at REAL NOT NULL, purpose TEXT NOT NULL, turn INTEGER, model TEXT NOT NULL,
            outcome TEXT NOT NULL, seconds REAL NOT NULL, tokens_in INTEGER, tokens_out INTEGER,
            charged INTEGER NOT NULL
        );
        CREATE INDEX model_calls_by_time ON model_calls (at);
        """
    ],
    "problems": [
        """
        CREATE TABLE problems (
            id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL, card TEXT NOT NULL, over TEXT,
            since REAL NOT NULL, open INTEGER NOT NULL DEFAULT 1, told INTEGER NOT NULL DEFAULT 0
        );
        CREATE UNIQUE INDEX open_problems ON problems (key) WHERE open;
        """
    ],
}
