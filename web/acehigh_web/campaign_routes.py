"""Campaigns: switching, exporting and restoring."""

from flask import Blueprint

blueprint = Blueprint("campaigns", __name__)
