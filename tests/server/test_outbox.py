import asyncio
import socket

from websockets.frames import Frame, Opcode

from breakroom.server.outbox import MOST_UNSENT_BYTES, Outbox


def delivered(fill):
    """The bytes that reach the far end of a real socket, and whether the reader was dropped."""

    async def exchange():
        near, far = socket.socketpair()
        transport, _ = await asyncio.get_running_loop().create_connection(
            asyncio.Protocol, sock=near
        )
        reader, writer = await asyncio.open_connection(sock=far)
        outbox, drops = Outbox(transport), []
        fill(outbox, lambda: outbox.open(lambda: drops.append(True)))
        await asyncio.sleep(0)
        transport.close()
        received = await reader.read()
        writer.close()
        return received, bool(drops)

    return asyncio.run(exchange())


def framed(*texts):
    return b"".join(Frame(Opcode.TEXT, text).serialize(mask=False) for text in texts)


def test_messages_of_every_length_arrive_framed_and_in_order():
    texts = [b"x" * length for length in (1, 125, 126, 127, 65_535, 65_536, 300_000)]

    def fill(outbox, open_it):
        open_it()
        for text in texts:
            outbox.put(text)

    assert delivered(fill) == (framed(*texts), False)


def test_a_socket_that_is_never_let_in_hears_nothing():
    assert delivered(lambda outbox, _: outbox.put(b"welcome")) == (b"", False)


def test_one_very_long_message_does_not_drop_a_reader_that_is_catching_up():
    whole_log = b"x" * (2 * MOST_UNSENT_BYTES)

    def fill(outbox, open_it):
        open_it()
        outbox.pause()
        outbox.put(whole_log)
        outbox.put(b"ack")
        outbox.resume()

    assert delivered(fill) == (framed(whole_log, b"ack"), False)


def test_a_reader_that_is_dropped_hears_nothing_after_the_gap():
    def fill(outbox, open_it):
        open_it()
        outbox.put(b"first")
        outbox.flush()
        outbox.pause()
        for _ in range(30):
            outbox.put(b"x" * (MOST_UNSENT_BYTES // 10))
        outbox.resume()
        outbox.put(b"late")

    assert delivered(fill) == (framed(b"first"), True)
