"""Its tables, as lists of migrations. Only ever append to one."""

TABLES = {
    "brawlstars": [
        "CREATE TABLE brawlstars_trophies (tag TEXT, day TEXT, trophies INTEGER NOT NULL, PRIMARY KEY (tag, day));"
    ],
}
