-- +goose Up

-- A hint as engine/fact writes it. Release 1 stored a sentence in hint_reason, which is empty beside a fact.
ALTER TABLE players ADD COLUMN hint_fact TEXT NOT NULL DEFAULT '';

-- What tells the request that made the latest decision, if it is sent again, from a page that is out of date.
ALTER TABLE players ADD COLUMN last_action INTEGER NOT NULL DEFAULT 0;
