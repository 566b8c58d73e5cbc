-- +goose Up

-- Opponents: 0-3 are the levels, and engine/internal/ladder has the rest. In a match-up, `opponent`
-- is 0 if `level` names the opponent. Stats count the rest under keys such as "opponent-4-wins".
-- Every default is what a player who has never used the ladder has.

ALTER TABLE players ADD COLUMN opponent      INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN match_me      INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN next_opponent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN next_match_me INTEGER NOT NULL DEFAULT 0;

-- Where Match me stands. Directions: 1 up, -1 down, 0 still on its first rung.
ALTER TABLE players ADD COLUMN match_reached      INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN match_direction    INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN match_turned       INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN match_practice_win INTEGER NOT NULL DEFAULT 0;

-- Its last step, while that is news. Why: 0 none, 1 won, 2 won in practice, 3 drew, 4 lost, 5 gave up.
ALTER TABLE players ADD COLUMN step_why  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN step_from INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN step_to   INTEGER NOT NULL DEFAULT 0;

-- The latest results in a row against one chosen opponent.
ALTER TABLE players ADD COLUMN run_opponent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN run_wins     INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN run_losses   INTEGER NOT NULL DEFAULT 0;

-- What tells a reset or a deletion that is sent again from a new one.
ALTER TABLE players ADD COLUMN origin       INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN stats_resets INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN stars_resets INTEGER NOT NULL DEFAULT 0;

ALTER TABLE history ADD COLUMN opponent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE history ADD COLUMN match_me INTEGER NOT NULL DEFAULT 0;
