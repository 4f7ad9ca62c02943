"""Its tables, as lists of migrations. Only ever append to one."""

TABLES = {
    "homework": [
        """
        CREATE TABLE homework (
            id TEXT PRIMARY KEY, subject TEXT NOT NULL, text TEXT NOT NULL, due TEXT,
            from_teacher INTEGER NOT NULL, done INTEGER NOT NULL
        );
        """,
        "CREATE INDEX open_homework ON homework (done) WHERE done = 0;",
        "ALTER TABLE homework ADD COLUMN first_length INTEGER;",  # of its text, once it has been edited
    ],
    "maths": ["CREATE TABLE maths (id INTEGER PRIMARY KEY, attempt TEXT NOT NULL);"],
    "vocabulary": [
        """
        CREATE TABLE vocabulary_words (
            id TEXT NOT NULL, unit TEXT NOT NULL, term TEXT NOT NULL, meaning TEXT NOT NULL, note TEXT NOT NULL,
            PRIMARY KEY (id, unit)
        );
        """
    ],
    "vocabulary_progress": [
        """
        CREATE TABLE vocabulary_progress (
            word TEXT PRIMARY KEY, stability REAL NOT NULL, difficulty REAL NOT NULL, asked TEXT NOT NULL,
            due TEXT NOT NULL, known INTEGER NOT NULL, ask_term INTEGER NOT NULL
        );
        """
    ],
}
