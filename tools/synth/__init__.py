"""Synthetic plates, and what a cheap camera does to them."""
