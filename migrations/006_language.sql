-- +goose Up

-- A tag such as 'de', or empty if the browser chooses.
ALTER TABLE players ADD COLUMN language TEXT NOT NULL DEFAULT '';
