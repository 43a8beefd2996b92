"""Evidence that no network gave."""

import numpy as np

from acehigh_vision.detecting.evidence import Outline


def made_up_outline(spot, score, paper=230, ink=0.7):
    """Its face is plain paper with one stroke of print."""
    face = np.full((28, 20, 3), paper, np.uint8)
    face[4:24, 9:11] = round(paper * (1 - ink))
    return Outline(spot, score, face)
