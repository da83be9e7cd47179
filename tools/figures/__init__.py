"""The measurements in the docs."""
