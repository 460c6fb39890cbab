-- From version 3 to version 4.

-- Those who have been introduced. Other tables name a person by `name`, with no foreign key,
-- since a name that was only typed with a turn has no row here.
CREATE TABLE people (
  name TEXT NOT NULL UNIQUE,
  teacher INTEGER NOT NULL,  -- at most one; what is told with no name is theirs
  encoder TEXT NOT NULL DEFAULT '',  -- the model that made the voiceprint; '' if there is none
  voiceprint BLOB NOT NULL DEFAULT x'',  -- float32, little-endian
  voice_seconds REAL NOT NULL DEFAULT 0
);

ALTER TABLE facts ADD private INTEGER NOT NULL DEFAULT 0;
ALTER TABLE visits ADD person TEXT NOT NULL DEFAULT '';
CREATE INDEX facts_by_person ON facts (person);

-- A teacher who has also typed under their own name is one person.
INSERT INTO people (name, teacher)
  SELECT named.person, 1 FROM (SELECT DISTINCT person FROM facts WHERE person != '') AS named
  JOIN facts ON facts.key = 'my name is ' || lower(named.person)
  WHERE facts.person = '' AND NOT facts.superseded ORDER BY facts.id LIMIT 1;
UPDATE facts SET person = people.name FROM people WHERE person = '';
UPDATE utterances SET person = people.name FROM people WHERE person = '';
UPDATE pending SET person = people.name FROM people WHERE person = '';
UPDATE visits SET person = people.name FROM people WHERE person = '';
UPDATE danger_moments SET person = people.name FROM people WHERE person = '';
