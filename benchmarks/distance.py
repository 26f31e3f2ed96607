"""A proxy that puts a server on loopback further away: `python -m benchmarks.distance PORT TO MS`."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tests.support.postgres import free_port

LOOPBACK = "127.0.0.1"


@asynccontextmanager
async def distant(port: int, milliseconds: float) -> AsyncIterator[int]:
    """Yields a port on which a round trip to the given one takes this much longer."""
    near = free_port()
    command = (sys.executable, "-m", "benchmarks.distance", *map(str, (near, port, milliseconds)))
    proxy = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    try:
        assert proxy.stdout
        await proxy.stdout.readline()
        yield near
    finally:
        proxy.kill()
        await proxy.wait()


async def _pump(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, seconds: float) -> None:
    loop = asyncio.get_running_loop()
    while data := await reader.read(65536):
        if seconds:
            loop.call_later(seconds, writer.write, data)
        else:
            writer.write(data)
    loop.call_later(seconds, writer.close)


async def _serve(near: int, far: int, seconds: float) -> None:
    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection(LOOPBACK, far)
        # A timer can be a millisecond late, so the whole delay is on one leg.
        legs = (_pump(reader, far_writer, seconds), _pump(far_reader, writer, 0))
        await asyncio.gather(*legs, return_exceptions=True)

    server = await asyncio.start_server(relay, LOOPBACK, near)
    print("ready", flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(_serve(int(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3]) / 1000))
