-- +goose Up

-- The random number that the offline board gave a game, by which it is known if it is sent again.
ALTER TABLE history ADD COLUMN offline_id INTEGER;

CREATE UNIQUE INDEX history_by_offline_id ON history (player, offline_id) WHERE offline_id IS NOT NULL;
