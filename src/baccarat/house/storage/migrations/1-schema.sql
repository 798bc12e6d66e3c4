CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    kind TEXT NOT NULL  -- local, practice, guest or computer
);
CREATE UNIQUE INDEX one_local_player ON players (kind) WHERE kind = 'local';

-- What a browser or a bot signs in with. Only its SHA-256 is kept.
CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players
) WITHOUT ROWID;

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    owner INTEGER NOT NULL REFERENCES players,
    seed TEXT,            -- of a practice game
    rules TEXT NOT NULL,  -- JSON: a copy, so that no later file or release changes this game
    state TEXT NOT NULL,  -- JSON: all that resuming needs, however long the history is
    last_action INTEGER NOT NULL DEFAULT 0,
    code TEXT NOT NULL UNIQUE,  -- the unguessable part of its link
    turn_seconds INTEGER NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0
);

-- The tables that a player has been to, and so finds in the lobby.
CREATE TABLE visits (
    player_id INTEGER NOT NULL REFERENCES players,
    table_id INTEGER NOT NULL REFERENCES tables,
    PRIMARY KEY (player_id, table_id)
) WITHOUT ROWID;

CREATE TABLE actions (
    id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables,
    request TEXT NOT NULL,  -- the sender and their own id for it, so that a retry is recognised
    time TEXT NOT NULL,
    events TEXT NOT NULL,   -- JSON
    UNIQUE (table_id, request)
);

CREATE TABLE accounts (
    name TEXT PRIMARY KEY,  -- cage, house, player:<id> or felt:<table id>
    cents INTEGER NOT NULL DEFAULT 0,
    -- SQLite turns an integer that overflows into a float.
    CHECK (typeof(cents) = 'integer'),
    CHECK (cents >= 0 OR name IN ('cage', 'house'))
) WITHOUT ROWID;

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    action_id INTEGER REFERENCES actions,
    source TEXT NOT NULL REFERENCES accounts,
    target TEXT NOT NULL REFERENCES accounts,
    cents INTEGER NOT NULL CHECK (typeof(cents) = 'integer' AND cents > 0),
    reason TEXT NOT NULL
);
CREATE INDEX free_chips ON ledger (target) WHERE source = 'cage';

CREATE TRIGGER ledger_moves_chips BEFORE INSERT ON ledger BEGIN
    INSERT INTO accounts (name) VALUES (NEW.source), (NEW.target) ON CONFLICT DO NOTHING;
    UPDATE accounts SET cents = cents - NEW.cents WHERE name = NEW.source;
    UPDATE accounts SET cents = cents + NEW.cents WHERE name = NEW.target;
END;
CREATE TRIGGER ledger_is_never_changed BEFORE UPDATE ON ledger BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;
CREATE TRIGGER ledger_is_never_cut BEFORE DELETE ON ledger BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

CREATE TABLE shoes (
    table_id INTEGER NOT NULL REFERENCES tables,
    number INTEGER NOT NULL,
    commitment TEXT NOT NULL,
    next_commitment TEXT NOT NULL,
    contributions TEXT NOT NULL,  -- JSON
    burn_card TEXT,
    secret TEXT,                  -- only once the shoe is retired
    retired_early INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE TABLE coups (
    id INTEGER PRIMARY KEY,
    action_id INTEGER NOT NULL REFERENCES actions,
    table_id INTEGER NOT NULL,
    shoe INTEGER NOT NULL,
    number INTEGER NOT NULL,
    redeal INTEGER NOT NULL,
    facts TEXT NOT NULL,  -- JSON: cards, totals and winner
    UNIQUE (table_id, shoe, number),
    FOREIGN KEY (table_id, shoe) REFERENCES shoes
);

-- Who had a seat at each coup, whether or not they bet.
CREATE TABLE attendance (
    player_id INTEGER NOT NULL REFERENCES players,
    coup_id INTEGER NOT NULL REFERENCES coups,
    PRIMARY KEY (player_id, coup_id)
) WITHOUT ROWID;

CREATE TABLE bets (
    id INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players,
    coup_id INTEGER NOT NULL REFERENCES coups,
    bet TEXT NOT NULL,
    result TEXT NOT NULL,
    stake_cents INTEGER NOT NULL,
    net_cents INTEGER NOT NULL,
    commission_cents INTEGER NOT NULL
);
CREATE INDEX bets_of_a_player ON bets (player_id, coup_id);

-- How a player has done at each case of the drills.
CREATE TABLE standings (
    player_id INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    asked INTEGER NOT NULL,
    recent TEXT NOT NULL,  -- the last answers, oldest first: 1 for right, 0 for wrong
    slow INTEGER NOT NULL,
    level INTEGER NOT NULL,
    due INTEGER NOT NULL,  -- once its drill has had this many answers
    PRIMARY KEY (player_id, name)
) WITHOUT ROWID;

-- Each lesson, round of a drill or exam that was finished.
CREATE TABLE sittings (
    player_id INTEGER NOT NULL REFERENCES players,
    started REAL NOT NULL,  -- Unix time, which also tells a last answer that is sent twice
    activity TEXT NOT NULL,
    time TEXT NOT NULL,
    correct INTEGER NOT NULL,
    out_of INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    PRIMARY KEY (player_id, started)
) WITHOUT ROWID;
