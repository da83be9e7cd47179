"""A back office on loopback: Mosquitto on the shipped files, and consumers as processes."""

import getpass
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.broker import free_port, is_listening
from tests.scenes import wait_until

SHIPPED = Path(__file__).parents[2] / "deploy/backoffice"
CONSUMER = [sys.executable, "-m", "platewatch_consumer"]
PASSWORD = "broker-secret"


def make_certificate(folder, name="server"):
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=broker"
        f" -addext subjectAltName=IP:127.0.0.1 -keyout {name}.key -out {name}.crt"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder / f"{name}.crt"


class Mosquitto:
    """With `boxes`, the shipped set-up with its paths and port moved. Without, the defaults."""

    def __init__(self, folder, boxes=()):
        self.port, self.ca_file, self._process = free_port(), None, None
        self.url = f"{'mqtts' if boxes else 'mqtt'}://127.0.0.1:{self.port}"
        self._config, self._log = folder / "mosquitto.conf", folder / "mosquitto.log"
        listener = f"listener {self.port} 127.0.0.1"
        config = f"{listener}\nallow_anonymous true\n"
        if boxes:
            config = (SHIPPED / "mosquitto.conf").read_text().replace("listener 8883", listener)
            for path in ("/etc/mosquitto", "/var/lib/mosquitto"):
                config = config.replace(path, str(folder))
            shutil.copy(SHIPPED / "acl", folder)
            self.ca_file = make_certificate(folder)
            users = [*boxes, "consumer-1", "consumer-2", "operator", "homeassistant"]
            (folder / "passwords").write_text("".join(f"{user}:{PASSWORD}\n" for user in users))
            subprocess.run(["mosquitto_passwd", "-U", folder / "passwords"], check=True)
        self._config.write_text(f"user {getpass.getuser()}\n{config}")

    def start(self):
        program = shutil.which("mosquitto", path=os.environ["PATH"] + ":/usr/sbin")
        with self._log.open("a") as log:
            self._process = subprocess.Popen([program, "-c", self._config], stderr=log)
        wait_until(lambda: is_listening(self.port))
        return self

    def close(self):
        self._process.terminate()
        self._process.wait()


class Consumer:
    def __init__(self, log, environment):
        self._log = log
        with log.open("w") as file:
            self.process = subprocess.Popen(CONSUMER, cwd=SHIPPED, env=environment, stderr=file)

    @property
    def log(self):
        return self._log.read_text()

    def wait_for(self, text, times=1):
        wait_until(lambda: self.log.count(text) >= times or self.process.poll() is not None)
        assert self.log.count(text) >= times, self.log
        return self

    def stop(self):
        self.process.terminate()
        assert self.process.wait(5) == 0, self.log

    def kill(self):
        self.process.kill()
        self.process.wait()


class Office:
    def __init__(self, folder, postgres, boxes=()):
        self.folder, self.postgres, self.consumers = folder, postgres, []
        postgres.empty()
        self.broker = Mosquitto(folder, boxes).start()

    def consumer(self, name="consumer-1", ready=": connected", **changes):
        environment = {
            **self.postgres.environment(),
            "MQTT_URL": self.broker.url,
            "CONSUMER_NAME": name,
            "GAP_INTERVAL_S": "0.1",
        }
        if self.broker.ca_file:
            (self.folder / "password").write_text(PASSWORD + "\n")
            environment["MQTT_PASSWORD_FILE"] = self.folder / "password"
            environment["MQTT_CA_FILE"] = self.broker.ca_file
        log = self.folder / f"consumer-{len(self.consumers)}.log"
        self.consumers.append(Consumer(log, environment | changes))
        return self.consumers[-1].wait_for(ready)

    def query(self, sql):
        with self.postgres.connect() as db:
            return db.execute(sql).fetchall()

    def count(self, table="passages"):
        return self.query(f"SELECT count(*) FROM {table}")[0][0]

    def close(self):
        for consumer in self.consumers:
            consumer.kill()
        self.broker.close()
