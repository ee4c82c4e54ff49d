"""The `Lexicons` of a running service, with the imported lists that the database keeps."""

from collections.abc import Mapping
from functools import lru_cache, partial

from sqlalchemy import delete, select

from parlour.ids import derived_id
from parlour.service import Resources
from parlour_wordle.content import LENGTHS, SHIPPED, Edition, Language, Lexicon, Lexicons
from parlour_wordle.tables import current_editions, word_lists

CACHED_EDITIONS = 8


class Editions(Lexicons):
    def __init__(self, resources: Resources) -> None:
        self._database = resources.database
        self._open = lru_cache(CACHED_EDITIONS)(self._imported)

    def current(self, language: Language) -> Lexicon:
        query = select(current_editions.c.edition).filter_by(language=language)
        with self._database.read() as connection:
            edition = connection.scalar(query)
        return self.edition(language, edition)

    def edition(self, language: Language, edition: Edition) -> Lexicon:
        return self._open(language, edition) if edition else SHIPPED[language]

    def adopt(self, language: Language, lists: Mapping[str, set[str]]) -> None:
        """Makes these the lists of all games that begin from now on."""
        texts = {
            (name, length): "\n".join(sorted(word for word in words if len(word) == length))
            for name, words in sorted(lists.items())
            for length in LENGTHS
        }
        edition = derived_id(language, *texts.values())
        rows = [
            {"edition": edition, "name": name, "length": length, "words": words}
            for (name, length), words in texts.items()
        ]
        with self._database.write() as connection:
            connection.execute(self._database.insert(word_lists).on_conflict_do_nothing(), rows)
            connection.execute(
                self._database.put(current_editions), {"language": language, "edition": edition}
            )

    def reset(self, language: Language) -> None:
        with self._database.write() as connection:
            connection.execute(delete(current_editions).filter_by(language=language))

    def _imported(self, language: Language, edition: str) -> Lexicon:
        return Lexicon(partial(self._read, language, edition), edition)

    def _read(self, language: Language, edition: str, name: str, length: int) -> list[str]:
        query = select(word_lists.c.words).filter_by(edition=edition, name=name, length=length)
        with self._database.read() as connection:
            words: str | None = connection.scalar(query)
        # A site that was restored from its log alone knows an edition only by name.
        return list(SHIPPED[language].words(name, length)) if words is None else words.split()
