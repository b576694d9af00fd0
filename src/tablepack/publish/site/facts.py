"""What a visitor is told of a game before choosing a pack: the figures of all its offers together."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablepack.publish.site.offers import Offer


@dataclass(frozen=True)
class Facts:
    """Each list has every value that some offer has, and is empty if the game does not say."""

    players: Sequence[int]
    minutes: Sequence[int]
    first_preparation: Sequence[int]
    preparation: Sequence[int]
    sheets: Sequence[int]
    needs_card: bool
    bring: Sequence[str]
    """Every one of the offers needs these things."""


def facts_of(offers: Sequence[Offer]) -> Facts:
    return Facts(
        players=[count for offer in offers for count in offer.players or ()],
        minutes=[offer.minutes for offer in offers if offer.minutes],
        first_preparation=[offer.first_preparation for offer in offers],
        preparation=[offer.preparation for offer in offers],
        sheets=[offer.downloads[0].sheets for offer in offers],
        needs_card=any(offer.card_sheets for offer in offers),
        bring=[thing for thing in offers[0].bring if all(thing in offer.bring for offer in offers)],
    )
