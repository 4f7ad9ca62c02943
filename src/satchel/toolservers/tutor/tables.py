"""Its tables, as lists of migrations. Only ever append to one."""

TABLES = {
    "tutor.courses": [
        """
        CREATE TABLE tutor_courses (
            id INTEGER PRIMARY KEY, subject TEXT NOT NULL, state TEXT NOT NULL, document TEXT NOT NULL
        );
        CREATE TABLE tutor_lessons (
            id INTEGER PRIMARY KEY, course INTEGER NOT NULL, number INTEGER NOT NULL, state TEXT NOT NULL,
            document TEXT NOT NULL, UNIQUE (course, number)
        );
        CREATE INDEX tutor_courses_by_state ON tutor_courses (state);
        CREATE INDEX tutor_lessons_by_state ON tutor_lessons (state);
        """
    ],
    "tutor.work": [
        """
        CREATE TABLE tutor_work (
            task TEXT PRIMARY KEY, due REAL, starts INTEGER NOT NULL DEFAULT 0, document TEXT NOT NULL
        );
        """
    ],
    "tutor.results": [
        """
        CREATE TABLE tutor_results (
            lesson INTEGER NOT NULL, item INTEGER NOT NULL, subject TEXT NOT NULL, skill TEXT NOT NULL,
            outcome TEXT NOT NULL, given TEXT NOT NULL, at REAL NOT NULL, PRIMARY KEY (lesson, item)
        );
        CREATE INDEX tutor_results_by_subject ON tutor_results (subject, at);
        CREATE TABLE tutor_levels (subject TEXT PRIMARY KEY, level INTEGER NOT NULL);
        """,
        "ALTER TABLE tutor_results ADD COLUMN follow_up INTEGER NOT NULL DEFAULT 0;",
    ],
}
