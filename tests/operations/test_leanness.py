"""An upgrade of a library must not bring back the memory that the bot has no use for."""

import platform
import subprocess
import sys

import aiogram.types
import pytest

from tests.support.quick import needs_processes


def printed_by(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True).strip()


def test_aiograms_models_are_built_only_when_they_are_used():
    unused = aiogram.types.PassportElementErrorSelfie
    assert not unused.__pydantic_complete__
    assert unused(type="passport", file_hash="a", message="b").message == "b"
    assert unused.__pydantic_complete__


@needs_processes
def test_the_bot_imports_no_orm_and_whoever_wants_it_still_can():
    code = """
import sys, wordgames.cli.pairing, wordgames.app
print({"sqlalchemy.orm", "alembic", "numpy"} & set(sys.modules))
from sqlalchemy.ext.asyncio import AsyncSession
print(AsyncSession.sync_session_class.__module__)
"""
    assert printed_by(code).split() == ["set()", "sqlalchemy.orm.session"]


@needs_processes
@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Only glibc keeps it")
def test_a_large_block_is_given_back_when_it_is_freed():
    code = """
import psutil
from wordgames.lean_malloc import give_memory_back
give_memory_back()
before = psutil.Process().memory_info().rss
for mebibytes in (20, 16):
    bytearray(b"x") * (mebibytes << 20)
print(psutil.Process().memory_info().rss - before >> 20)
"""
    assert int(printed_by(code)) < 4
