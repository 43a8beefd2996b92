"""The demo's camera: a simulated table, on which a hand deals the cards that it is told to."""

import random
from dataclasses import replace
from queue import SimpleQueue

from acehigh_firmware.camera.messages import GatherCards, TableOrder
from acehigh_firmware.camera.sources import Frames
from acehigh_vision.simulator.deck import BACK
from acehigh_vision.simulator.table import HEIGHT_MM, WIDTH_MM, Laid, SimulatedTable

_COLUMNS, _ROWS = 5, 3
_FIRST_PLACE_MM, _SPACING_MM = (110, 90), (125, 130)
_REACH = (0.45, 0.8, 1.0)
"""How far along its way the hand is in each frame."""
_DECK = Laid(BACK, WIDTH_MM - 60, HEIGHT_MM - 75, 8)


def simulated_table(orders: SimpleQueue[TableOrder]) -> Frames:
    """Frames of a table that follows each `DealCard` and `GatherCards` from the server."""
    table, chance = SimulatedTable(), random.Random(1)
    table.cards = [_DECK]
    while True:
        yield table.frame()
        if orders.empty():
            continue
        order = orders.get()
        if isinstance(order, GatherCards):
            table.cards = [_DECK]
            continue
        row, column = divmod((len(table.cards) - 1) % (_COLUMNS * _ROWS), _COLUMNS)
        x = _FIRST_PLACE_MM[0] + column * _SPACING_MM[0] + chance.uniform(-10, 10)
        y = _FIRST_PLACE_MM[1] + row * _SPACING_MM[1] + chance.uniform(-8, 8)
        yield from _deal(table, Laid(order.card, x, y, chance.uniform(-18, 18)))


def _deal(table: SimulatedTable, laid: Laid) -> Frames:
    def along(share: float) -> tuple[float, float]:
        return _DECK.x + (laid.x - _DECK.x) * share, HEIGHT_MM + (laid.y - HEIGHT_MM) * share

    for share in _REACH:
        table.hand = x, y = along(share)
        table.in_hand = replace(laid, x=x, y=y)
        yield table.frame()
    table.in_hand, table.cards = None, [*table.cards, laid]
    table.hand = along(0.4)
    yield table.frame()
    table.hand = None
