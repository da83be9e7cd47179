"""The consumer as a process, between real Mosquitto and real PostgreSQL."""

import subprocess
import sys

from tests.backoffice.gates import Gate, deliver, run
from tests.backoffice.office import CONSUMER, SHIPPED, make_certificate
from tests.scenes import wait_until

NO_ASKING = {"GAP_INTERVAL_S": "3600"}
"""So that a request to send again cannot hide a loss."""


def test_case_25_offline_for_3000_passages(plain_office):
    office, gate = plain_office, Gate(plain_office.broker, "north")
    office.consumer().stop()
    deliver([gate], 3000)
    office.consumer(GAP_INTERVAL_S="0.25")
    run([gate], lambda: office.count() == 3000)
    assert {id for (id,) in office.query("SELECT id FROM passages")} == {
        passage["id"] for passage in gate.passages
    }
    assert gate.requests[-1]["to_seq"] == 3000 and gate.resent > 1500


def test_two_consumers_share_the_passages(office):
    office.consumer(**NO_ASKING)
    office.consumer("consumer-2", **NO_ASKING).stop()
    deliver([Gate(office.broker, "north"), Gate(office.broker, "south")], 20)
    wait_until(lambda: office.count() == 20)
    office.consumer("consumer-2", **NO_ASKING)
    wait_until(lambda: office.count() == 40)


def test_what_a_stopped_consumer_holds_is_asked_for_again(office):
    office.consumer()
    office.consumer("consumer-2").stop()
    deliver([gate := Gate(office.broker, "north")], 8)
    run([gate], lambda: office.count() == 8)


def test_killed_before_the_commit(office):
    consumer = office.consumer(**NO_ASKING)
    waiting = "FROM pg_locks WHERE NOT granted"
    with office.postgres.connect() as db, db.transaction():
        db.execute("LOCK passages")
        deliver([Gate(office.broker, "north")], 5)
        wait_until(lambda: office.query(f"SELECT pid {waiting}"))
        consumer.kill()
        office.query(f"SELECT pg_terminate_backend(pid, 5000) {waiting}")
    assert office.count() == 0
    office.consumer(**NO_ASKING)
    wait_until(lambda: office.count() == 5)


def test_a_database_outage(office):
    consumer = office.consumer(**NO_ASKING)
    office.postgres.stop()
    try:
        deliver([Gate(office.broker, "north")], 5)
        consumer.wait_for("database: ")
    finally:
        office.postgres.start()
    wait_until(lambda: office.count() == 5)
    assert "secret" not in consumer.log


def test_a_broker_outage_with_more_queued_than_a_default_one_keeps(office):
    office.consumer(**NO_ASKING).stop()
    deliver([Gate(office.broker, "north")], 1300)
    office.broker.close()
    consumer = office.consumer(ready="Connection refused", **NO_ASKING)
    office.broker.start()
    wait_until(lambda: office.count() == 1300)
    office.broker.close()
    office.broker.start()
    consumer.wait_for(": connected", times=2)
    deliver([Gate(office.broker, "south")], 1)
    wait_until(lambda: office.count() == 1301)


def test_malformed_messages_are_kept_aside(plain_office):
    office, gate = plain_office, Gate(plain_office.broker, "north")
    office.consumer()
    deliver([gate], 1)
    for topic, payload in [
        ("north/lane-1/passage", b"\xff not JSON"),
        ("north/lane-1/passage", b'{"id": "' + b"x" * 200_000 + b'"}'),
        ("north/health", b"[" * 5000),
        ("north/health", b""),
        ("".join(map(str, range(3000))) + "/health", b'{"seq": 1, "backlog": 0}'),
    ]:
        gate.client.publish(f"platewatch/{topic}", payload, qos=1)
    deliver([gate], 1)
    wait_until(lambda: (office.count(), office.count("rejected")) == (2, 4))
    assert office.query("SELECT max(length(payload)) FROM rejected") == [(65536,)]


def test_refusals_are_named_without_the_secret(office):
    stranger = make_certificate(office.folder, "stranger")
    for changes, fault in [
        ({"MQTT_CA_FILE": stranger}, "certificate verify failed"),
        ({"MQTT_URL": f"mqtts://localhost:{office.broker.port}"}, "Hostname mismatch"),
        ({"MQTT_PASSWORD_FILE": "", "MQTT_PASSWORD": "wrong-secret"}, "Not authorized"),
        ({"PGPASSWORD": "wrong-secret"}, "password authentication failed"),
        ({"PGSSLMODE": ""}, "server does not support SSL"),
    ]:
        consumer = office.consumer(ready=fault, **changes)
        consumer.stop()
        assert len(consumer.log.splitlines()) == 1 and "secret" not in consumer.log


def test_bad_settings_end_it_with_one_line():
    environment = {"MQTT_URL": "mqtt://north:secret@127.0.0.1"}
    done = subprocess.run(CONSUMER, cwd=SHIPPED, env=environment, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.startswith("ERROR MQTT_URL") and done.stderr.count("\n") == 1


def test_it_does_not_import_platewatch():
    code = "import sys, platewatch_consumer.__main__; sys.exit('platewatch' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=SHIPPED, check=True)
