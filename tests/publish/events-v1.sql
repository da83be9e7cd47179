BEGIN TRANSACTION;
CREATE TABLE passages (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    topic TEXT NOT NULL,
    payload TEXT NOT NULL,
    pending INTEGER NOT NULL
);
INSERT INTO "passages" VALUES(1,'platewatch/gate/lane/passage','{"schema":1,"type":"passage","id":"AB12CDE","passage_id":"AB12CDE","seq":1,"device":"gate","camera":"lane","role":"none","time":"2026-03-14T08:00:00.000Z","first_seen":"2026-03-14T08:00:00.000Z","last_seen":"2026-03-14T08:00:00.000Z","plate":"AB12CDE","plate_key":"AB12CDE","confidence":0.99,"candidates":[],"frames":9,"box":[1,2,3,4],"direction":null,"crossed":null,"match":null}',0);
INSERT INTO "passages" VALUES(2,'platewatch/gate/lane/passage','{"schema":1,"type":"passage","id":"XY34ZZZ","passage_id":"XY34ZZZ","seq":2,"device":"gate","camera":"lane","role":"none","time":"2026-03-14T08:00:00.000Z","first_seen":"2026-03-14T08:00:00.000Z","last_seen":"2026-03-14T08:00:00.000Z","plate":"XY34ZZZ","plate_key":"XY34ZZZ","confidence":0.99,"candidates":[],"frames":9,"box":[1,2,3,4],"direction":null,"crossed":null,"match":null}',1);
CREATE INDEX pending_passages ON passages (seq) WHERE pending;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('passages',2);
COMMIT;
PRAGMA user_version = 1;
