"""Its tables, as lists of migrations. Only ever append to one."""

TABLES = {
    "remembering": [
        """
        CREATE TABLE recalled (turn INTEGER, digest TEXT, PRIMARY KEY (turn, digest)) WITHOUT ROWID;
        CREATE VIRTUAL TABLE history_index USING fts5 (terms);
        CREATE TRIGGER unindex AFTER DELETE ON history BEGIN DELETE FROM history_index WHERE rowid = old.id; END;
        """
    ],
    "memory-forgetting": ["CREATE TABLE memory_forgetting (id TEXT PRIMARY KEY);"],
    "forgotten": [
        """
        CREATE TABLE forgotten (
            kind TEXT, id TEXT, stamp REAL, PRIMARY KEY (kind, id, stamp)
        ) WITHOUT ROWID;
        """
    ],
    "recall": [
        """
        CREATE TABLE recall_entries (
            number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, domain TEXT NOT NULL, text TEXT NOT NULL,
            at REAL NOT NULL, speaker TEXT, thread TEXT, past INTEGER NOT NULL, terms TEXT NOT NULL
        );
        CREATE INDEX recall_threads ON recall_entries (thread, at) WHERE thread NOT NULL;
        CREATE INDEX recall_times ON recall_entries (domain, at);
        CREATE TABLE recall_postings (
            term TEXT, domain TEXT, entry INTEGER, weight REAL NOT NULL, PRIMARY KEY (term, domain, entry)
        ) WITHOUT ROWID;
        CREATE TABLE recall_terms (domain TEXT, term TEXT, PRIMARY KEY (domain, term)) WITHOUT ROWID;
        CREATE TABLE recall_vectors (
            serial INTEGER PRIMARY KEY AUTOINCREMENT, entry INTEGER NOT NULL UNIQUE, vector BLOB NOT NULL
        );
        """
    ],
    "memory": [
        """
        CREATE TABLE memories (
            position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, domain TEXT NOT NULL, fingerprint TEXT NOT NULL,
            replaced_by TEXT, record TEXT NOT NULL
        );
        CREATE INDEX memories_by_fingerprint ON memories (fingerprint);
        CREATE INDEX memories_by_successor ON memories (replaced_by) WHERE replaced_by NOT NULL;
        CREATE TABLE memory_links (memory TEXT, entity TEXT, PRIMARY KEY (memory, entity)) WITHOUT ROWID;
        CREATE INDEX memory_links_by_entity ON memory_links (entity);
        CREATE TABLE memory_relations (memory TEXT, source TEXT, kind TEXT, target TEXT);
        CREATE INDEX memory_relations_by_memory ON memory_relations (memory);
        """
    ],
}
