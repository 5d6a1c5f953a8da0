"""The database's tables. Step N of `MIGRATIONS` takes a file from version N to N + 1.

A step that has been released is never edited: add another. Steps run with foreign keys off, so one
may rebuild a table: create the new one, copy the rows, drop the old one and rename.
"""

_VERSION_1 = """
CREATE TABLE trainees (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    preferences TEXT NOT NULL DEFAULT '{}',
    last_opened_ms INTEGER NOT NULL DEFAULT 0
);

-- Other ids that a trainee has had, on other computers.
CREATE TABLE trainee_ids (
    id TEXT PRIMARY KEY,
    trainee TEXT NOT NULL REFERENCES trainees (id)
);

-- Runs that were played under the wrong name, and whose they really are.
CREATE TABLE moved_runs (
    run TEXT PRIMARY KEY,
    trainee TEXT NOT NULL REFERENCES trainees (id),
    moved_ms INTEGER NOT NULL
);

-- Rule files that came in a progress file, and may give way to a later version.
CREATE TABLE rules_brought (
    id TEXT PRIMARY KEY,
    used_ms INTEGER NOT NULL,
    hash TEXT NOT NULL
);

CREATE TABLE rule_snapshots (
    hash TEXT PRIMARY KEY,
    content TEXT NOT NULL
);

CREATE TABLE attempts (
    trainee TEXT NOT NULL REFERENCES trainees (id),
    rules_id TEXT NOT NULL,
    rules_hash TEXT NOT NULL REFERENCES rule_snapshots (hash),
    sequence INTEGER NOT NULL,
    id TEXT NOT NULL UNIQUE,
    run TEXT NOT NULL,
    round INTEGER NOT NULL,
    mode TEXT NOT NULL,
    utc_ms INTEGER NOT NULL,
    offset_minutes INTEGER NOT NULL,
    drill TEXT NOT NULL,
    skill TEXT NOT NULL,
    question TEXT NOT NULL,
    answer TEXT NOT NULL,
    expected TEXT NOT NULL,
    grade TEXT NOT NULL,
    cost INTEGER NOT NULL,
    taken_ms INTEGER NOT NULL,
    mistake TEXT NOT NULL,
    ends_round INTEGER NOT NULL,
    retry_of TEXT NOT NULL
);

CREATE INDEX attempts_in_order ON attempts (trainee, sequence);

CREATE TABLE sittings (
    id TEXT PRIMARY KEY,
    trainee TEXT NOT NULL REFERENCES trainees (id),
    utc_ms INTEGER NOT NULL,
    progress INTEGER NOT NULL,
    result TEXT NOT NULL
);

-- The rest is derived from attempts, in the transaction that adds them.
CREATE TABLE day_tallies (
    trainee TEXT NOT NULL,
    rules_id TEXT NOT NULL,
    day INTEGER NOT NULL,
    drill TEXT NOT NULL,
    currency TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    cost TEXT NOT NULL,
    times BLOB NOT NULL,
    counts BLOB NOT NULL,
    PRIMARY KEY (trainee, rules_id, day, drill, currency)
);

CREATE TABLE rules_used (
    trainee TEXT NOT NULL,
    rules_id TEXT NOT NULL,
    hash TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    PRIMARY KEY (trainee, rules_id, hash)
);

CREATE TABLE learning (
    trainee TEXT NOT NULL,
    rules_id TEXT NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (trainee, rules_id)
);

CREATE TABLE open_misses (
    trainee TEXT NOT NULL,
    rules_id TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    attempt TEXT PRIMARY KEY
);

CREATE INDEX open_misses_in_order ON open_misses (trainee, rules_id, sequence)
"""

# Only derived tables change, and `records.rebuilding` fills them.
_VERSION_2 = """
DROP TABLE day_tallies;
DROP TABLE learning;
DROP TABLE open_misses;

CREATE TABLE derived_version (version INTEGER NOT NULL);
INSERT INTO derived_version VALUES (0);

-- Trainees whose log is still being folded, and the last attempt that has been.
CREATE TABLE rebuilding (
    trainee TEXT PRIMARY KEY,
    sequence INTEGER NOT NULL,
    attempt TEXT NOT NULL
);

CREATE TABLE day_tallies (
    trainee TEXT NOT NULL,
    day INTEGER NOT NULL,
    rules_id TEXT NOT NULL,
    rules_hash TEXT NOT NULL,
    drill TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    tally BLOB NOT NULL,
    PRIMARY KEY (trainee, day, rules_id, rules_hash, drill)
);

CREATE TABLE learning (
    trainee TEXT NOT NULL,
    skill_key TEXT NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (trainee, skill_key)
);

CREATE TABLE unguided_rounds (
    trainee TEXT NOT NULL,
    main_game TEXT NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (trainee, main_game)
);

CREATE TABLE open_misses (
    trainee TEXT NOT NULL,
    rules_id TEXT NOT NULL,
    skill_key TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    attempt TEXT PRIMARY KEY
);

CREATE INDEX open_misses_in_order ON open_misses (trainee, sequence, rules_id, skill_key)
"""

