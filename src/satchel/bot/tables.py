"""The chat's tables."""

TABLES = {
    "journal": [
        """
        CREATE TABLE turns (
            id INTEGER PRIMARY KEY AUTOINCREMENT, chat INTEGER NOT NULL, state TEXT NOT NULL, journal TEXT NOT NULL
        );
        CREATE INDEX open_turns ON turns (chat) WHERE state = 'open';
        """
    ],
    "history": [
        """
        CREATE TABLE history (
            id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, chat INTEGER NOT NULL, at REAL NOT NULL,
            role TEXT NOT NULL, text TEXT NOT NULL
        );
        CREATE INDEX history_by_chat ON history (chat, id);
        CREATE TABLE summaries (chat INTEGER PRIMARY KEY, text TEXT NOT NULL, up_to INTEGER NOT NULL);
        """
    ],
    "inbox": [
        """
        CREATE TABLE inbox (
            id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, chat INTEGER NOT NULL, message TEXT NOT NULL,
            state TEXT NOT NULL, turn INTEGER
        );
        CREATE INDEX waiting_inbox ON inbox (state) WHERE state != 'done';
        CREATE INDEX inbox_by_turn ON inbox (turn);
        """
    ],
    "outbox": [
        """
        CREATE TABLE outbox (
            id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL, part INTEGER NOT NULL, chat INTEGER NOT NULL,
            at REAL NOT NULL, message TEXT NOT NULL, state TEXT NOT NULL DEFAULT 'queued', message_id INTEGER,
            offered INTEGER NOT NULL DEFAULT 0, expires REAL, UNIQUE (key, part)
        );
        CREATE INDEX undelivered ON outbox (state, chat) WHERE state != 'delivered';
        CREATE TABLE buttons (
            id TEXT PRIMARY KEY, chat INTEGER NOT NULL, at REAL NOT NULL, button TEXT NOT NULL, used INTEGER NOT NULL
        );
        """,
        # Such cards are kept for good. With their text in the index, a quotation is looked up without reading each one.
        """
        CREATE INDEX hidden_from_model ON outbox (chat, id, json_extract(message, '$.part.text'))
        WHERE json_extract(message, '$.for_model') NOT NULL;
        """,
        """
        DROP INDEX hidden_from_model;
        UPDATE outbox SET message = json_set(message, '$.shown', json_extract(message, '$.part.text'))
        WHERE json_extract(message, '$.for_model') NOT NULL;
        CREATE INDEX hidden_from_model ON outbox (chat, id, json_extract(message, '$.shown'))
        WHERE json_extract(message, '$.for_model') NOT NULL;
        """,
    ],
    # Until this table, a chat's id was Telegram's, a group's was negative, and the terminal's was 0.
    "chats": [
        """
        CREATE TABLE chats (id INTEGER PRIMARY KEY, channel TEXT NOT NULL, audience TEXT NOT NULL);
        INSERT INTO chats VALUES (0, 'terminal', 'owner');
        INSERT OR IGNORE INTO chats SELECT chat, 'telegram', iif(chat < 0, 'group', 'owner') FROM (
            SELECT chat FROM inbox UNION SELECT chat FROM turns UNION SELECT chat FROM summaries
            UNION SELECT chat FROM history WHERE role != 'card' OR key LIKE 'out:timer:%'
            UNION SELECT CAST(value AS INTEGER) FROM state WHERE key = 'telegram.owner' AND value != 'null'
        );
        INSERT OR IGNORE INTO chats SELECT chat, 'telegram', iif(chat < 0, 'group', 'guest') FROM (
            SELECT chat FROM outbox UNION SELECT chat FROM buttons UNION SELECT chat FROM history
            UNION SELECT json_extract(value, '$[0]') FROM state WHERE key = 'telegram.trusted' AND value != 'null'
        );
        """
    ],
    "toolbox": [
        """
        CREATE TABLE tool_calls (
            id INTEGER PRIMARY KEY, at REAL NOT NULL, key TEXT NOT NULL, via TEXT NOT NULL, tool TEXT NOT NULL,
            outcome TEXT NOT NULL, seconds REAL NOT NULL
        );
        """
    ],
}
