"""The words that the operator has allowed or blocked."""

from sqlalchemy import delete, select

from wordgames.model.admin import Rule
from wordgames.storage.machinery.transaction import Transaction
from wordgames.storage.tables import upsert, word_rules


async def every(db: Transaction) -> frozenset[Rule]:
    return frozenset(Rule(*row) for row in await db.execute(select(word_rules)))


async def put(db: Transaction, language: str, word: str, **change: bool) -> None:
    """Sets `allowed` or `blocked`, and leaves the other as it is."""
    putting = upsert(word_rules).on_conflict_do_update(index_elements=word_rules.primary_key, set_=change)
    await db.execute(putting, vars(Rule(language, word, **change)))


async def remove(db: Transaction, language: str, word: str) -> bool:
    """False if there was none."""
    removing = delete(word_rules).filter_by(language=language, word=word)
    return bool(await db.scalar(removing.returning(word_rules.c.word)))
