BEGIN TRANSACTION;
CREATE TABLE drafts (
        passage_id TEXT PRIMARY KEY, payload TEXT NOT NULL, announced TEXT NOT NULL, plate BLOB
    );
INSERT INTO "drafts" VALUES('WA1T1NG','{"schema":1,"type":"passage","id":"WA1T1NG","passage_id":"WA1T1NG","seq":null,"device":"gate","camera":"lane","role":"none","time":"2026-03-14T08:00:00.000Z","first_seen":"2026-03-14T08:00:00.000Z","last_seen":"2026-03-14T08:00:00.000Z","plate":"WA1T1NG","plate_key":"WA1T1NG","confidence":0.99,"candidates":[],"frames":9,"box":[1,2,3,4],"direction":null,"crossed":null,"match":null}','arrival',X'706C617465');
CREATE TABLE facts (
        seq INTEGER PRIMARY KEY,
        plates TEXT NOT NULL,
        camera TEXT NOT NULL,
        time TEXT NOT NULL,
        kept_from_s REAL NOT NULL,
        clock_synced INTEGER NOT NULL
    );
INSERT INTO "facts" VALUES(1,' AB12CDE ','lane','2026-03-14T08:00:00.000Z',1.79891229995791912077e+09,0);
INSERT INTO "facts" VALUES(2,' XY34ZZZ ','lane','2026-03-14T08:00:00.000Z',1.7989122999591312408e+09,0);
CREATE TABLE passages (
        seq INTEGER PRIMARY KEY AUTOINCREMENT,
        topic TEXT NOT NULL,
        payload TEXT NOT NULL,
        pending INTEGER NOT NULL
    );
INSERT INTO "passages" VALUES(1,'platewatch/gate/lane/passage','{"schema":1,"type":"passage","id":"AB12CDE","passage_id":"AB12CDE","seq":1,"device":"gate","camera":"lane","role":"none","time":"2026-03-14T08:00:00.000Z","first_seen":"2026-03-14T08:00:00.000Z","last_seen":"2026-03-14T08:00:00.000Z","plate":"AB12CDE","plate_key":"AB12CDE","confidence":0.99,"candidates":[],"frames":9,"box":[1,2,3,4],"direction":null,"crossed":null,"match":null}',0);
INSERT INTO "passages" VALUES(2,'platewatch/gate/lane/passage','{"schema":1,"type":"passage","id":"XY34ZZZ","passage_id":"XY34ZZZ","seq":2,"device":"gate","camera":"lane","role":"none","time":"2026-03-14T08:00:00.000Z","first_seen":"2026-03-14T08:00:00.000Z","last_seen":"2026-03-14T08:00:00.000Z","plate":"XY34ZZZ","plate_key":"XY34ZZZ","confidence":0.99,"candidates":[],"frames":9,"box":[1,2,3,4],"direction":null,"crossed":null,"match":null}',1);
CREATE TABLE pictures (
        seq INTEGER PRIMARY KEY, pending INTEGER NOT NULL, plate BLOB NOT NULL, overview BLOB
    );
INSERT INTO "pictures" VALUES(1,1,X'706C617465',X'6F76657276696577');
CREATE INDEX facts_by_plates ON facts (plates);
CREATE INDEX facts_by_time ON facts (time);
CREATE INDEX facts_by_age ON facts (clock_synced, kept_from_s);
CREATE INDEX pending_passages ON passages (seq) WHERE pending = 1;
CREATE INDEX set_aside_passages ON passages (seq) WHERE pending = 2;
CREATE INDEX pending_pictures ON pictures (seq) WHERE pending = 1;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('passages',2);
COMMIT;
PRAGMA user_version = 2;
