-- +goose Up

-- The IANA name of the zone that a player's browser last reported. Their days change at its midnight, or else at UTC's.
CREATE TABLE time_zones (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    zone   TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Of the last puzzle of the day: the player's zone, and a train.Effort.
ALTER TABLE learners ADD COLUMN daily_zone   TEXT NOT NULL DEFAULT 'UTC';
ALTER TABLE learners ADD COLUMN daily_effort INTEGER NOT NULL DEFAULT 0;

-- Whether the card's fault was a slip in Beat the Dragon.
ALTER TABLE cards ADD COLUMN dragon INTEGER NOT NULL DEFAULT 0;

CREATE TABLE solved_exercises (
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    lesson   TEXT NOT NULL,
    position TEXT NOT NULL,
    PRIMARY KEY (player, lesson, position)
) STRICT, WITHOUT ROWID;

-- How each game of Beat the Dragon first went.
CREATE TABLE dragon_games (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    stage  INTEGER NOT NULL,
    seed   INTEGER NOT NULL,
    clean  INTEGER NOT NULL, -- 1 for a win with no slip, 0 for a slip
    PRIMARY KEY (player, stage, seed)
) STRICT, WITHOUT ROWID;

-- A loss with no fault was charged with its ending. Such games are judged again.
DELETE FROM judged_games WHERE blunders = 0 AND lessons != 'null';
