"""A real Mosquitto on loopback, and mosquitto_sub listening to it."""

import getpass
import json
import os
import shutil
import socket
import subprocess

from tests.scenes import wait_until


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Broker:
    """`port` is the product's listener, which a test may restrict; the subscriber has its own."""

    def __init__(self, folder):
        self.folder = folder
        self.port, self._open_port = free_port(), free_port()
        self.url = f"mqtt://127.0.0.1:{self.port}"
        self._log = folder / "received.txt"
        self._log.touch()
        self._processes = []

    def start(self, settings="allow_anonymous true"):
        config = self.folder / "mosquitto.conf"
        config.write_text(
            f"user {getpass.getuser()}\nper_listener_settings true\nmax_queued_messages 0\n"
            f"listener {self.port} 127.0.0.1\n{settings}\n"
            f"listener {self._open_port} 127.0.0.1\nallow_anonymous true\n"
        )
        program = shutil.which("mosquitto", path=os.environ["PATH"] + ":/usr/sbin")
        self._processes.append(subprocess.Popen([program, "-c", config], stderr=subprocess.DEVNULL))
        wait_until(lambda: is_listening(self._open_port))
        address = ["-h", "127.0.0.1", "-p", str(self._open_port), "-q", "1"]
        ready = len(self.messages("ready"))
        subprocess.run(["mosquitto_pub", *address, "-r", "-t", "platewatch/ready", "-m", "1"])
        listen = ["mosquitto_sub", *address, "-V", "5", "-t", "#", "-F", "%t|%q|%E|%p"]
        with self._log.open("a") as log:
            self._processes.append(subprocess.Popen(listen, stdout=log))
        wait_until(lambda: len(self.messages("ready")) > ready)
        return self

    def publish(self, topic, payload, retain=False):
        address = ["-h", "127.0.0.1", "-p", str(self._open_port), "-q", "1", *["-r"] * retain]
        subprocess.run(
            ["mosquitto_pub", *address, "-t", topic, "-s"], input=payload.encode(), check=True
        )

    def messages(self, *last_levels):
        """Topic, QoS, expiry and payload of each message so far."""
        lines = [line.split("|", 3) for line in self._log.read_text("latin-1").split("\n")[:-1]]
        return [line for line in lines if line[0].rpartition("/")[2] in last_levels and line[3:]]

    def events(self, kind):
        return [json.loads(payload) for *_, payload in self.messages(kind)]

    def close(self):
        while self._processes:
            process = self._processes.pop()
            process.kill()
            process.wait()
