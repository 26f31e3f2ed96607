"""Real programs that may stand between the bot and the world, each started on loopback."""

import asyncio
import os
import shutil
import subprocess
import tempfile
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest
from aiohttp import web

from .postgres import PASSWORD, free_port

PROXY_PASSWORD = "s3cret-of-the-proxy"


@asynccontextmanager
async def server(folder, port, program, *arguments, **variables):
    """Yields its log's path once it listens. Skips the test if the program is not installed."""
    path = shutil.which(program, path=f"{os.environ['PATH']}:/usr/sbin")
    if not path:
        pytest.skip(f"{program} is not installed")
    log = folder / f"{program}.log"
    with log.open("ab") as output:
        process = await asyncio.create_subprocess_exec(
            path, *arguments, cwd=folder, env=variables, stdout=output, stderr=output
        )
    try:
        while not await _listens(port):
            assert process.returncode is None, log.read_text()
            await asyncio.sleep(0.02)
        yield log
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def _listens(port):
    try:
        _, writer = await asyncio.open_connection("127.0.0.1", port)
    except OSError:
        return False
    writer.close()
    return True


def proxy(scheme, folder, port):
    """tinyproxy or microsocks. Both ask for the user `games` and PROXY_PASSWORD."""
    if scheme == "socks5":
        options = f"-i 127.0.0.1 -p {port} -u games -P {PROXY_PASSWORD}"
        return server(folder, port, "microsocks", *options.split())
    (folder / "tinyproxy.conf").write_text(
        f"Listen 127.0.0.1\nPort {port}\nBasicAuth games {PROXY_PASSWORD}\n"
    )
    return server(folder, port, "tinyproxy", "-d", "-c", "tinyproxy.conf")


@asynccontextmanager
async def pgbouncer(postgres, **options):
    """In transaction mode. Yields a function that makes a database's address lead through it."""
    port = free_port()
    settings = {
        "listen_addr": "127.0.0.1",
        "listen_port": port,
        "unix_socket_dir": "",
        "auth_type": "md5",
        "auth_file": "users.txt",
        "pool_mode": "transaction",
        # So few, and taken in turn, that a client's next transaction gets another connection.
        "default_pool_size": 3,
        "min_pool_size": 3,
        "server_round_robin": 1,
        **options,
    }
    # It refuses to run as root, and pytest's folders are closed to other users.
    with tempfile.TemporaryDirectory(prefix="wordgames-pgbouncer-") as scratch:
        folder = Path(scratch)
        folder.chmod(0o755)  # noqa: ASYNC240
        lines = ["[databases]", f"* = host=127.0.0.1 port={postgres.port}", "[pgbouncer]"]
        for name, value in settings.items():
            readable = shutil.copyfile(value, folder / value.name) if isinstance(value, Path) else value
            lines.append(f"{name} = {readable}")
        (folder / "pgbouncer.ini").write_text("\n".join(lines))
        (folder / "users.txt").write_text(f'"wordgames" "{PASSWORD}"')
        user = ["--user=nobody"] if os.geteuid() == 0 else []
        async with server(folder, port, "pgbouncer", *user, "pgbouncer.ini"):
            yield lambda url: url.replace(f":{postgres.port}/", f":{port}/")


def certificate(folder, host):
    """Paths of a new self-signed certificate and its key."""
    paths = folder / f"{host}.crt", folder / f"{host}.key"
    command = (
        "openssl req -x509 -nodes -days 1 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 "
        f"-subj /CN={host} -addext subjectAltName=DNS:{host}"
    )
    subprocess.run([*command.split(), "-out", paths[0], "-keyout", paths[1]], check=True, capture_output=True)
    return paths


@asynccontextmanager
async def bot_api(answer, tls=None):
    """Yields the port of a server on which every POST goes to `answer`."""
    app = web.Application()
    app.router.add_post("/{path:.*}", answer)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls, backlog=1024).start()
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
