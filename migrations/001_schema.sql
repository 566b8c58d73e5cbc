-- +goose Up

-- Times are microseconds since 1970, or 0 for never. Durations are nanoseconds.
-- Games are their columns in order, such as '4453'.
-- Seats: 0 first, 1 second. Modes: 0 computer, 1 two players.
-- Levels: 0 Easy to 3 Perfect. Results: 0 none, 1 first wins, 2 second wins, 3 draw.

-- The key that signs cookies is kept here, so that a backup keeps players signed in.
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT, WITHOUT ROWID;

-- A player's row holds the current attempt too, so a move reads and writes one row.
CREATE TABLE players (
    id       TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    resumes  INTEGER NOT NULL,

    began          INTEGER NOT NULL,
    mode           INTEGER NOT NULL,
    level          INTEGER NOT NULL,
    side           INTEGER NOT NULL,
    seed           INTEGER NOT NULL,
    line           TEXT NOT NULL, -- the moves on the board, then those that can be redone
    cursor         INTEGER NOT NULL,
    preset         INTEGER NOT NULL,
    start          INTEGER NOT NULL,
    dropped        INTEGER NOT NULL,
    practice       INTEGER NOT NULL,
    paused         INTEGER NOT NULL,
    first_game     TEXT NOT NULL,
    first_practice INTEGER NOT NULL,
    hint_column    INTEGER NOT NULL,
    hint_reason    TEXT NOT NULL,
    hint_cells     INTEGER NOT NULL,
    active         INTEGER NOT NULL,
    ticked         INTEGER NOT NULL,

    next_mode    INTEGER NOT NULL,
    next_level   INTEGER NOT NULL,
    next_side    INTEGER NOT NULL,
    yellow_first INTEGER NOT NULL,
    theme        INTEGER NOT NULL, -- 0 system, 1 light, 2 dark
    sound        INTEGER NOT NULL,
    no_shortcuts INTEGER NOT NULL,

    stars          INTEGER NOT NULL, -- a bit for each
    win_1          TEXT NOT NULL,    -- the first two different unassisted wins
    win_2          TEXT NOT NULL,
    stats          TEXT NOT NULL,    -- JSON, such as {"easy-wins":2,"local-draws":1}
    sitting_first  INTEGER NOT NULL,
    sitting_second INTEGER NOT NULL,
    sitting_draws  INTEGER NOT NULL,
    sitting_played INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Attempts that reached a result or were abandoned, and finished games of matches.
CREATE TABLE history (
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    began    INTEGER NOT NULL,
    mode     INTEGER NOT NULL,
    level    INTEGER NOT NULL,
    side     INTEGER NOT NULL,
    linked   INTEGER NOT NULL,
    game     TEXT NOT NULL,
    preset   INTEGER NOT NULL,
    start    INTEGER NOT NULL,
    result   INTEGER NOT NULL,
    practice INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    active   INTEGER NOT NULL,
    PRIMARY KEY (player, began)
) STRICT, WITHOUT ROWID;

CREATE TABLE solved_puzzles (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    puzzle TEXT NOT NULL, -- the game that leads to its position
    PRIMARY KEY (player, puzzle)
) STRICT, WITHOUT ROWID;

CREATE TABLE matches (
    link    TEXT PRIMARY KEY,
    version INTEGER NOT NULL, -- 0 until somebody joins
    created INTEGER NOT NULL,

    first_player   TEXT NOT NULL, -- empty if the seat is free or its player has gone
    first_gone     INTEGER NOT NULL,
    first_wins     INTEGER NOT NULL,
    first_rematch  INTEGER NOT NULL,
    second_player  TEXT NOT NULL,
    second_gone    INTEGER NOT NULL,
    second_wins    INTEGER NOT NULL,
    second_rematch INTEGER NOT NULL,
    draws          INTEGER NOT NULL,

    round  INTEGER NOT NULL,
    game   TEXT NOT NULL,
    result INTEGER NOT NULL,
    began  INTEGER NOT NULL,
    moved  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX matches_by_first ON matches (first_player);
CREATE INDEX matches_by_second ON matches (second_player);
CREATE INDEX invitations_by_age ON matches (created) WHERE version = 0;
