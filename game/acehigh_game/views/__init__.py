"""What each audience may see. Every field is listed by name, so nothing reaches a browser by accident."""

from acehigh_game.views.controls import Lamp, lamps, next_does
from acehigh_game.views.snapshot import GM, TABLE, Audience, TableSnapshot
from acehigh_game.views.whole import AnyView, view

__all__ = ["GM", "TABLE", "AnyView", "Audience", "Lamp", "TableSnapshot", "lamps", "next_does", "view"]
