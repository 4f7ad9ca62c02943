"""Its tables, as lists of migrations. Only ever append to one."""

TABLES = {
    "letters": [
        """
        CREATE TABLE letters (
            id INTEGER PRIMARY KEY AUTOINCREMENT, at REAL NOT NULL, sender TEXT NOT NULL, topic TEXT NOT NULL,
            text TEXT  -- NULL once it is passed on; the row stays for a day, to be counted
        );
        """
    ],
}
