"""Real processes are waited for, but never timed."""

import pytest


def eventually(game, happened):
    for _ in range(1200):
        if happened():
            return
        game.table.wait_for_change(game.table.version, 0.1)
    pytest.fail(f"It never happened. The devices say {game.gm['devices']}")
