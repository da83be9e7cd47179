import base64
import subprocess
from contextlib import closing, contextmanager

import pytest

from platewatch.config import Mqtt
from platewatch.errors import ConfigError
from platewatch.publish.broker import Publisher
from platewatch.publish.outbox import Outbox
from platewatch.store.pictures import Pictures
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


def seqs(broker):
    return [event["seq"] for event in broker.events("passage")]


@pytest.mark.parametrize("protocol", ["5", "3.1.1"])
def test_a_backlog_goes_out_in_order_and_then_its_pictures(broker, outbox, protocol):
    for number in range(199):
        outbox.add(passage(f"P{number}"), pictures=Pictures(b"plate", b"%d" % number))
    with publishing(outbox, url=broker.start().url, protocol=protocol):
        wait_until(lambda: len(broker.events("pictures")) == 199)
    assert seqs(broker) == list(range(1, 201)) and not outbox.backlog()
    kinds = [topic.rpartition("/")[2] for topic, *_ in broker.messages("passage", "pictures")]
    assert kinds == ["passage"] * 200 + ["pictures"] * 199
    last = broker.events("pictures")[-1]
    assert (last["passage_id"], base64.b64decode(last["overview_jpeg"])) == ("P198", b"198")


def test_delivery_resumes_after_the_broker_dies_but_arrivals_do_not(broker, outbox):
    with publishing(outbox, url=broker.start().url) as publisher:
        wait_until(lambda: not outbox.backlog())
        broker.close()
        wait_until(lambda: publisher.fault)
        publisher.announce(passage("LATE1", type="arrival"))
        outbox.add(passage("LATE1"))
        broker.start()
        wait_until(lambda: not outbox.backlog())
    assert not broker.events("arrival") and publisher.fault is None


def test_a_refused_passage_stays_queued_until_it_is_allowed(broker, outbox):
    rules = broker.folder / "acl"
    rules.write_text("topic write platewatch/gate/status\n")
    broker.start(f"allow_anonymous true\nacl_file {rules}")
    with publishing(outbox, url=broker.url) as publisher:
        wait_until(lambda: "Not authorized" in str(publisher.fault))
        assert outbox.backlog() == 1
        broker.close()
        broker.start()
        wait_until(lambda: not outbox.backlog() and not publisher.fault)


def test_refused_pictures_hold_back_no_passage(broker, outbox):
    rules = broker.folder / "acl"
    rules.write_text("topic write platewatch/gate/status\ntopic write platewatch/gate/+/passage\n")
    outbox.add(passage(), pictures=Pictures(b"plate"))
    with publishing(outbox, url=broker.start(f"allow_anonymous true\nacl_file {rules}").url) as p:
        wait_until(lambda: "pictures refused" in str(p.fault))
        outbox.add(passage())
        wait_until(lambda: seqs(broker) == [1, 2, 3])


@pytest.mark.parametrize(
    ("limit", "protocol"),
    [("max_packet_size", "5"), ("message_size_limit", "5"), ("max_packet_size", "3.1.1")],
)
def test_a_message_that_is_too_large_is_set_aside(broker, outbox, limit, protocol):
    outbox.add(passage(role="x" * 3000))
    outbox.add(passage())
    broker.start(f"allow_anonymous true\n{limit} 2000")
    with publishing(outbox, url=broker.url, protocol=protocol):
        wait_until(lambda: seqs(broker) == [1, 3] and not outbox.backlog())
    assert outbox.report()["set_aside"] == 1
    outbox.retry_set_aside()
    assert outbox.oldest_pending().seq == 2


def test_passages_are_sent_again_on_request(broker, outbox, caplog):
    outbox.add(passage("TRIAL1"), pending=False)
    for number in range(3):
        outbox.add(passage(f"P{number}"))
    broker.start().publish("platewatch/gate/resend", '{"from_seq": 1}', retain=True)
    with publishing(outbox, url=broker.url):
        wait_until(lambda: len(seqs(broker)) == 4)
        for request in ("[" * 9999, '{"from_seq": 2, "to_seq": 4}', '{"from_seq": 5}'):
            broker.publish("platewatch/gate/resend", request)
        wait_until(lambda: len(seqs(broker)) == 7)
    assert broker.events("passage")[4:] == broker.events("passage")[1:4]
    assert "request was ignored" in caplog.text


def test_passwords(broker, outbox, caplog, tmp_path, monkeypatch):
    users = broker.folder / "users"
    subprocess.run(["mosquitto_passwd", "-b", "-c", users, "box", "p@ss/word"], check=True)
    broker.start(f"password_file {users}")
    with publishing(outbox, url=f"mqtt://box:mistyped@127.0.0.1:{broker.port}") as publisher:
        assert "refused" in wait_until(lambda: publisher.fault)
    assert "refused" in caplog.text and "mistyped" not in caplog.text
    with publishing(outbox, url=f"mqtt://box:p%40ss%2Fword@127.0.0.1:{broker.port}"):
        wait_until(lambda: seqs(broker))
    monkeypatch.setenv("CREDENTIALS_DIRECTORY", str(tmp_path))
    settings = {
        "url": f"mqtt://box@127.0.0.1:{broker.port}",
        "password_file": "$CREDENTIALS_DIRECTORY/pw",
    }
    with pytest.raises(ConfigError, match="pw: No such file"), publishing(outbox, **settings):
        pass
    (tmp_path / "pw").write_bytes(b"p@ss/word\r\n")
    with publishing(outbox, **settings) as publisher:
        assert publisher.wait_connected(20)


def test_tls_needs_trust_both_ways(broker, outbox):
    key, pem = broker.folder / "key.pem", broker.folder / "certificate.pem"
    make = (
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=t -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run([*make.split(), "-keyout", key, "-out", pem], capture_output=True)
    broker.start(
        f"allow_anonymous true\ncertfile {pem}\nkeyfile {key}\n"
        f"cafile {pem}\nrequire_certificate true"
    )
    url = f"mqtts://127.0.0.1:{broker.port}"
    with publishing(outbox, url=url) as publisher:
        assert "not trusted" in wait_until(lambda: publisher.fault)
    with publishing(outbox, url=url, ca_file=pem) as publisher:
        assert "certificate" in wait_until(lambda: publisher.fault)
    assert outbox.backlog() == 1
    with publishing(outbox, url=url, ca_file=pem, cert_file=pem, key_file=key):
        wait_until(lambda: seqs(broker))
