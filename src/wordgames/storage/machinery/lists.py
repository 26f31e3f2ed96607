"""A long list of ids as one parameter. With IN, each length would be a statement of its own to prepare."""

from typing import Any

from sqlalchemy import ARRAY, JSON, BigInteger, Boolean, ColumnElement, bindparam
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


class _Among(FunctionElement[bool]):
    type = Boolean()
    inherit_cache = True


def among(column: ColumnElement[int], name: str) -> ColumnElement[bool]:
    """Whether the column is in the list that is given as the parameter `name`."""
    ids = bindparam(name, type_=ARRAY(BigInteger).with_variant(JSON(), "sqlite"))
    return _Among(column, ids).as_comparison(1, 2)


@compiles(_Among)
def _write(among: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, ids = (compiler.process(it, **options) for it in among.clauses)
    if compiler.dialect.name == "sqlite":
        return f"{column} IN (SELECT value FROM json_each({ids}))"
    return f"{column} = ANY({ids})"
