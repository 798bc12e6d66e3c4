-- Which game a table's state belongs to, and the version of each stored layout.
ALTER TABLE tables ADD COLUMN game TEXT NOT NULL DEFAULT 'punto-banco';
ALTER TABLE tables ADD COLUMN state_version INTEGER NOT NULL DEFAULT 1;
ALTER TABLE actions ADD COLUMN events_version INTEGER NOT NULL DEFAULT 1;
UPDATE tables SET game = json_extract(rules, '$.game') WHERE json_valid(rules);

-- When a guest came; those already here count from now. One who never plays gets the kind "expired".
ALTER TABLE players ADD COLUMN arrived TEXT;
UPDATE players SET arrived = strftime('%Y-%m-%dT%H:%M:%SZ') WHERE kind = 'guest';

CREATE INDEX actions_of_a_table ON actions (table_id);
