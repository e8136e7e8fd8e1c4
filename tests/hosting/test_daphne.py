"""We extend daphne where it has no hook. These fail if an upgrade moves what we lean on."""

import inspect
import json
import socket

import pytest
from websockets.sync.client import connect

from euchre_site.server.launcher import Server
from euchre_site.server.protocols import BoundedFactory, BoundedRequest
from euchre_site.server.sockets import BoundedSocket
from tests.support.server import PATIENCE

OUR_OWN = {"resumeProducing", "stopProducing", "send_text"}


@pytest.mark.parametrize("ours", [Server, BoundedFactory, BoundedRequest, BoundedSocket])
def test_each_method_that_we_replace_is_still_there_with_the_same_arguments(ours):
    names = {name for name, value in vars(ours).items() if inspect.isfunction(value) and not name.startswith("_")}
    assert names
    for name in names - OUR_OWN:
        mine, theirs = (inspect.signature(getattr(kind, name)).parameters for kind in (ours, ours.__base__))
        assert list(mine) == list(theirs), name


def test_a_reader_who_falls_behind_and_catches_up_gets_everything_in_order(server):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)  # which keeps the sender's own buffer small too
    narrow.connect(("127.0.0.1", server.port))
    with connect(f"ws://127.0.0.1:{server.port}/ws/tables/{server.new_table()}", sock=narrow, max_queue=1) as reader:
        # Each error repeats its message's id. One round is less than a socket may leave unread, and all are more.
        for _ in range(4):
            ids = [str(number) * 60_000 for number in range(10)]
            for each in ids:
                reader.send(json.dumps({"type": "dance", "id": each}))
            messages = iter(lambda: json.loads(reader.recv(PATIENCE)), None)
            errors = (message["id"] for message in messages if message["type"] == "error")
            assert [next(errors) for _ in ids] == ids
