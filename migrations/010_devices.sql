-- +goose Up

-- The browsers that are a player. Cookies of releases 1 and 2 hold only a player's id,
-- so they share one row, which has that id and was added at 0.
CREATE TABLE devices (
    id      TEXT PRIMARY KEY,
    player  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    browser TEXT NOT NULL DEFAULT '', -- such as 'Firefox'
    system  TEXT NOT NULL DEFAULT '', -- such as 'Android'
    added   INTEGER NOT NULL DEFAULT 0,
    used    INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

CREATE INDEX devices_by_player ON devices (player);

INSERT INTO devices (id, player) SELECT id, id FROM players;

-- Hashes of the device and player ids with which no cookie works any more.
CREATE TABLE signed_out (
    fingerprint TEXT PRIMARY KEY,
    deleted     INTEGER NOT NULL -- it is that of a player whose data was deleted
) STRICT, WITHOUT ROWID;

CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    hash   BLOB NOT NULL UNIQUE,
    made   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The players that were joined to this one, by the origin that their offline games name.
CREATE TABLE joined_players (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    origin INTEGER NOT NULL,
    joined INTEGER NOT NULL,
    PRIMARY KEY (player, origin)
) STRICT, WITHOUT ROWID;

-- The link of the match to which a code leads, if any.
ALTER TABLE codes ADD COLUMN link TEXT NOT NULL DEFAULT '';
ALTER TABLE codes DROP COLUMN browser;
