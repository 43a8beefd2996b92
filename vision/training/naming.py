"""Teaches the namer to read an index, to centre it better, and to know when it is shown none."""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from acehigh_vision.detecting import encoding
from acehigh_vision.detecting.encoding import KINDS, NOTHING, SUITS, Spot, crops_input, cut_index
from acehigh_vision.detecting.networks import Spotter
from acehigh_vision.detecting.scales import spot_at_scale
from acehigh_vision.pixels import Image
from training.nets import run
from training.scenes import Dealer, Mark, Scene

_BATCH = 64
_DECOYS = 16
_FRESH_SCENES = 3
_WHOLE = 0.95
_NO_SUIT = -100


@dataclass(frozen=True)
class _Example:
    image: Image
    spot: Spot
    kind: str = NOTHING
    suit: str | None = None
    right_handed: bool = False
    sideways: bool = False
    as_negative: bool = False
    """The reader turns light print on dark into dark on light before the namer sees it."""

    def crop(self, spot: Spot) -> Image:
        crop = cut_index(self.image, spot)
        return encoding.negative(crop) if self.as_negative else crop


class NamingLessons:
    def __init__(self, dealer: Dealer, net: nn.Module, finder: Spotter) -> None:
        self.dealer, self.chance, self.net, self.finder = dealer, dealer.chance, net, finder
        self.indices: deque[_Example] = deque(maxlen=20000)
        self.decoys: deque[_Example] = deque(maxlen=12000)
        for _ in range(300):
            self._deal()

    def next_loss(self) -> Tensor:
        for _ in range(_FRESH_SCENES):
            self._deal()
        batch = self.chance.sample(self.indices, _BATCH - _DECOYS) + self.chance.sample(self.decoys, _DECOYS)
        cuts = [self._jittered(example.spot) for example in batch]
        crops = crops_input([example.crop(cut) for example, cut in zip(batch, cuts, strict=True)])
        crops *= self.chance.arrays.uniform(0.85, 1.15, (_BATCH, 1, 1, 1)).astype(np.float32)
        return _loss(run(self.net, torch.from_numpy(crops)), batch, cuts)

    def _jittered(self, spot: Spot) -> Spot:
        spread = self.chance.choice((0.4, 1, 1, 1.8))
        return spot.corrected(*(self.chance.gauss(0, spread * usual) for usual in (0.04, 0.045, 0.07, 0.09)))

    def _deal(self) -> None:
        chance = self.chance
        if chance.odds(0.22):
            self._deal_at_the_wrong_scale()
            return
        size = chance.scale(15, 64)
        scene = self.dealer.scene(8 * round(min(22, size * 0.5 + 4)), size, chance.choice((1, 2, 2, 3)))
        for mark in scene.indices:
            card = mark.sample
            index = _Example(scene.image, mark.spot, card.kind, card.suit, mark.right_handed, mark.sideways, card.dark)
            is_legible = mark.legible_px > 13 and mark.spot.size > 0.7 * size
            if mark.visible > _WHOLE and is_legible and _has_ink(index.crop(mark.spot)):
                self.indices.append(index)
                if chance.odds(0.2 if card.dark else 0.015):
                    self.decoys.append(_Example(scene.image, mark.spot, as_negative=not card.dark))
        self._add_decoys(scene.image, self._decoys(scene, size))

    def _add_decoys(self, image: Image, spots: list[Spot]) -> None:
        for spot in spots:
            as_negative = self.chance.odds(0.5) and encoding.may_be_light_on_dark(cut_index(image, spot))
            self.decoys.append(_Example(image, spot, as_negative=as_negative))

    def _deal_at_the_wrong_scale(self) -> None:
        """Far off, a row of pips can pass for an index. Close up, a detail of a picture can."""
        chance = self.chance
        far = chance.odds(0.7)
        scene = self.dealer.scene(192, chance.scale(12, 30) if far else chance.scale(45, 90), 3, on_corner=False)
        hits = spot_at_scale(self.finder, scene.image, chance.uniform(0.3, 0.6) if far else 1, floor=0.04)
        spots = [hit.spot for hit in hits]
        if far:
            spots += [self._across_one_end(card.spot) for card in scene.cards if card.visible > 0.6]
        self._add_decoys(scene.image, [spot for spot in spots if not any(_shows(spot, it) for it in scene.indices)])

    def _across_one_end(self, card: Spot) -> Spot:
        """Where a casino card has its index, an ordinary one has two pips that can pass for it."""
        end = self.chance.choice((-1, 1))
        growth = math.log(self.chance.uniform(0.42, 0.65))
        return card.corrected(0, end * self.chance.uniform(0.26, 0.34), growth, end * math.pi / 2)

    def _decoys(self, scene: Scene, size: float) -> list[Spot]:
        """The finder's own false alarms, and indices that are half hidden, upside down or badly missed."""
        chance = self.chance
        spots = [hit.spot for hit in self.finder.spot(scene.image, floor=0.04)] if chance.odds(0.7) else []
        if chance.odds(0.15):
            x, y = chance.arrays.uniform(0, scene.image.shape[0], 2)
            spots.append(Spot(x, y, size * chance.scale(0.6, 2.5), chance.uniform(0, math.tau)))
        for mark in scene.indices:
            if 0.2 < mark.visible < 0.66 and chance.odds(0.5):
                spots.append(mark.spot)
            elif chance.odds(0.12):
                turn = chance.choice((0, math.pi, math.pi, chance.uniform(0, math.tau)))
                spots.append(
                    mark.spot.corrected(chance.gauss(0, 0.4), chance.gauss(0, 0.4), chance.gauss(0, 0.4), turn)
                )
        return [spot for spot in spots if not any(_shows(spot, mark) for mark in scene.indices)]


def _has_ink(crop: Image) -> bool:
    """An index that glare has washed out would teach the namer to guess."""
    darkest, brightest = np.percentile(crop[10:-10, 13:-13, 1], (4, 90))
    return bool(darkest < 0.84 * brightest)


def _shows(spot: Spot, mark: Mark) -> bool:
    right, down, growth, turn = spot.correction_to(mark.spot)
    any_way_up = mark.sample.kind == encoding.JOKER_EMBLEM
    return (
        mark.visible >= 0.66
        and math.hypot(right, down) < 0.33
        and abs(growth) < 0.5
        and (any_way_up or abs(turn) < 0.8)
    )


def _loss(output: Tensor, batch: list[_Example], cuts: list[Spot]) -> Tensor:
    kinds = torch.tensor([KINDS.index(example.kind) for example in batch])
    suits = torch.tensor([SUITS.index(example.suit) if example.suit else _NO_SUIT for example in batch])
    hands = torch.tensor([float(example.right_handed) for example in batch])
    sideways = torch.tensor([float(example.sideways) for example in batch])
    corrections = torch.tensor([cut.correction_to(example.spot) for example, cut in zip(batch, cuts, strict=True)])
    real = kinds != KINDS.index(NOTHING)
    return (
        functional.cross_entropy(output[:, encoding.KIND_SCORES], kinds, label_smoothing=0.01)
        + functional.cross_entropy(output[:, encoding.SUIT_SCORES], suits, ignore_index=_NO_SUIT, label_smoothing=0.005)
        + 0.3 * functional.binary_cross_entropy_with_logits(output[real, encoding.RIGHT_HANDED], hands[real])
        + 0.3 * functional.binary_cross_entropy_with_logits(output[real, encoding.SIDEWAYS], sideways[real])
        + functional.smooth_l1_loss(
            output[real, encoding.CORRECTION], corrections[real] * encoding.CORRECTION_GAIN, beta=0.3
        )
    )