_VERSION_3 = """
-- Each go at a lesson, a check, a review or rounds of the course.
CREATE TABLE activities (
    id TEXT PRIMARY KEY,
    trainee TEXT NOT NULL REFERENCES trainees (id),
    utc_ms INTEGER NOT NULL,
    progress INTEGER NOT NULL,
    record TEXT NOT NULL
);
CREATE INDEX activities_in_order ON activities (trainee, utc_ms);

-- How a trainee has been listed on rosters, and the names of those merged into them.
CREATE TABLE known_as (
    name_key TEXT NOT NULL,
    badge TEXT NOT NULL,
    trainee TEXT NOT NULL REFERENCES trainees (id),
    PRIMARY KEY (name_key, badge)
);

-- What an instructor has watched a trainee do. A tick that is taken back stays, as a later row.
CREATE TABLE ticks (
    trainee TEXT NOT NULL REFERENCES trainees (id),
    class TEXT NOT NULL,
    point TEXT NOT NULL,
    utc_ms INTEGER NOT NULL,
    is_ticked INTEGER NOT NULL,
    PRIMARY KEY (trainee, class, point, utc_ms)
);

-- Derived: each drill's day tallies, added up.
CREATE TABLE drill_tallies (
    trainee TEXT NOT NULL,
    rules_hash TEXT NOT NULL,
    drill TEXT NOT NULL,
    tally BLOB NOT NULL,
    PRIMARY KEY (trainee, rules_hash, drill)
);

-- The codes of the tests that were set here. They stay out of class files.
CREATE TABLE test_codes (
    test TEXT PRIMARY KEY,
    codes TEXT NOT NULL
);

-- What is set for this computer, such as its hand-in folder.
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- Files in the hand-in folder, with the size and time that they had when they were imported.
CREATE TABLE hand_ins_read (name TEXT PRIMARY KEY, version TEXT NOT NULL);

-- Times in progress files that were still to come, and what they counted as when first imported.
CREATE TABLE future_times (
    trainee TEXT NOT NULL REFERENCES trainees (id),
    claimed_ms INTEGER NOT NULL,
    counted_ms INTEGER NOT NULL,
    PRIMARY KEY (trainee, claimed_ms)
);

-- This column is now a position. An audition sat after the clock went back follows its answers.
UPDATE sittings SET utc_ms = coalesce((
    SELECT sequence FROM attempts
    WHERE id BETWEEN sittings.id AND sittings.id || '/' AND sequence > attempts.utc_ms + 86400000
    LIMIT 1
), utc_ms);

CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    is_taught_here INTEGER NOT NULL,
    record TEXT NOT NULL
)
"""

