-- +goose Up

-- Each player's latest few codes for another device. One that has ended stays, to say how.
CREATE TABLE codes (
    digits    TEXT PRIMARY KEY,
    player    TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    made      INTEGER NOT NULL,
    cancelled INTEGER NOT NULL,
    used      INTEGER NOT NULL,
    browser   TEXT NOT NULL -- a hash that knows the browser that used it, if that asks again
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX codes_in_order ON codes (player, made);
