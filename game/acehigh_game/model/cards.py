"""The 54 cards: how they are written, and which goes first."""

import re
from collections import Counter

from acehigh_game.errors import MalformedError

JOKER = "JOKER"
RANKS = ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2")
SUITS = ("S", "H", "D", "C")
TURN_ORDER = (JOKER, *(rank + suit for rank in RANKS for suit in SUITS))
FULL_DECK = Counter((JOKER, *TURN_ORDER))
DECK_SIZE = FULL_DECK.total()

_RANK_WORDS = ("ACE", "KING", "QUEEN", "JACK", "TEN", "NINE", "EIGHT", "SEVEN", "SIX", "FIVE", "FOUR", "THREE", "TWO")
_RANK_SPELLINGS = {"T": "10", "DEUCE": "2", **dict(zip(RANKS + _RANK_WORDS, RANKS * 2, strict=True))}
_SUIT_SPELLINGS = {
    spelling: word[0]
    for word, signs in (("SPADE", "♠♤"), ("HEART", "♥♡"), ("DIAMOND", "♦♢"), ("CLUB", "♣♧"))
    for spelling in (word[0], word, word + "S", *signs)
}
_CARD = re.compile(f"({'|'.join(_RANK_SPELLINGS)})(?:OF)?({'|'.join(_SUIT_SPELLINGS)})")
_SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
_MOST_WORDS_IN_A_CARD = 3
# Phones add a variation selector after a suit sign.
_IGNORED = re.compile("[\\s_\ufe0e\ufe0f-]")


def parse_card(text: str) -> str:
    """Turns `as`, `Th`, `10♥` or `ten of hearts` into the written form, such as `10H`."""
    plain = _plain(text)
    if plain in (JOKER, "🃏"):
        return JOKER
    if match := _CARD.fullmatch(plain):
        return _RANK_SPELLINGS[match[1]] + _SUIT_SPELLINGS[match[2]]
    raise MalformedError(f'"{text[:40]}" is not a card: write it like AS, 10H, "two of clubs" or JOKER.')


def parse_cards(line: str) -> list[str]:
    """Reads a line such as `kh 2c js`, or `king of hearts, two of clubs`, as cards in the written form."""
    words = [word for word in re.split(r"[\s,;.]+", line) if word and word.casefold() != "and"]
    if not words:
        raise MalformedError("Type the cards with spaces between them, as in kh 2c js.")
    cards = []
    while words:
        spelt = (count for count in range(1, _MOST_WORDS_IN_A_CARD + 1) if _CARD.fullmatch(_plain(*words[:count])))
        count = next(spelt, 1)
        cards.append(parse_card(" ".join(words[:count])))
        del words[:count]
    return cards


def _plain(*words: str) -> str:
    return _IGNORED.sub("", "".join(words)).upper()


def parse_rank(text: str) -> str:
    if rank := _RANK_SPELLINGS.get(text.strip().upper()):
        return rank
    raise MalformedError(f'"{text[:40]}" is not a rank: use A, K, Q, J or a number from 2 to 10.')


def turn_position(card: str) -> int:
    """Returns a card's place in the turn order. Lower goes earlier."""
    return TURN_ORDER.index(card)


def in_signs(card: str) -> str:
    """Writes a card as a sentence on the display has it, such as K♥."""
    return "a Joker" if card == JOKER else card[:-1] + _SUIT_SIGNS[card[-1]]
