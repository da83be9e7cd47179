"""The page's routes. All work is done on request, so an unwatched page costs nothing."""

import json
from dataclasses import asdict
from typing import Any

from flask import Flask, Response, abort, request
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from werkzeug.exceptions import HTTPException

from platewatch.access.dates import parse_time
from platewatch.aim import advice, typical
from platewatch.daemon.daemon import Daemon
from platewatch.daemon.drawn import SHAPES
from platewatch.daemon.lane import Lane
from platewatch.errors import ConfigError, PlatewatchError
from platewatch.formats import as_plate
from platewatch.show.annotate import draw_readings, to_bgr
from platewatch.store.pictures import jpeg
from platewatch.store.search import Query, open_log, picture_of, search
from platewatch.track.describe import look_of
from platewatch.web.guard import Guard, harden
from platewatch.web.metrics import registry_of

_LIVE_PX, _PAGE = 960, 20


def create_app(daemon: Daemon, password: str | None) -> Flask:
    app = Flask(__name__)
    app.before_request(Guard(password, daemon.config.web.names).refusal)
    app.after_request(harden)
    registry = registry_of(daemon)

    def lane_of(name: str) -> Lane:
        return daemon.lanes.get(name) or abort(404, "There is no such camera.")

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> Response:
        return Response(error.description, error.code, mimetype="text/plain")

    @app.errorhandler(PlatewatchError)
    def explain(error: PlatewatchError) -> Response:
        status = 400 if isinstance(error, ConfigError) else 503
        return Response(str(error), status, mimetype="text/plain")

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)

    @app.get("/api/health")
    def health() -> dict[str, Any]:
        return {**daemon.health(), "broker": daemon.dispatch.publisher is not None}

    @app.get("/api/cameras/<name>/live.jpg")
    def live(name: str) -> Response:
        lane = lane_of(name)
        frame = lane.latest or abort(503, "There is no picture yet.")
        canvas = to_bgr(frame.picture)
        with lane.lock:
            draw_readings(canvas, frame.time_s, lane.pipeline, daemon.config.thresholds.passage)
        return Response(jpeg(canvas, _LIVE_PX, 75), mimetype="image/jpeg")

    @app.get("/api/cameras/<name>")
    def camera(name: str) -> dict[str, Any]:
        lane = lane_of(name)
        configured = next(each for each in daemon.config.cameras if each.name == name)
        return {
            "shapes": lane.pipeline.camera.model_dump(include=SHAPES),
            "drawn": lane.pipeline.camera != configured,
            "aim": _aim(lane),
        }

    @app.put("/api/cameras/<name>/shapes")
    def redraw(name: str) -> dict[str, Any]:
        try:
            shapes = request.get_json()
        except RecursionError:
            shapes = None
        if not isinstance(shapes, dict):
            abort(400, "Send a JSON object.")
        daemon.redraw(lane_of(name).name, shapes)
        return camera(name)

    @app.get("/api/passages")
    def passages() -> list[Any]:
        with open_log(daemon.config.state_dir) as db:
            return [json.loads(payload) for payload in search(db, _query())][::-1]

    @app.get("/api/passages/<int(max=9000000000000000):seq>/<any(plate, overview):kind>.jpg")
    def picture(seq: int, kind: str) -> Response:
        with open_log(daemon.config.state_dir) as db:
            content = picture_of(db, seq, kind == "overview")
        return Response(content or abort(404, "That picture is not kept."), mimetype="image/jpeg")

    return app


def _aim(lane: Lane) -> dict[str, Any] | None:
    """By the latest vehicles; before there are any, by a car parked for the purpose."""
    with lane.lock:
        looks = list(lane.pipeline.looks)
        in_view = [t.vehicle for t in lane.pipeline.tracker.tracks if t.vehicle.steady_width_px]
        looks = looks or [look_of(each) for each in in_view if each.verdict.in_format]
    return {**asdict(typical(looks)), "advice": advice(looks)} if looks else None


def _query() -> Query:
    asked = request.args
    try:
        since, until = (
            parse_time(asked[key], None, key == "until") if asked.get(key) else None
            for key in ("since", "until")
        )
    except ValueError as error:
        abort(400, str(error))
    before_seq = max(0, min(asked.get("before_seq", 0, int), 2**62))
    return Query(
        as_plate(asked.get("plate", "")), since, until, asked.get("camera"), before_seq, _PAGE
    )
