"""Its tables. Only an edit holds words; the rest points at records that forgetting erases."""

TABLES = {
    "review": [
        """
        CREATE TABLE marks (message TEXT PRIMARY KEY, at REAL NOT NULL, remark TEXT NOT NULL, week TEXT);
        CREATE TABLE reviews (week TEXT PRIMARY KEY, outcome TEXT NOT NULL);
        CREATE TABLE edits (
            id INTEGER PRIMARY KEY AUTOINCREMENT, week TEXT NOT NULL, skill TEXT, old TEXT NOT NULL, new TEXT NOT NULL,
            why TEXT NOT NULL, turns TEXT NOT NULL, state TEXT NOT NULL DEFAULT 'proposed'
        );
        """
    ],
}
