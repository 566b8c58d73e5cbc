-- +goose Up

-- The setting Warn me, and the coach's reason against the last disc of `line`, as engine/fact writes it.
ALTER TABLE players ADD COLUMN warn    INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN warning TEXT NOT NULL DEFAULT '';

ALTER TABLE players ADD COLUMN sound_offered INTEGER NOT NULL DEFAULT 0;

-- The game with which the attempt was last finished again, after Undo or Restart. It counts for nothing.
ALTER TABLE history ADD COLUMN latest TEXT NOT NULL DEFAULT '';

-- Discs that a player took back with Undo, until the coach has judged them. The disc is the last of `game`.
CREATE TABLE taken_back (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game   TEXT NOT NULL,
    began  INTEGER NOT NULL, -- of its attempt
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
