"""The running box: a lane for each camera, one dispatch for their events, and systemd."""
