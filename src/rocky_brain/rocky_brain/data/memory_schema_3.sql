-- From version 2 to version 3. memory/migrations.py then adds the links that old rows lack.

-- What was said, until it has been thought over. Nothing refers to this table, so that it can be
-- emptied whole, which is the one cheap way to leave no trace of a row.
CREATE TABLE pending (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  text TEXT NOT NULL,
  person TEXT NOT NULL,  -- '' if that is not known
  replying_to TEXT NOT NULL,  -- the question of Rocky's that it follows
  said_at REAL NOT NULL
);

-- What was said, once a fact or a question links to it. It keeps the id that it had in `pending`.
CREATE TABLE utterances (
  id INTEGER PRIMARY KEY,
  text TEXT NOT NULL,
  person TEXT NOT NULL,
  replying_to TEXT NOT NULL,
  said_at REAL NOT NULL
);
CREATE INDEX utterances_by_time ON utterances (said_at);
INSERT INTO utterances
  SELECT min(id), quote, '', '', min(updated) FROM facts WHERE quote != '' GROUP BY quote;
INSERT INTO sqlite_sequence SELECT 'pending', coalesce(max(id), 0) FROM utterances;

-- SQLite cannot drop the UNIQUE of `key`, so the table is made again.
CREATE TABLE new_facts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  text TEXT NOT NULL,
  key TEXT NOT NULL,
  quote INTEGER REFERENCES utterances ON DELETE SET NULL,  -- the source that is shown with it
  confidence INTEGER NOT NULL,  -- 0 heard once, 1 confirmed, 2 mastered
  heard_count INTEGER NOT NULL,
  created REAL NOT NULL,
  updated REAL NOT NULL,
  person TEXT NOT NULL DEFAULT '' COLLATE NOCASE,
  said_at REAL NOT NULL,
  superseded REAL NOT NULL DEFAULT 0,  -- 0 until a newer fact takes its place
  superseded_by INTEGER REFERENCES facts ON DELETE SET NULL,
  expires REAL NOT NULL DEFAULT 0,  -- 0 for never
  unchecked INTEGER NOT NULL DEFAULT 0,
  topic TEXT NOT NULL DEFAULT ''
);
INSERT INTO sqlite_sequence SELECT 'new_facts', seq FROM sqlite_sequence WHERE name = 'facts';
INSERT INTO new_facts (id, text, key, quote, confidence, heard_count, created, updated, said_at)
  SELECT f.id, f.text, key, u.id, confidence, heard_count, created, updated, created
  FROM facts AS f LEFT JOIN utterances AS u ON u.text = f.quote;
DROP TABLE facts;
ALTER TABLE new_facts RENAME TO facts;

CREATE INDEX facts_by_confidence ON facts (confidence);
CREATE INDEX facts_by_key ON facts (key);
CREATE INDEX facts_by_quote ON facts (quote) WHERE quote IS NOT NULL;
CREATE INDEX facts_by_successor ON facts (superseded_by) WHERE superseded_by IS NOT NULL;
CREATE INDEX facts_that_end ON facts (superseded, expires) WHERE superseded OR expires;
CREATE INDEX facts_unchecked ON facts (id) WHERE unchecked;

CREATE TRIGGER fact_added AFTER INSERT ON facts BEGIN
  INSERT INTO fact_words (rowid, text) VALUES (new.id, new.text);
END;
CREATE TRIGGER fact_erased AFTER DELETE ON facts BEGIN
  INSERT INTO fact_words (fact_words, rowid, text) VALUES ('delete', old.id, old.text);
END;
CREATE TRIGGER fact_reworded AFTER UPDATE OF text ON facts BEGIN
  INSERT INTO fact_words (fact_words, rowid, text) VALUES ('delete', old.id, old.text);
  INSERT INTO fact_words (rowid, text) VALUES (new.id, new.text);
  DELETE FROM meanings WHERE fact = old.id;
END;

-- The links that forgetting follows. In each, `derived` was made from `source`.
CREATE TABLE fact_utterances (
  derived INTEGER NOT NULL REFERENCES facts ON DELETE CASCADE,
  source INTEGER NOT NULL REFERENCES utterances ON DELETE CASCADE,
  UNIQUE (derived, source)
);
CREATE INDEX fact_utterances_by_source ON fact_utterances (source);
INSERT INTO fact_utterances SELECT id, quote FROM facts WHERE quote IS NOT NULL;

CREATE TABLE question_utterances (
  derived INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
  source INTEGER NOT NULL REFERENCES utterances ON DELETE CASCADE,
  UNIQUE (derived, source)
);
CREATE INDEX question_utterances_by_source ON question_utterances (source);

CREATE TABLE question_facts (
  derived INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
  source INTEGER NOT NULL REFERENCES facts ON DELETE CASCADE,
  UNIQUE (derived, source)
);
CREATE INDEX question_facts_by_source ON question_facts (source);

CREATE TABLE visit_facts (
  derived INTEGER NOT NULL REFERENCES visits ON DELETE CASCADE,
  source INTEGER NOT NULL REFERENCES facts ON DELETE CASCADE,
  UNIQUE (derived, source)
);
CREATE INDEX visit_facts_by_source ON visit_facts (source);

-- The times when he sent someone for help. They are for the owner, and are never exported.
CREATE TABLE danger_moments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  heard TEXT NOT NULL,
  said TEXT NOT NULL,
  person TEXT NOT NULL DEFAULT '',
  at REAL NOT NULL
);
