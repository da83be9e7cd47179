"""Pictures and frames in: files, streams and stills."""
