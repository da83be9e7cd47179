"""Data synthesis, training and measurement. Never installed on a box."""