# `upgrading.upgrade_records` follows it, for what SQL alone cannot work out.
_VERSION_4 = """
-- What this computer holds for a class. The record is what the class's changes add up to.
ALTER TABLE classes ADD COLUMN class_key TEXT NOT NULL DEFAULT '';
ALTER TABLE classes ADD COLUMN folder TEXT NOT NULL DEFAULT '';
ALTER TABLE classes ADD COLUMN rules_file TEXT NOT NULL DEFAULT '';
ALTER TABLE classes ADD COLUMN refused_keys TEXT NOT NULL DEFAULT '';
ALTER TABLE classes ADD COLUMN synced_ms INTEGER NOT NULL DEFAULT 0;
UPDATE classes
SET folder = coalesce((SELECT value FROM settings WHERE name = 'hand-in folder'), '');
DELETE FROM settings WHERE name = 'hand-in folder';
DROP TABLE hand_ins_read;
-- So that those files' names, and anyone who was deleted, leave the file's bytes too.
INSERT INTO settings SELECT 'to erase', '[]' FROM classes LIMIT 1;

-- A change has no edit if it is sealed and the key is not here, and no signature while it waits.
CREATE TABLE class_changes (
    class TEXT NOT NULL,
    id TEXT NOT NULL,
    about TEXT NOT NULL,
    stamp INTEGER NOT NULL,
    signed BLOB,
    edit BLOB,
    PRIMARY KEY (class, id)
);

-- The changes about a deleted trainee, for as long as the deletion can be undone.
CREATE TABLE changes_set_aside (
    id TEXT PRIMARY KEY,
    class TEXT NOT NULL,
    about TEXT NOT NULL,
    signed BLOB NOT NULL
);

-- The files of a hand-in folder that this computer has written or read, and what each holds.
CREATE TABLE folder_files (
    name TEXT PRIMARY KEY,
    public_key TEXT NOT NULL,
    about TEXT NOT NULL,
    version TEXT NOT NULL,
    is_whole INTEGER NOT NULL,
    is_there INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE filed (
    piece TEXT NOT NULL,
    file TEXT NOT NULL,
    progress INTEGER NOT NULL,
    PRIMARY KEY (piece, file)
) WITHOUT ROWID;

-- Sealed work that this computer cannot open, or is keeping in case a deletion is undone.
CREATE TABLE parcels (
    id TEXT PRIMARY KEY,
    class TEXT NOT NULL,
    about TEXT NOT NULL,
    content BLOB NOT NULL
);

CREATE TABLE applicants (
    class TEXT NOT NULL,
    trainee TEXT NOT NULL REFERENCES trainees (id),
    PRIMARY KEY (class, trainee)
);

CREATE TABLE personal_codes (
    class TEXT NOT NULL,
    trainee TEXT NOT NULL REFERENCES trainees (id),
    code TEXT NOT NULL,
    PRIMARY KEY (class, code)
);

-- A hash of each trainee's PIN. It is empty for someone whose own computer this is.
CREATE TABLE name_locks (trainee TEXT PRIMARY KEY REFERENCES trainees (id), pin TEXT NOT NULL);

-- The rules that a trainee last knew, until they have been told how their class's differ.
CREATE TABLE rules_learnt (
    class TEXT NOT NULL,
    trainee TEXT NOT NULL REFERENCES trainees (id),
    document TEXT NOT NULL,
    PRIMARY KEY (class, trainee)
);

-- The sittings whose skills and mistakes the derived tables leave out, until they are released.
CREATE TABLE sittings_withheld (
    sitting TEXT PRIMARY KEY,
    trainee TEXT NOT NULL REFERENCES trainees (id)
);

-- Where each sitting that is under way has got to.
CREATE TABLE places_reached (
    sitting TEXT PRIMARY KEY,
    trainee TEXT NOT NULL REFERENCES trainees (id),
    place TEXT NOT NULL
);

CREATE INDEX sittings_in_order ON sittings (trainee, utc_ms);

-- Derived: how many attempts each run has, and where in the log it starts.
CREATE TABLE runs (
    trainee TEXT NOT NULL,
    run TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    first_sequence INTEGER NOT NULL,
    PRIMARY KEY (trainee, run)
) WITHOUT ROWID;
INSERT INTO runs SELECT trainee, run, count(*), min(sequence) FROM attempts GROUP BY 1, 2;

-- Derived: a player's calls, by what the chart goes by. `parts` are millionths of an Ante lost.
CREATE TABLE calls (
    trainee TEXT NOT NULL,
    rules_hash TEXT NOT NULL,
    day INTEGER NOT NULL,
    up TEXT NOT NULL,
    strength TEXT NOT NULL,
    right_call TEXT NOT NULL,
    choice TEXT NOT NULL,
    count INTEGER NOT NULL,
    wrong INTEGER NOT NULL,
    cents INTEGER NOT NULL,
    parts INTEGER NOT NULL,
    PRIMARY KEY (trainee, rules_hash, day, up, strength, right_call, choice)
) WITHOUT ROWID;

-- Derived: the money of each hand at the player's seat, with the void deals before it.
CREATE TABLE seat_hands (
    trainee TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    attempt TEXT NOT NULL UNIQUE,
    day INTEGER NOT NULL,
    rules_hash TEXT NOT NULL,
    void_result INTEGER NOT NULL,
    result INTEGER NOT NULL,
    best_result INTEGER NOT NULL,
    main_edge REAL NOT NULL,
    side_edge REAL NOT NULL,
    mistakes REAL NOT NULL,
    taken_back REAL NOT NULL,
    PRIMARY KEY (trainee, sequence, attempt)
) WITHOUT ROWID;

ALTER TABLE open_misses ADD COLUMN cost INTEGER NOT NULL DEFAULT 0;
DROP INDEX open_misses_in_order;
CREATE INDEX open_misses_by_cost ON open_misses (trainee, cost, sequence, rules_id, skill_key);

-- A rebuild that was cut short would count the rest of its attempts a second time.
UPDATE derived_version SET version = 0 WHERE EXISTS (SELECT 1 FROM rebuilding)
"""

MIGRATIONS: tuple[str, ...] = (_VERSION_1, _VERSION_2, _VERSION_3, _VERSION_4)
