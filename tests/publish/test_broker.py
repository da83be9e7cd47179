import subprocess
from contextlib import closing, contextmanager

import pytest

from platewatch.config import Mqtt
from platewatch.publish.broker import Publisher
from platewatch.publish.outbox import Outbox
from tests.scenes import passage, wait_until


@pytest.fixture
def outbox(tmp_path):
    with closing(Outbox(tmp_path / "state")) as outbox:
        outbox.add(passage())
        yield outbox


@contextmanager
def publishing(outbox, **settings):
    with closing(Publisher(Mqtt(**settings), "gate", outbox)) as publisher:
        yield publisher


@pytest.mark.parametrize("protocol", ["5", "3.1.1"])
def test_a_backlog_goes_out_in_order(broker, outbox, protocol):
    for number in range(199):
        outbox.add(passage(f"P{number}"))
    with publishing(outbox, url=broker.start().url, protocol=protocol):
        wait_until(lambda: len(broker.events("passage")) == 200 and not outbox.backlog())
    assert [event["seq"] for event in broker.events("passage")] == list(range(1, 201))


def test_delivery_resumes_after_the_broker_dies_but_arrivals_do_not(broker, outbox):
    with publishing(outbox, url=broker.start().url) as publisher:
        wait_until(lambda: not outbox.backlog())
        broker.close()
        wait_until(lambda: publisher.fault)
        publisher.announce(passage("LATE1", type="arrival"))
        outbox.add(passage("LATE1"))
        publisher.wake()
        broker.start()
        wait_until(lambda: not outbox.backlog())
    assert not broker.events("arrival") and publisher.fault is None


def test_a_refused_passage_stays_queued(broker, outbox):
    rules = broker.folder / "acl"
    rules.write_text("topic write platewatch/gate/status\n")
    broker.start(f"allow_anonymous true\nacl_file {rules}")
    with publishing(outbox, url=broker.url) as publisher:
        wait_until(lambda: "Not authorized" in str(publisher.fault))
    assert outbox.backlog() == 1


def test_passwords(broker, outbox, caplog):
    users = broker.folder / "users"
    subprocess.run(["mosquitto_passwd", "-b", "-c", users, "box", "p@ss/word"], check=True)
    broker.start(f"password_file {users}")
    with publishing(outbox, url=f"mqtt://box:mistyped@127.0.0.1:{broker.port}") as publisher:
        assert "refused" in wait_until(lambda: publisher.fault)
    assert "refused" in caplog.text and "mistyped" not in caplog.text
    with publishing(outbox, url=f"mqtt://box:p%40ss%2Fword@127.0.0.1:{broker.port}"):
        wait_until(lambda: broker.events("passage"))


def test_tls_needs_a_trusted_certificate(broker, outbox):
    key, certificate = broker.folder / "key.pem", broker.folder / "certificate.pem"
    make = (
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=t -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run([*make.split(), "-keyout", key, "-out", certificate], capture_output=True)
    broker.start(f"allow_anonymous true\ncertfile {certificate}\nkeyfile {key}")
    url = f"mqtts://127.0.0.1:{broker.port}"
    with publishing(outbox, url=url) as publisher:
        wait_until(lambda: publisher.fault)
    assert outbox.backlog() == 1
    with publishing(outbox, url=url, ca_file=certificate):
        wait_until(lambda: broker.events("passage"))
