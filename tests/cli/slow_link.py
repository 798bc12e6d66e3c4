"""A relay on loopback that behaves as a long or narrow link does."""

import asyncio
from concurrent.futures import Future
from contextlib import closing, contextmanager, suppress
from threading import Thread


@contextmanager
def slow_link(address, *, delay_seconds, bits_a_second):
    """Give another address for a server on loopback. The delay applies each way."""
    port = int(address.rsplit(":", 1)[1])
    listening = Future()

    async def carry(reader, writer):
        loop = asyncio.get_running_loop()
        on_the_way = asyncio.Queue()

        async def deliver():
            with closing(writer):
                while parcel := await on_the_way.get():
                    arrival, data = parcel
                    await asyncio.sleep(arrival - loop.time())
                    writer.write(data)

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(deliver())
            with suppress(ConnectionError):
                while data := await reader.read(2**18):
                    await asyncio.sleep(8 * len(data) / bits_a_second)
                    on_the_way.put_nowait((loop.time() + delay_seconds, data))
            on_the_way.put_nowait(None)

    async def relay(near_reader, near_writer):
        with closing(near_writer), suppress(ConnectionError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
            with closing(far_writer):
                await asyncio.gather(carry(near_reader, far_writer), carry(far_reader, near_writer))

    async def serve():
        finished = Future()
        with closing(await asyncio.start_server(relay, "127.0.0.1", 0)) as server:
            listening.set_result((server.sockets[0].getsockname()[1], finished))
            await asyncio.wrap_future(finished)

    thread = Thread(target=asyncio.run, args=[serve()])
    thread.start()
    near_port, finished = listening.result()
    try:
        yield f"tcp://127.0.0.1:{near_port}"
    finally:
        finished.set_result(None)
        thread.join()
