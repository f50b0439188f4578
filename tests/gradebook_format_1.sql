-- A gradebook as mlgrade 0.1.0 wrote it, dumped with sqlite3's iterdump.
PRAGMA journal_mode = WAL;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE announced (  -- the raw scores as of the last run that ended
    handin TEXT, exercise TEXT, score, PRIMARY KEY (handin, exercise)) WITHOUT ROWID;
INSERT INTO "announced" VALUES('5','exercise_01',5);
INSERT INTO "announced" VALUES('a','exercise_01',5);
INSERT INTO "announced" VALUES('b','exercise_01',0);
INSERT INTO "announced" VALUES('c','exercise_01',0);
CREATE TABLE exercises (id TEXT PRIMARY KEY, title, checks, tasks, fault);
INSERT INTO "exercises" VALUES('exercise_01','Twice','8057bae784604a40de851e6a806c8418ed32e754c8917d657215a04444059928','{"twice": 4, "twice (private)": 1}','');
CREATE TABLE handins (id TEXT PRIMARY KEY, name, lms, late, return_as, notes, unreadable);
INSERT INTO "handins" VALUES('a','','',0,'','[]',0);
INSERT INTO "handins" VALUES('b','','',0,'','[]',0);
INSERT INTO "handins" VALUES('c','','',0,'','[]',0);
INSERT INTO "handins" VALUES('5','e','canvas',0,'e_5_77_feedback.html','[]',0);
CREATE TABLE results (
    checks TEXT, submission TEXT, score, marks, result, PRIMARY KEY (checks, submission));
INSERT INTO "results" VALUES('8057bae784604a40de851e6a806c8418ed32e754c8917d657215a04444059928','075b3523c6ad27236ae1420f8135f7c3bbe2d689eae44460b25eed22dce146c4',5,'[["pass", 4, null], ["pass", 1, null]]','{"id": "exercise_01", "title": "Twice", "file": "exercises/exercise_01_twice.py", "tasks": [{"name": "twice", "status": "pass", "score": 4, "max_score": 4, "mistake": null, "message": "", "line": 1, "formula": "", "private": false, "failure": null}, {"name": "twice (private)", "status": "pass", "score": 1, "max_score": 1, "mistake": null, "message": "", "line": 1, "formula": "", "private": true, "failure": null}], "withheld": [], "score": 5, "max_score": 5}');
INSERT INTO "results" VALUES('8057bae784604a40de851e6a806c8418ed32e754c8917d657215a04444059928','63de73d022e788a862353e1e4bf90809437c95a18ed0c3277d1a2c7572137b2d',0,'[["fail", 0, null], ["fail", 0, null]]','{"id": "exercise_01", "title": "Twice", "file": "exercises/exercise_01_twice.py", "tasks": [{"name": "twice", "status": "fail", "score": 0, "max_score": 4, "mistake": null, "message": "Your answer is 634692, not 1269384. All 2 inputs fail.", "line": 1, "formula": "", "private": false, "failure": {"call": "twice(x=634692)", "expected": "1269384", "returned": "634692", "traceback": "", "printed": "", "situation": "", "picture": ""}}, {"name": "twice (private)", "status": "fail", "score": 0, "max_score": 1, "mistake": null, "message": "Your answer is 899254, not 1798508. All 2 inputs fail.", "line": 1, "formula": "", "private": true, "failure": {"call": "twice(x=899254)", "expected": "1798508", "returned": "899254", "traceback": "", "printed": "", "situation": "", "picture": ""}}], "withheld": [], "score": 0, "max_score": 5}');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT);
INSERT INTO "settings" VALUES('roster','{"path": "roster.csv", "header": ["student", "section"], "lines": [[2, ["a", "Monday"]], [3, ["b", "Monday"]], [4, ["c", "Friday"]], [5, ["d", "Friday"]], [6, ["5", "Friday"]]]}');
INSERT INTO "settings" VALUES('seeds','[7]');
INSERT INTO "settings" VALUES('title','"Twice"');
INSERT INTO "settings" VALUES('course','["exercise_01_twice"]');
INSERT INTO "settings" VALUES('caveats','[]');
INSERT INTO "settings" VALUES('faults','{}');
INSERT INTO "settings" VALUES('reported','"a9ed257846923c18c30acffd43b9272d1bfb645f66921e2d0c973c604eda97bc"');
CREATE TABLE work (
    handin TEXT, exercise TEXT, source, submission TEXT,  -- no submission: an untouched stub
    PRIMARY KEY (handin, exercise)) WITHOUT ROWID;
INSERT INTO "work" VALUES('5','exercise_01','exercise_01_twice.py','075b3523c6ad27236ae1420f8135f7c3bbe2d689eae44460b25eed22dce146c4');
INSERT INTO "work" VALUES('a','exercise_01','exercises/exercise_01_twice.py','075b3523c6ad27236ae1420f8135f7c3bbe2d689eae44460b25eed22dce146c4');
INSERT INTO "work" VALUES('b','exercise_01','exercises/exercise_01_twice.py','63de73d022e788a862353e1e4bf90809437c95a18ed0c3277d1a2c7572137b2d');
INSERT INTO "work" VALUES('c','exercise_01','exercises/exercise_01_twice.py',NULL);
COMMIT;
