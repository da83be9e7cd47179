CREATE TABLE passages (
    id text PRIMARY KEY CHECK (id <> ''),
    device text NOT NULL,
    camera text NOT NULL,
    seq bigint NOT NULL CHECK (seq > 0),  -- not unique: a re-flashed box starts again at 1
    time timestamptz NOT NULL,
    plate text,
    plate_key text,
    confidence double precision,
    payload jsonb NOT NULL,
    received_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON passages (time);
CREATE INDEX ON passages (plate_key, time);

-- Each box's present numbering, as ranges of seq. Gaps are found here and never in `passages`,
-- so they cost the same at any size, and deleting old passages opens none.
CREATE TABLE boxes (
    device text PRIMARY KEY,
    received int8multirange NOT NULL DEFAULT '{}',
    lost int8multirange NOT NULL DEFAULT '{}',
    wanted int8multirange NOT NULL DEFAULT '{}',
    stalled integer NOT NULL DEFAULT 0,  -- looks since any of `wanted` came
    doubted bigint,  -- a received seq that was beyond the box's own at the last look
    looked_at timestamptz NOT NULL DEFAULT '-infinity'
);

CREATE TABLE rejected (
    digest bytea PRIMARY KEY,
    topic text NOT NULL,
    payload bytea NOT NULL,
    reason text NOT NULL,
    received_at timestamptz NOT NULL DEFAULT now()
);
