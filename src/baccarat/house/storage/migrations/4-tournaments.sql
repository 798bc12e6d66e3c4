-- A tournament's chips are in the ledger, in accounts called stack:<table id>:<seat>.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables,
    last_action INTEGER REFERENCES actions,  -- this and the next, once it is finished
    standings TEXT                           -- JSON
);
CREATE INDEX unfinished_tournaments ON tournaments (table_id) WHERE standings IS NULL;

CREATE TABLE entries (
    player_id INTEGER NOT NULL REFERENCES players,
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    seat INTEGER NOT NULL,
    PRIMARY KEY (player_id, tournament_id)
) WITHOUT ROWID;
