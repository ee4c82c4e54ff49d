"""Teachers' own lists of pairs and sets of cards."""

from typing import Annotated

from msgspec import Meta

from parlour import Value
from parlour.service import Resources
from parlour.shelf import Shelf
from parlour_impostor import tables
from parlour_impostor.commands import Pairs
from parlour_impostor.content import Language

MAX_CARDS = 24
MAX_EXAMPLES = 6

Line = Annotated[str, Meta(max_length=200, pattern=r"\S")]


class PairList(Value):
    language: Language
    pairs: Pairs


class OwnCard(Value):
    name: Annotated[str, Meta(max_length=40, pattern=r"\S")]
    pattern: Annotated[str, Meta(max_length=200)] = ""
    examples: Annotated[tuple[Line, ...], Meta(max_length=MAX_EXAMPLES)] = ()


class CardSet(Value):
    cards: Annotated[tuple[OwnCard, ...], Meta(min_length=1, max_length=MAX_CARDS)]


class Library:
    def __init__(self, resources: Resources) -> None:
        self.pair_lists = Shelf(
            resources,
            tables.pair_lists,
            PairList,
            summarise=lambda kept: {"count": len(kept.pairs), "language": kept.language},
        )
        self.card_sets = Shelf(
            resources, tables.card_sets, CardSet, summarise=lambda kept: {"count": len(kept.cards)}
        )
