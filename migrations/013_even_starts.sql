-- +goose Up

-- The timer 4 is three days.
ALTER TABLE matches ADD COLUMN even_start      INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN first_archived  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN second_archived INTEGER NOT NULL DEFAULT 0;
