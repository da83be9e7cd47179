"""Writes platewatch passages from MQTT to PostgreSQL. docs/backoffice.md is the manual."""
