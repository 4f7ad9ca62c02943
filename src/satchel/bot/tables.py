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
    "app": [
        """
        CREATE TABLE app_links (
            id INTEGER PRIMARY KEY AUTOINCREMENT, hash TEXT NOT NULL UNIQUE, at REAL NOT NULL, asked_by TEXT
        );
        CREATE TABLE app_devices (
            id TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, name TEXT NOT NULL, since REAL NOT NULL, seen REAL NOT NULL
        );
        CREATE TABLE app_messages (
            id INTEGER PRIMARY KEY AUTOINCREMENT, change INTEGER NOT NULL UNIQUE, at REAL NOT NULL, key TEXT NOT NULL,
            outbox_id INTEGER, upload TEXT, reaction TEXT, removed INTEGER NOT NULL DEFAULT 0
        );
        CREATE INDEX app_messages_by_key ON app_messages (key);
        CREATE INDEX app_messages_by_outbox ON app_messages (outbox_id) WHERE outbox_id NOT NULL;
        -- Forgotten, or a voice note that has got its words. Not emptied by pruning, which leaves it in the history.
        CREATE TRIGGER app_inbox_changed AFTER UPDATE OF message ON inbox WHEN new.message != old.message
            AND (json_extract(new.message, '$.at') OR NOT EXISTS (SELECT 1 FROM history WHERE key = new.key))
        BEGIN
            UPDATE app_messages SET change = (SELECT max(change) + 1 FROM app_messages)
            WHERE key = new.key AND outbox_id IS NULL;
        END;
        CREATE TRIGGER app_line_removed AFTER DELETE ON history BEGIN
            UPDATE app_messages SET change = (SELECT max(change) + 1 FROM app_messages) WHERE id = (
                SELECT max(id) FROM app_messages WHERE key IN (old.key, substr(old.key, 5))
                AND old.key = iif(outbox_id, 'out:', '') || key
            );
        END;
        CREATE TRIGGER app_outbox_changed AFTER UPDATE OF message ON outbox WHEN new.message != old.message BEGIN
            UPDATE app_messages SET change = (SELECT max(change) + 1 FROM app_messages)
            WHERE outbox_id = new.id AND NOT removed;
        END;
        CREATE TRIGGER app_outbox_taken_back AFTER UPDATE OF state ON outbox
        WHEN old.state = 'posted' AND new.state IN ('expired', 'queued') BEGIN
            UPDATE app_messages SET change = (SELECT max(change) + 1 FROM app_messages), removed = 1
            WHERE id = old.message_id AND (SELECT channel FROM chats WHERE id = old.chat) = 'app';
        END;
        """,
        """
        CREATE TABLE app_push (
            device TEXT PRIMARY KEY, endpoint TEXT NOT NULL UNIQUE, p256dh TEXT NOT NULL, auth TEXT NOT NULL,
            announced INTEGER NOT NULL, failing_since REAL
        );
        CREATE TRIGGER app_device_removed AFTER DELETE ON app_devices BEGIN
            DELETE FROM app_push WHERE device = old.id;
        END;
        """,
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
