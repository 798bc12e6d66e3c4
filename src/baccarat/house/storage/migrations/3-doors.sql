-- A locked table admits only those who have been to it.
ALTER TABLE tables ADD COLUMN locked INTEGER NOT NULL DEFAULT 0;

-- Links that were replaced. They still work for those who have been to the table.
CREATE TABLE former_codes (
    code TEXT PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables
) WITHOUT ROWID;

-- Guests who are kept from a table until it has a new link.
CREATE TABLE removals (
    player_id INTEGER NOT NULL REFERENCES players,
    table_id INTEGER NOT NULL REFERENCES tables,
    PRIMARY KEY (player_id, table_id)
) WITHOUT ROWID;
