"""Real Chromium, and a daemon that serves its page."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.broker import free_port, is_listening
from tests.scenes import PLATEWATCH, running, wait_until

PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 860}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser
        browser.close()


@contextmanager
def serving(*arguments):
    port = free_port()
    with running([*PLATEWATCH, *arguments, "--web", "--port", port]):
        wait_until(lambda: is_listening(port))
        yield f"http://127.0.0.1:{port}"
