"""Its tables, as lists of migrations. Only ever append to one."""

TABLES = {
    "grades": [
        """
        CREATE TABLE grade_marks (
            id INTEGER PRIMARY KEY AUTOINCREMENT, at REAL NOT NULL, mark TEXT NOT NULL, lines TEXT NOT NULL,
            earlier TEXT, version INTEGER NOT NULL DEFAULT 0, removed_at REAL
        );
        CREATE TABLE grade_rules (
            year INTEGER NOT NULL, subject TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL,
            PRIMARY KEY (year, subject, name)
        );
        """
    ]
}
