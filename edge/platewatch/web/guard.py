"""Who may use the page: a password, and nothing from another site, by form or by DNS rebinding."""

import hmac
import ipaddress
import socket
import threading
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

from flask import Response, request

_MOST_GUESSES, _WINDOW_S, _MOST_GUESSERS = 10, 60.0, 1000
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; "
    "frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, password: str | None, names: Iterable[str]) -> None:
        host = socket.gethostname().lower()
        self._names = {"localhost", host, f"{host}.local", *names}
        self._password = password
        self._misses: dict[str | None, deque[float]] = {}
        self._lock = threading.Lock()

    def refusal(self) -> Response | None:
        if not self._is_our_name():
            return _plain("This name is not the box's: add it to web.names.", 421)
        if self._is_cross_site():
            return _plain("Requests from other sites are refused.", 403)
        return self._challenge() if self._password else None

    def _is_our_name(self) -> bool:
        """An address cannot be rebound; a stranger's name can."""
        with suppress(ValueError):
            name = (urlsplit(f"//{request.host}").hostname or "").rstrip(".")
            return name in self._names or ipaddress.ip_address(name) is not None
        return False

    @staticmethod
    def _is_cross_site() -> bool:
        if request.method == "GET" and request.path == "/":  # a link from elsewhere may lead here
            return False
        # Browsers send Sec-Fetch-Site only to loopback and HTTPS, but Origin with every write.
        origin = request.headers.get("Origin", f"//{request.host}").partition("//")[2]
        site = request.headers.get("Sec-Fetch-Site", "none")
        return origin != request.host or site not in ("same-origin", "none")

    def _challenge(self) -> Response | None:
        assert self._password
        given = request.authorization and request.authorization.password
        with self._lock:
            misses = self._misses.get(request.remote_addr, deque(maxlen=_MOST_GUESSES))
            if len(misses) == _MOST_GUESSES and time.monotonic() - misses[0] < _WINDOW_S:
                return _plain("Too many wrong passwords: wait a minute.", 429)
            if given and hmac.compare_digest(given.encode(), self._password.encode()):
                return None
            if given:
                misses.append(time.monotonic())
                self._misses[request.remote_addr] = misses
                if len(self._misses) > _MOST_GUESSERS:
                    del self._misses[next(iter(self._misses))]
        response = _plain("Give any user name, and web.password.", 401)
        response.headers["WWW-Authenticate"] = 'Basic realm="platewatch", charset="UTF-8"'
        return response


def harden(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _plain(text: str, status: int) -> Response:
    return Response(text, status, mimetype="text/plain")
