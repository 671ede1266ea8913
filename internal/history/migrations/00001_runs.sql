-- +goose Up
-- Times are milliseconds since 1970, durations are nanoseconds, and each detail is JSON.

-- AUTOINCREMENT, so that a pruned run's number is never given again.
CREATE TABLE runs (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    kind     TEXT NOT NULL,
    paths    TEXT NOT NULL,
    target   TEXT NOT NULL,
    status   TEXT NOT NULL,
    started  INTEGER NOT NULL,
    duration INTEGER NOT NULL DEFAULT 0,
    passed   INTEGER NOT NULL DEFAULT 0,
    healed   INTEGER NOT NULL DEFAULT 0,
    flaky    INTEGER NOT NULL DEFAULT 0,
    failed   INTEGER NOT NULL DEFAULT 0,
    blocked  INTEGER NOT NULL DEFAULT 0,
    skipped  INTEGER NOT NULL DEFAULT 0,
    folder   TEXT NOT NULL DEFAULT '',
    problem  TEXT NOT NULL DEFAULT '',
    detail   TEXT NOT NULL DEFAULT '{}'
) STRICT;
CREATE INDEX runs_by_status ON runs (status);

CREATE TABLE costs (
    run_id             INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    model_calls        INTEGER NOT NULL DEFAULT 0,
    input_tokens       INTEGER NOT NULL DEFAULT 0,
    cached_tokens      INTEGER NOT NULL DEFAULT 0,
    cache_write_tokens INTEGER NOT NULL DEFAULT 0,
    output_tokens      INTEGER NOT NULL DEFAULT 0,
    dollars            REAL NOT NULL DEFAULT 0,
    unpriced_calls     INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE scenarios (
    id       INTEGER PRIMARY KEY,
    run_id   INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    position INTEGER NOT NULL,
    file     TEXT NOT NULL,
    line     INTEGER NOT NULL,
    name     TEXT NOT NULL,
    status   TEXT NOT NULL,
    duration INTEGER NOT NULL,
    detail   TEXT NOT NULL,
    UNIQUE (run_id, position)
) STRICT;
CREATE INDEX scenarios_by_file ON scenarios (file, run_id) WHERE status <> 'skipped';

CREATE TABLE steps (
    scenario_id INTEGER NOT NULL REFERENCES scenarios ON DELETE CASCADE,
    position    INTEGER NOT NULL,
    text        TEXT NOT NULL,
    status      TEXT NOT NULL,
    source      TEXT NOT NULL,
    duration    INTEGER NOT NULL,
    detail      TEXT NOT NULL,
    PRIMARY KEY (scenario_id, position)
) STRICT;

CREATE TABLE heals (
    scenario_id INTEGER NOT NULL REFERENCES scenarios ON DELETE CASCADE,
    step        INTEGER NOT NULL,
    was         TEXT NOT NULL,
    now         TEXT NOT NULL,
    tier        TEXT NOT NULL
) STRICT;
CREATE INDEX heals_by_scenario ON heals (scenario_id);

CREATE TABLE artifacts (
    scenario_id INTEGER NOT NULL REFERENCES scenarios ON DELETE CASCADE,
    kind        TEXT NOT NULL,
    path        TEXT NOT NULL
) STRICT;
CREATE INDEX artifacts_by_scenario ON artifacts (scenario_id);
