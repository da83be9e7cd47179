"""Serving the page on threads of its own. Flask is imported only if the page is on."""

import logging
import socket
import threading
from typing import Any

from platewatch.config import Web, read_secret
from platewatch.daemon.daemon import Daemon
from platewatch.errors import PlatewatchError

log = logging.getLogger(__name__)

_MAX_BODY_BYTES = 200_000


class Page:
    def __init__(self, daemon: Daemon) -> None:
        self._daemon = daemon
        self._serving: tuple[Web, str | None] | None = None
        self._server: Any = None
        self._thread: threading.Thread | None = None
        self._channels: dict[int, Any] = {}

    def serve(self) -> None:
        """Starts, stops or changes the server to agree with the daemon's config."""
        web = self._daemon.config.web
        if not web.enabled:
            self.close()
            return
        password = web.password.get_secret_value() if web.password else None
        password = read_secret(web.password_file) if web.password_file else password
        if (web, password) != self._serving:
            self.close()
            self._start(web, password)

    def close(self) -> None:
        if self._thread:
            from waitress.wasyncore import close_all

            self._server.task_dispatcher.shutdown(timeout=1)
            self._server.trigger.pull_trigger(lambda: close_all(self._channels, ignore_all=True))
            self._thread.join(2)
        self._serving = self._thread = None

    def _start(self, web: Web, password: str | None) -> None:
        from waitress.server import create_server

        from platewatch.web.app import create_app

        family = socket.AF_INET6 if ":" in web.address else socket.AF_INET
        try:
            listener = socket.create_server((web.address, web.port), family=family)
        except OSError as error:
            raise PlatewatchError(f"web.port {web.port}: {error.strerror}") from None
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._channels = {}
        self._server = create_server(
            create_app(self._daemon, password),
            map=self._channels,
            sockets=[listener],
            threads=3,
            max_request_body_size=_MAX_BODY_BYTES,
            channel_timeout=20,
            asyncore_loop_timeout=30,
            asyncore_use_poll=True,
        )
        self._thread = threading.Thread(target=self._server.run, name="page", daemon=True)
        self._thread.start()
        self._serving = web, password
        host = f"[{web.address}]" if ":" in web.address else web.address
        host = socket.gethostname() if web.address in ("0.0.0.0", "::") else host
        log.info("the page is at http://%s:%d/", host, web.port)
