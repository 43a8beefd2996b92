"""Pixels in, cards out."""
