-- +goose Up

-- Timers: 0 none, 1 fifteen seconds, 2 sixty seconds, 3 a day.
-- Closures: 0 open, 1 cancelled, 2 expired, 3 declined, 4 ended.
-- Endings: 0 not stored, 1 four, 2 full, 3 resigned, 4 timeout, 5 left, 6 ended.
-- Offer ends: 0 none, 1 withdrawn, 2 declined, 3 lapsed.
ALTER TABLE matches ADD COLUMN timer        INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN yellow_first INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN challenged   TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN guest_opened INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN closure      INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN ending       INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN offers       INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN deadline     INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN lapses       INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN overdue      INTEGER NOT NULL DEFAULT 0;
-- A player's last command is its action, round, discs, offers and column, such as '3 0 7 0 4'.
ALTER TABLE matches ADD COLUMN first_last    TEXT NOT NULL DEFAULT '0 0 0 0 0';
ALTER TABLE matches ADD COLUMN first_unread  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN first_offer   INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN second_last   TEXT NOT NULL DEFAULT '0 0 0 0 0';
ALTER TABLE matches ADD COLUMN second_unread INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN second_offer  INTEGER NOT NULL DEFAULT 0;
-- These follow from the rest, and are here to be indexed.
ALTER TABLE matches ADD COLUMN joined INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN due    INTEGER NOT NULL DEFAULT 0; -- when time alone will next change the match

UPDATE matches SET joined = version > 0, due = CASE
    WHEN first_gone OR second_gone THEN 0
    WHEN version = 0 THEN created + 7 * 86400000000
    WHEN result = 0 AND length(game) >= 2 THEN moved + 86400000000
    ELSE 0
END;

DROP INDEX matches_by_first;
DROP INDEX matches_by_second;
DROP INDEX invitations_by_age;
CREATE INDEX invitations_by_age ON matches (created) WHERE joined = 0;
CREATE INDEX matches_by_due ON matches (due) WHERE due > 0;
CREATE INDEX running_timers ON matches (link) WHERE deadline > 0;

-- Each person's matches, in the order of that person's list. Shelves: 0 unlisted, 1 past,
-- 2 an invitation sent, 3 the friend's turn, 4 a new result, 5 asked to play, 6 the person's turn.
CREATE TABLE shelves (
    link   TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    player TEXT NOT NULL,
    shelf  INTEGER NOT NULL,
    moved  INTEGER NOT NULL,
    PRIMARY KEY (link, player)
) STRICT, WITHOUT ROWID;

INSERT INTO shelves
SELECT link, player, CASE
    WHEN NOT joined THEN 2
    WHEN first_gone OR second_gone THEN 1
    WHEN result = 0 THEN iif(length(game) % 2 = seat, 6, 3)
    WHEN offers_rematch THEN 3
    WHEN first_rematch OR second_rematch THEN 5
    ELSE 1
END, moved
FROM (
    SELECT *, first_player AS player, 0 AS seat, first_rematch AS offers_rematch FROM matches
    UNION ALL
    SELECT *, second_player, 1, second_rematch FROM matches
) WHERE player != '';

CREATE INDEX shelves_in_order ON shelves (player, shelf, moved, link);

CREATE TABLE nicknames (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    name   TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Two people who have played have a row each. The number stands for it in
-- pages, which must not hold a player's id.
CREATE TABLE rivals (
    number    INTEGER PRIMARY KEY AUTOINCREMENT,
    player    TEXT NOT NULL,
    rival     TEXT NOT NULL,
    wins      INTEGER NOT NULL DEFAULT 0,
    losses    INTEGER NOT NULL DEFAULT 0,
    draws     INTEGER NOT NULL DEFAULT 0,
    played    INTEGER NOT NULL,
    forgotten INTEGER NOT NULL DEFAULT 0,
    UNIQUE (rival, player)
) STRICT;

INSERT INTO rivals (player, rival, wins, losses, draws, played)
SELECT player, rival, sum(wins), sum(losses), sum(draws), max(moved)
FROM (
    SELECT first_player AS player, second_player AS rival, first_wins AS wins, second_wins AS losses, draws, moved FROM matches
    UNION ALL
    SELECT second_player, first_player, second_wins, first_wins, draws, moved FROM matches
) WHERE player != '' AND rival != '' GROUP BY player, rival;

CREATE INDEX rivals_in_order ON rivals (player, forgotten, played);

-- What the history knows of a game by link, beyond its result.
CREATE TABLE linked_games (
    player TEXT NOT NULL,
    began  INTEGER NOT NULL,
    link   TEXT NOT NULL,
    ending INTEGER NOT NULL,
    PRIMARY KEY (player, began),
    FOREIGN KEY (player, began) REFERENCES history ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX linked_games_by_match ON linked_games (link, player, began);
