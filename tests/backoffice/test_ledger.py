"""Storing and gap finding, on real PostgreSQL with no broker."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from deploy.backoffice.platewatch_consumer import gaps, store
from tests.backoffice.gates import passage

TOPIC = "platewatch/north/lane-1/passage"


@pytest.fixture
def db(postgres):
    postgres.empty()
    with postgres.connect() as db:
        store.prepare(db)
        yield db


def message(seq, topic=TOPIC, **changes):
    return store.Message(topic, json.dumps(passage("north", seq) | changes).encode())


def add(db, *seqs):
    store.add_passages(db, [message(seq) for seq in seqs])


def look(db, seq, backlog=0, oldest_seq=1, interval_s=0):
    fields = {"seq": seq, "backlog": backlog, "oldest_seq": oldest_seq}
    request = gaps.look(db, "north", gaps.Health.parse(json.dumps(fields).encode()), interval_s)
    return request and (request["from_seq"], request["to_seq"])


def looks(db, count, *health, **more):
    return [look(db, *health, **more) for _ in range(count)]


def value(db, sql):
    return db.execute(sql).fetchone()[0]


def test_once_by_id_under_the_topics_device_with_the_whole_payload(db):
    sent = message(1, device="south", camera="other", plate=None, erased=True)
    store.add_passages(db, [sent, sent])
    store.add_passages(db, [sent])
    rows = db.execute("SELECT device, camera, plate, payload FROM passages").fetchall()
    assert rows == [("north", "lane-1", None, json.loads(sent.payload))]


def test_malformed_messages_spare_their_batch(db):
    payloads = [b"", b"\xff", b"\0", b"[]", b"null", b"{}", b"[" * 60000]
    bad = [store.Message(TOPIC, payload) for payload in payloads]
    bad += [message(seq=1, id=id) for id in (None, "", "".join(map(str, range(3000))))]
    bad += [message(1, plate=plate) for plate in ("\0", "\ud800")]
    bad += [message(1, time="soon"), message(1, confidence=float("nan"))]
    bad += [message(seq) for seq in (0, -1, 1.5, 2**63 - 1, 2**63)]
    store.add_passages(db, [message(1), *bad, *bad, message(2)])
    assert value(db, "SELECT array_agg(seq ORDER BY seq) FROM passages") == [1, 2]
    assert sorted(db.execute("SELECT topic, payload FROM rejected")) == sorted(bad)


@pytest.mark.parametrize(
    "payload",
    [b"\xff", b"[]", b"{}", b'{"seq": "1", "backlog": 0}', b'{"seq": 1, "backlog": -1}'],
)
def test_malformed_health(payload):
    assert gaps.Health.parse(payload) is None


def test_consumers_that_start_and_write_together(postgres):
    postgres.empty()
    sent = [message(seq, f"platewatch/gate-{n}/a/passage") for seq in (1, 2) for n in range(200)]

    def consume(messages):
        with postgres.connect() as db:
            store.prepare(db)
            store.add_passages(db, messages)
            return value(db, "SELECT count(*) FROM boxes WHERE received = '{[1,3)}'")

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(consume, [sent, sent[::-1]] * 2)) == [200] * 4


def test_gaps_in_the_middle_and_at_the_tail(db):
    add(db, 1, 2, 5)
    assert looks(db, 2, 5) == [None, (3, 4)]
    add(db, 3, 4)
    assert looks(db, 2, 9) == [None, (6, 9)]


def test_the_boxs_backlog_is_no_gap(db):
    add(db, 1, 2)
    assert not any(looks(db, 3, 9, backlog=7))


def test_nothing_is_asked_for_while_passages_still_come(db):
    for seq in range(1, 6):
        add(db, seq)
        assert not look(db, 100)


def test_one_look_an_interval(db):
    assert not any(looks(db, 3, 5, interval_s=60))


def test_a_long_gap_is_asked_for_in_parts(db):
    assert looks(db, 2, 10**12)[1] == (1, 1000)


def test_what_the_box_no_longer_holds_is_not_asked_for(db):
    add(db, 1)
    assert looks(db, 2, 9, oldest_seq=6)[1] == (6, 9)
    assert not any(looks(db, 3, 9, oldest_seq=None))
    assert value(db, "SELECT lost::text FROM boxes") == "{[2,10)}"


def test_asking_ends_and_a_latecomer_still_counts(db):
    add(db, 1, 4)
    assert list(filter(None, looks(db, 140, 4))) == [(2, 3)] * 7
    add(db, 2)
    assert value(db, "SELECT lost::text FROM boxes") == "{[3,4)}"
    assert looks(db, 2, 5)[1] == (5, 5)


def test_deleting_old_rows_opens_no_gap(db):
    add(db, 1, 2, 3)
    db.execute("DELETE FROM passages")
    assert not any(looks(db, 3, 3))


def test_a_reflashed_box_seen_by_its_passages(db):
    add(db, 1, 2, 3)
    add(db, 1, 3)
    assert looks(db, 2, 3)[1] == (2, 2)
    assert value(db, "SELECT count(*) FROM passages") == 5


def test_a_reflashed_box_seen_by_its_health_alone(db):
    add(db, 1, 2, 3, 4)
    assert looks(db, 3, 2)[2] == (1, 2)


def test_a_passage_that_overtakes_health_is_no_reflash(db):
    for seq in range(1, 5):
        add(db, seq)
        look(db, seq - 1)
    assert value(db, "SELECT received::text FROM boxes") == "{[1,5)}"
