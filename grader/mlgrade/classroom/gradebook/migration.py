"""Brings a gradebook of format 1 to format 2, in one transaction, and keeps a copy of the old."""

import json
from pathlib import Path

from mlgrade.classroom.gradebook.database import Database, new_database
from mlgrade.classroom.gradebook.results import Results
from mlgrade.grading.result import ExerciseResult

BACKUP = "gradebook-format-1.sqlite"

_OLD_TABLES = ("settings", "exercises", "handins", "work", "results", "announced")
_COPY = """
INSERT INTO settings SELECT * FROM old_settings;
INSERT INTO settings VALUES ('times_unrecorded', 'true');
INSERT INTO settings SELECT 'old_caveats', value FROM old_settings WHERE name = 'caveats';
INSERT INTO exercises SELECT *, '', '' FROM old_exercises ORDER BY rowid;
INSERT INTO announced SELECT * FROM old_announced;
INSERT INTO submissions SELECT id, name, lms, late, return_as FROM old_handins;
INSERT INTO versions
    SELECT id, 1, 0, '', '', CASE lms WHEN 'canvas' THEN late END, notes, unreadable
    FROM old_handins;
INSERT INTO answers
    SELECT h.id, 1, e.id, coalesce(w.source, ''), w.submission, e.checks
    FROM old_handins h JOIN old_exercises e
    LEFT JOIN old_work w ON w.handin = h.id AND w.exercise = e.id WHERE NOT h.unreadable;
UPDATE submissions  -- feedback goes back to Canvas in the format of the upload
    SET return_as = replace(return_as, 'feedback.html', substr(source, 1, instr(source, '/') - 1))
    FROM (SELECT handin, min(source) || '/' AS source FROM old_work GROUP BY handin)
    WHERE handin = id AND lms = 'canvas'
"""


def migrate(database: Database, folder: Path) -> None:
    database.execute("PRAGMA journal_mode = DELETE")
    with new_database(folder / BACKUP) as backup:
        database.backup(backup)
    with database.transaction():
        if database.format != 1:  # another program was quicker
            return
        for table in _OLD_TABLES:
            database.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
        database.create_tables()
        for statement in _COPY.split(";"):
            database.execute(statement)
        old_results = "SELECT checks, submission, result FROM old_results"
        for checks, code, text in database.execute(old_results):
            Results(database).put(checks, {code: ExerciseResult.from_dict(json.loads(text))})
        for table in _OLD_TABLES:
            database.execute(f"DROP TABLE old_{table}")
