-- +goose Up

CREATE TABLE rooms (
    link        TEXT PRIMARY KEY,
    host        TEXT NOT NULL, -- empty once the host has gone
    code        TEXT NOT NULL, -- empty once it has ended
    timer       INTEGER NOT NULL,
    rounds      INTEGER NOT NULL,
    even_start  INTEGER NOT NULL,
    round       INTEGER NOT NULL,
    door_closed INTEGER NOT NULL,
    ending      INTEGER NOT NULL,
    used        INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX rooms_by_host ON rooms (host);
CREATE INDEX rooms_by_code ON rooms (code);
CREATE INDEX rooms_by_use ON rooms (used);

CREATE TABLE room_members (
    room   TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    player TEXT NOT NULL, -- empty once the player has gone
    name   TEXT NOT NULL,
    status INTEGER NOT NULL,
    PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX room_members_by_player ON room_members (player, room);

CREATE TABLE room_games (
    room   TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    round  INTEGER NOT NULL,
    first  INTEGER NOT NULL, -- a member's number
    second INTEGER NOT NULL, -- 0 for a bye
    result TEXT NOT NULL,
    link   TEXT NOT NULL, -- of its match; empty for a bye
    PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;

-- It stays when the room is removed, so that the match never shows its players' nicknames.
ALTER TABLE matches ADD COLUMN room TEXT NOT NULL DEFAULT '';
