-- +goose Up

-- Days count from 1970 and change at midnight UTC. Day 0 is never.

CREATE TABLE finished_lessons (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    PRIMARY KEY (player, lesson)
) STRICT, WITHOUT ROWID;

-- How a player's training stands.
CREATE TABLE learners (
    player     TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    level      INTEGER NOT NULL,
    misses     TEXT NOT NULL, -- JSON, such as {"zugzwang":2}
    run        INTEGER NOT NULL,
    trained    INTEGER NOT NULL,
    daily_last INTEGER NOT NULL,
    daily_days INTEGER NOT NULL,
    daily_best INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The puzzles that a player has met, and the positions of their own faults.
CREATE TABLE cards (
    player    TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    position  TEXT NOT NULL,
    played    INTEGER NOT NULL, -- the column at fault, or 0 for a puzzle
    began     INTEGER NOT NULL, -- of the game that it was played in, or 0
    rank      INTEGER NOT NULL,
    due       INTEGER NOT NULL,
    successes INTEGER NOT NULL,
    marked    INTEGER NOT NULL,
    shown     INTEGER NOT NULL,
    PRIMARY KEY (player, position)
) STRICT, WITHOUT ROWID;

CREATE INDEX cards_to_repeat ON cards (player, began DESC, rank, due) WHERE due != 0;
CREATE INDEX cards_of_puzzles ON cards (player, marked) WHERE played = 0;

-- A row here means that the game is never examined again.
CREATE TABLE judged_games (
    player   TEXT NOT NULL,
    began    INTEGER NOT NULL,
    blunders INTEGER NOT NULL,
    lessons  TEXT NOT NULL, -- JSON: the lesson that fits each fault
    PRIMARY KEY (player, began),
    FOREIGN KEY (player, began) REFERENCES history ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The games worth judging: not two players' at one screen, and not one left after a few discs.
CREATE INDEX history_to_judge ON history (player, began)
    WHERE mode = 0 AND length(game) > start + iif(result = 0, 5, 0);
