"""`pytest --quick` leaves out the tests that use the `processes` fixture, as the browser and PostgreSQL do.

A test that starts a process without that fixture fails. Those with the `patience` fixture are left out too.
"""

import subprocess
from multiprocessing.process import BaseProcess
from unittest.mock import patch

import pytest

needs_processes = pytest.mark.usefixtures("processes")
takes_long = pytest.mark.usefixtures("patience")

_started = []


@pytest.fixture(scope="session")
def processes():
    """Lets a test start other programs. The solver's worker is one."""


@pytest.fixture
def patience():
    """For a test that takes about a second or more, as when it crawls, plays for weeks or brings a crowd."""


def _is_slow(item):
    return "patience" in item.fixturenames or _may_start_processes(item)


def _may_start_processes(item):
    # `database_url` asks for its engine's fixture only when it runs.
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return "processes" in item.fixturenames or parameters.get("engine") == "postgres"


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Only short tests that start no other process.")


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=list(filter(_is_slow, items)))
        items[:] = [item for item in items if not _is_slow(item)]


def _noting(start):
    def noted(process, *arguments, **options):
        _started.append(arguments or options or process)
        return start(process, *arguments, **options)

    return noted


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol():
    _started.clear()
    with (
        patch.object(subprocess.Popen, "__init__", _noting(subprocess.Popen.__init__)),
        patch.object(BaseProcess, "start", _noting(BaseProcess.start)),
    ):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    result = yield
    if _started and not _may_start_processes(item):
        pytest.fail(f"Mark it with tests.support.quick.needs_processes: it ran {_started[0]}", pytrace=False)
    return result
