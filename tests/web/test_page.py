import base64
import json
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect
from prometheus_client.parser import text_string_to_metric_families

from platewatch.publish.outbox import Outbox
from tests.browser import DESKTOP, PHONE, chromium, serving
from tests.cameras import Gate
from tests.scenes import passage, stopping, wait_until
from tools.synth.clip import car, plain_plate

PASSWORD = "correct hörse"
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def fetch(url, method="GET", body=None, password=None, **headers):
    headers = {key.replace("_", "-"): value for key, value in headers.items()}
    if password:
        headers["Authorization"] = "Basic " + base64.b64encode(f"me:{password}".encode()).decode()
    request = urllib.request.Request(
        url, body, {"Content-Type": "application/json", **headers}, method=method
    )
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return response.status, response.read().decode()
    except urllib.error.HTTPError as error:
        return error.code, error.read().decode()


def test_the_demo_shows_its_picture_and_passages_with_no_outside_request(browser):
    with serving("demo") as url, browser.new_page(viewport=DESKTOP) as page:
        requests, errors = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", errors.append)
        page.goto(url)
        row = page.locator("#passages li", has_text="AB12CDE").first
        row.click()
        for image in (page.locator("#live"), *row.locator("img").all()):
            wait_until(lambda image=image: image.evaluate("image => image.naturalWidth") > 50)
        expect(page.locator("#measures")).to_contain_text("px wide")
        expect(page.locator("#verdict")).to_have_text("all well")
        page.get_by_label("Plate", exact=True).fill("klm 4")
        expect(page.locator("#passages strong").first).to_have_text("7KLM482")
        expect(page.locator("#passages")).not_to_contain_text("AB12CDE")
        metrics = {
            (sample.name, sample.labels.get("type")): sample.value
            for family in text_string_to_metric_families(fetch(f"{url}/metrics")[1])
            for sample in family.samples
        }
    assert (
        metrics["platewatch_events_total", "passage"] >= 2 and metrics["platewatch_ok", None] == 1
    )
    assert all(url in request for request in requests) and not errors


def test_on_a_phone_a_drawn_mask_takes_effect_and_is_kept(browser, tmp_path):
    match = {"list": "deny", "kind": "exact", "plate": "AB12CDE", "name": "<img src=x>"}
    outbox = Outbox(tmp_path)
    outbox.add(passage(match=match))
    outbox.add(passage(None, id="b", passage_id="b", reason="overexposed"))
    outbox.close()
    (tmp_path / "gate.toml").write_text(f'[web]\npassword = "{PASSWORD}"\nlisten = "127.0.0.1"')
    drives = [
        car(plain_plate(text), stopping(0, x)) for text, x in (("LE11 FTY", 150), ("RH22 GHT", 490))
    ]
    login = {"username": "me", "password": PASSWORD}
    with (
        Gate(drives) as gate,
        browser.new_page(viewport=PHONE, has_touch=True, http_credentials=login) as page,
    ):
        command = "run", gate.url, "--config", tmp_path / "gate.toml", "--state-dir", tmp_path
        with serving(*command) as url:
            page.goto(url)
            expect(page.locator("#passages")).to_contain_text("unreadoverexposed")
            expect(page.locator("#passages")).to_contain_text("deny list · <img src=x>")
            wait_until(lambda: page.evaluate("live.naturalWidth"))
            page.get_by_role("button", name="Mask").tap()
            box = page.locator("#shapes").bounding_box()
            for x, y in ((0.02, 0.02), (0.5, 0.02), (0.5, 0.98), (0.02, 0.98)):
                page.touchscreen.tap(box["x"] + x * box["width"], box["y"] + y * box["height"])
            page.get_by_role("button", name="Save").tap()
            expect(page.locator("#revert")).to_be_visible()
            page.goto("about:blank")
            gate.play(0, 9)
            wait_until(lambda: "RH22GHT" in fetch(f"{url}/api/passages", password=PASSWORD)[1])
            assert "LE11FTY" not in fetch(f"{url}/api/passages", password=PASSWORD)[1]
        with serving(*command) as url:
            page.goto(url)
            expect(page.locator("polygon.masks")).to_have_count(1)
            assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_other_sites_strange_names_and_wrong_passwords_are_refused(tmp_path):
    (tmp_path / "gate.toml").write_text(f'[web]\npassword = "{PASSWORD}"\nlisten = "127.0.0.1"')
    with Gate([]) as gate, serving("run", gate.url, "--config", tmp_path / "gate.toml") as url:

        def draw(shapes=b"{}", **options):
            return fetch(
                f"{url}/api/cameras/camera/shapes",
                "PUT",
                shapes,
                **{"password": PASSWORD, **options},
            )

        assert draw(Origin=url)[0] == 200
        assert draw(Origin="http://other.example")[0] == draw(Sec_Fetch_Site="cross-site")[0] == 403
        assert draw(Host="rebound.example", Origin="http://rebound.example")[0] == 421
        assert (
            draw(json.dumps({"source": "/etc/passwd"}).encode())[0] == draw(b"[" * 99_999)[0] == 400
        )
        assert draw(b'{"zone": [[0, 0], [9, 9], [1, 0]]}')[1].startswith(
            "camera camera, as drawn: zone"
        )
        assert [fetch(url + path)[0] for path in ("/", "/metrics", "/api/passages")] == [401] * 3
        assert [draw(password="guess")[0] for _ in range(11)] == [401] * 10 + [429]
