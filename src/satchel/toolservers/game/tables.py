"""Its tables, as lists of migrations. Only ever append to one."""

TABLES = {
    "audiobook": [
        """
        CREATE TABLE audiobook_orders (
            key TEXT NOT NULL, campaign INTEGER NOT NULL, chat INTEGER NOT NULL, again TEXT NOT NULL,
            starts INTEGER NOT NULL DEFAULT 0, UNIQUE (campaign, chat)
        );
        """
    ],
    "campaigns": [
        """
        CREATE TABLE campaigns (
            id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, link TEXT NOT NULL UNIQUE, chat INTEGER UNIQUE,
            version INTEGER NOT NULL DEFAULT 0
        );
        CREATE TABLE nights (
            id INTEGER PRIMARY KEY, campaign INTEGER NOT NULL, number INTEGER NOT NULL, opened REAL NOT NULL,
            ended REAL,
            paused INTEGER NOT NULL DEFAULT 0, UNIQUE (campaign, number)
        );
        """,
        "CREATE INDEX open_nights ON nights (campaign) WHERE ended IS NULL;",
        "INSERT OR IGNORE INTO chats SELECT chat, 'telegram', 'group' FROM campaigns WHERE chat NOT NULL;",
    ],
    "chronicle": [
        """
        CREATE TABLE chronicle (
            id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, campaign INTEGER NOT NULL,
            night INTEGER NOT NULL, at REAL NOT NULL, kind TEXT NOT NULL, speaker TEXT NOT NULL, text TEXT NOT NULL,
            path TEXT NOT NULL
        );
        CREATE INDEX chronicle_by_campaign ON chronicle (campaign, id);
        CREATE INDEX chronicle_by_night ON chronicle (night, kind);
        """
    ],
    "dice": [
        """
        CREATE TABLE dice_nights (
            night INTEGER PRIMARY KEY, seed TEXT NOT NULL, opening TEXT NOT NULL, revealed INTEGER NOT NULL DEFAULT 0
        );
        CREATE TABLE dice_rolls (night INTEGER, number INTEGER, roll TEXT NOT NULL, PRIMARY KEY (night, number));
        CREATE TABLE dice_calls (
            id INTEGER PRIMARY KEY AUTOINCREMENT, night INTEGER NOT NULL, user INTEGER NOT NULL, scene INTEGER NOT NULL,
            announcement TEXT NOT NULL, UNIQUE (night, user)
        );
        """
    ],
    "stage": [
        """
        CREATE TABLE stage_jobs (
            id INTEGER PRIMARY KEY AUTOINCREMENT, night INTEGER NOT NULL, kind TEXT NOT NULL, job TEXT NOT NULL,
            done INTEGER NOT NULL DEFAULT 0
        );
        """,
        """
        CREATE INDEX stage_jobs_by_night ON stage_jobs (night, kind);
        CREATE INDEX open_stage_jobs ON stage_jobs (id) WHERE NOT done;
        """,
    ],
    "whispers": [
        """
        CREATE TABLE whispers (
            turn INTEGER PRIMARY KEY, campaign INTEGER NOT NULL, night INTEGER NOT NULL, chat INTEGER NOT NULL,
            user INTEGER NOT NULL, at REAL NOT NULL, words TEXT NOT NULL, answer TEXT NOT NULL DEFAULT '',
            rolled TEXT NOT NULL DEFAULT '', fact TEXT NOT NULL DEFAULT ''
        );
        CREATE INDEX whispers_by_campaign ON whispers (campaign, turn);
        """
    ],
    "seats": [
        """
        CREATE TABLE invitations (
            id TEXT PRIMARY KEY, campaign INTEGER NOT NULL, user INTEGER NOT NULL, chat INTEGER NOT NULL UNIQUE,
            name TEXT NOT NULL, hash TEXT, revoked INTEGER NOT NULL DEFAULT 0, UNIQUE (campaign, user)
        );
        CREATE TABLE table_messages (
            id INTEGER PRIMARY KEY AUTOINCREMENT, message INTEGER, campaign INTEGER NOT NULL, reader INTEGER,
            at REAL NOT NULL, key TEXT NOT NULL UNIQUE, content TEXT, current INTEGER NOT NULL DEFAULT 1
        );
        CREATE INDEX table_messages_by_message ON table_messages (message);
        """
    ],
    "game_state": [
        """
        CREATE TABLE game_state (campaign INTEGER, name TEXT, document TEXT NOT NULL, PRIMARY KEY (campaign, name));
        CREATE TABLE game_changes (
            id INTEGER PRIMARY KEY AUTOINCREMENT, campaign INTEGER NOT NULL, told TEXT NOT NULL, before TEXT NOT NULL
        );
        """,
        """
        CREATE TABLE game_edits (
            id INTEGER PRIMARY KEY AUTOINCREMENT, campaign INTEGER NOT NULL, night INTEGER, entry INTEGER NOT NULL,
            cause TEXT NOT NULL, change INTEGER, standing TEXT NOT NULL, document TEXT NOT NULL, path TEXT NOT NULL,
            old TEXT, new TEXT
        );
        CREATE INDEX game_edits_by_night ON game_edits (campaign, night);
        """,
    ],
}
