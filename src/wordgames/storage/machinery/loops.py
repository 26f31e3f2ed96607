"""One statement, run for many turns by a single call to PostgreSQL.

The statement becomes the body of a loop in a temporary function, which takes an array for each parameter.
Every pass has a savepoint and waits for no lock, so one that fails takes no other with it. And it all is one
statement, which the server's time-outs cover: a pipeline of many could keep its locks for a client that has
frozen halfway.

It leans on SQLAlchemy's `Compiled` (`positiontup` and `binds`), and on asyncpg's `$1` for a parameter.
tests/storage/test_batches.py compares the results with those of the ordinary way.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import Any

from sqlalchemy import Dialect, Integer, Select, bindparam

Rows = Sequence[Sequence[Any]]
Reader = Callable[[Any], Any]

_MOST_ARGUMENTS = 100
_FUNCTION = """
CREATE FUNCTION pg_temp.{name}({arguments}) RETURNS TABLE({columns})
LANGUAGE plpgsql SET lock_timeout = '2ms' AS $body$ BEGIN
    FOR _pass IN 1..cardinality($1) LOOP
        BEGIN
            RETURN QUERY {sql};
        EXCEPTION WHEN OTHERS THEN
            {last_column} := -_pass;
            RETURN NEXT;
        END;
    END LOOP;
END $body$
"""
_numbers = count()


class Loop:
    def __init__(self, statement: Select[*tuple[Any, ...]], dialect: Dialect) -> None:
        # The last column says whose row it is. It is negative for a pass that has failed.
        compiled = statement.add_columns(bindparam("_pass", type_=Integer)).compile(dialect=dialect)
        self._sql = compiled.string
        self._name = f"loop_{next(_numbers)}"
        self._dialect = dialect
        self._types = [column.type.dialect_impl(dialect) for column in statement.selected_columns]
        self._parameters = [
            (bind := compiled.binds[name], bind.type.dialect_impl(dialect).bind_processor(dialect))
            for name in compiled.positiontup or ()
        ]
        arguments = ", ".join(f"${number + 1}" for number in range(len(self._parameters)))
        self._call = f"SELECT * FROM pg_temp.{self._name}({arguments})"
        # A column's default that is given in Python is filled in by SQLAlchemy's own execution only.
        self.possible = len(self._parameters) <= _MOST_ARGUMENTS and not compiled.prefetch

    async def run(
        self, driver: Any, defined: dict[Any, Any], passes: Sequence[Mapping[str, Any]]
    ) -> list[Rows | None]:
        """Each pass's rows, or None if it has failed. `defined` must last just as long as the connection."""
        if self not in defined:
            defined[self] = await self._define(driver)
        results: list[Any] = [[] for _ in passes]
        for *row, number in await driver.fetch(self._call, *self._arrays(passes)):
            if number < 0:
                results[-number - 1] = None
                continue
            for index, read in defined[self]:
                row[index] = read(row[index])
            results[number - 1].append(row)
        return results

    def _arrays(self, passes: Sequence[Mapping[str, Any]]) -> list[list[Any]]:
        arrays = []
        for bind, write in self._parameters:
            key = bind.key
            if key == "_pass":
                values = list(range(1, len(passes) + 1))
            elif bind.required:
                values = [it[key] for it in passes]
            else:
                default = bind.effective_value
                values = [it.get(key, default) for it in passes]
            arrays.append(list(map(write, values)) if write else values)
        return arrays

    async def _define(self, driver: Any) -> list[tuple[int, Reader]]:
        """Returns what converts each column that needs it."""
        described = await driver.prepare(self._sql, name="")
        types = [it.type for it in described.get_attributes()]
        definition = _FUNCTION.format(
            name=self._name,
            arguments=", ".join(f"{it.name}[]" for it in described.get_parameters()),
            columns=", ".join(f"_{number} {it.name}" for number, it in enumerate(types)),
            last_column=f"_{len(types) - 1}",
            sql=re.sub(r"\$\d+", r"\g<0>[_pass]", self._sql),
        )
        await driver.execute(definition)
        readers = (
            ours.result_processor(self._dialect, theirs.oid)
            for ours, theirs in zip(self._types, types[:-1], strict=True)
        )
        return [(index, read) for index, read in enumerate(readers) if read]


loop_of = lru_cache(maxsize=512)(Loop)
