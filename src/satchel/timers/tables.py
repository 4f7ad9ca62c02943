"""Its tables, as lists of migrations. Only ever append to one."""

TABLES = {
    "ledger": [
        """
        CREATE TABLE runs (
            id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, due REAL NOT NULL, by_hand INTEGER NOT NULL,
            state TEXT NOT NULL DEFAULT 'due', reason TEXT NOT NULL DEFAULT '', attempts INTEGER NOT NULL DEFAULT 0,
            late INTEGER NOT NULL DEFAULT 0, not_before REAL, message_id INTEGER, untold INTEGER NOT NULL DEFAULT 0,
            pressed INTEGER NOT NULL DEFAULT 0, tells TEXT NOT NULL DEFAULT '{}', UNIQUE (name, by_hand, due)
        );
        CREATE INDEX unfinished_runs ON runs (due) WHERE state IN ('due', 'running', 'queued');
        CREATE INDEX runs_by_time ON runs (due);
        CREATE INDEX untold_runs ON runs (due) WHERE untold;
        """
    ],
    "reminders": [
        """
        CREATE TABLE reminders (id INTEGER PRIMARY KEY AUTOINCREMENT, reminder TEXT NOT NULL, active INTEGER NOT NULL);
        CREATE INDEX active_reminders ON reminders (id) WHERE active;
        """
    ],
}
