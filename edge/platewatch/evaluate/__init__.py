"""Scoring against labelled stills and clips."""
