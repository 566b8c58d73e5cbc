-- +goose Up

-- A browser's Web Push subscription. It goes when that browser is signed out.
CREATE TABLE push_subscriptions (
    device     TEXT PRIMARY KEY REFERENCES devices ON DELETE CASCADE,
    endpoint   TEXT NOT NULL UNIQUE,
    p256dh     TEXT NOT NULL,
    auth       TEXT NOT NULL,
    language   TEXT NOT NULL, -- of the page that subscribed, for a player whose setting is Automatic
    origin     TEXT NOT NULL, -- of that page, by which the server names itself to the push service
    added      INTEGER NOT NULL,
    not_before INTEGER NOT NULL DEFAULT 0 -- the service has asked for a pause until then, or has failed
) STRICT, WITHOUT ROWID;

-- The matches of which a browser has yet to be told. What it is told follows from the match at that time.
CREATE TABLE push_queue (
    device   TEXT NOT NULL REFERENCES push_subscriptions ON DELETE CASCADE,
    link     TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    version  INTEGER NOT NULL, -- of the match, so that sending one notification does not clear a newer
    due      INTEGER NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (device, link)
) STRICT, WITHOUT ROWID;

CREATE INDEX push_queue_by_due ON push_queue (due);
CREATE INDEX push_queue_by_match ON push_queue (link);
