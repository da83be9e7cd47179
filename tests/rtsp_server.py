"""Serves an MP4 file at rtsp://admin:PASSWORD@127.0.0.1:PORT/gate, over TCP only.

Run with Debian's Python, which has GStreamer's bindings: rtsp_server.py FILE PORT PASSWORD
A file that is not H.264 must be named for its codec: h265.mp4 or mjpeg.mp4.
"""

import sys
from pathlib import Path

import gi

gi.require_version("Gst", "1.0")
gi.require_version("GstRtsp", "1.0")
gi.require_version("GstRtspServer", "1.0")
from gi.repository import GLib, Gst, GstRtsp, GstRtspServer  # noqa: E402

path, port, password = sys.argv[1:]
Gst.init(None)
factory = GstRtspServer.RTSPMediaFactory()
payloader = {"h265": "h265parse ! rtph265pay", "mjpeg": "jpegparse ! rtpjpegpay"}.get(
    Path(path).stem, "h264parse ! rtph264pay"
)
factory.set_launch(f'( filesrc location="{path}" ! qtdemux ! {payloader} name=pay0 )')
factory.set_protocols(GstRtsp.RTSPLowerTrans.TCP)
rights = "user, media.factory.access=(boolean)true, media.factory.construct=(boolean)true"
factory.add_role_from_structure(Gst.Structure.new_from_string(rights))
token = GstRtspServer.RTSPToken()
token.set_string("media.factory.role", "user")
auth = GstRtspServer.RTSPAuth()
auth.add_basic(GstRtspServer.RTSPAuth.make_basic("admin", password), token)
server = GstRtspServer.RTSPServer(address="127.0.0.1", service=port)
server.set_auth(auth)
server.get_mount_points().add_factory("/gate", factory)
server.attach(None)
GLib.MainLoop().run()
