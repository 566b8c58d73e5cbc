-- +goose Up

-- `level` names any of the opponents: 0-3 are the levels, and engine/internal/ladder has the rest.

UPDATE players SET level = opponent WHERE opponent != 0;
UPDATE players SET next_level = next_opponent WHERE next_opponent != 0;
UPDATE history SET level = opponent WHERE opponent != 0;

ALTER TABLE players DROP COLUMN opponent;
ALTER TABLE players DROP COLUMN next_opponent;
ALTER TABLE history DROP COLUMN opponent;
