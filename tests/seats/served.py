"""The real application in this process, on loopback, and a phone that speaks its protocol."""

import asyncio
import http.client
import json
import signal
import threading

import websocket
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from rpgtools.campaign import Campaign, Seat, add_samples
from rpgtools.campaign.folder import CampaignFolder
from rpgtools.commands import OfferSeat, ref, run
from rpgtools.games.d6 import Sheet
from rpgtools.seats.addresses import path_to
from rpgtools.server.access import Access
from rpgtools.server.app import application

GM_TOKEN = "the-gms-own-token"


class Served:
    """As `rpgtools --share --host 127.0.0.1`, until it is stopped. It starts no kernel unasked."""

    def __init__(self, scratch, port=0):
        self.folder = CampaignFolder()
        sockets = bind_sockets(port, "127.0.0.1")
        self.port = sockets[0].getsockname()[1]
        self.access = Access(self.port, ("127.0.0.1",), GM_TOKEN)
        on_termination = signal.getsignal(signal.SIGTERM)
        self.app, _ = application(self.access, self.folder, scratch, scratch)
        signal.signal(signal.SIGTERM, on_termination)  # Voilà takes it
        self.phones = []
        started = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run(sockets, started)))
        self._thread.start()
        started.wait()

    async def _run(self, sockets, started):
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        server = HTTPServer(self.app)
        server.add_sockets(sockets)
        started.set()
        await self._stopping.wait()
        server.stop()
        await server.close_all_connections()
        await self.app.seats.stop()

    def stop(self):
        for phone in self.phones:
            phone.sleep()
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stopping.set)
            self._thread.join()

    def ask(self, path, method="GET", body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        response.text = "" if response.status == 101 else response.read().decode(errors="replace")
        response.close()
        connection.close()
        return response

    def phone(self, path, **values):
        """A page open at a seat's address, which has had its first frame."""
        self.phones.append(Phone(self.port, path))
        self.phones[-1].ask(values=values)
        return self.phones[-1]


class Cut(Exception):
    """The server has closed the websocket."""

    def __init__(self, data):
        self.code, self.words = int.from_bytes(data[:2]), data[2:].decode()


class Phone:
    """What `seat.js` does, a step at a time. `frame` is the last page that came."""

    def __init__(self, port, path):
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{port}{path}/socket",
            timeout=30,
            http_no_proxy=["127.0.0.1"],
            skip_utf8_validation=True,
        )
        self.number, self.frame = 0, {"stamp": ""}

    def event(self, **fields):
        self.number += 1
        usual = {"view": "a", "number": self.number, "values": {}, "stamp": self.frame["stamp"]}
        return json.dumps(usual | fields)

    def receive(self):
        """The next message, other than a sign of life."""
        while True:
            opcode, data = self.socket.recv_data()
            if opcode == websocket.ABNF.OPCODE_CLOSE:
                raise Cut(data)
            if message := json.loads(data.partition(b"\n")[0]):
                self.frame = message if "html" in message else self.frame
                return message

    def answer(self):
        while "view" not in self.receive():
            pass
        return self.frame["html"]

    def ask(self, file_data=None, **fields):
        """Send an event, and give the page that answers it."""
        if file_data is None:
            self.socket.send(self.event(**fields))
        else:
            self.socket.send_binary(self.event(**fields).encode() + b"\n" + file_data)
        return self.answer()

    def cut(self):
        """Wait for the server to close the connection, and give why."""
        try:
            while True:
                self.receive()
        except Cut as cut:
            return cut

    def sleep(self):
        """Vanish without a word."""
        self.socket.shutdown()


def two_seats():
    """Put a D6 party in play, in which Robin and Sam have seats."""
    folder = CampaignFolder()
    path = folder.start("Outer Rim")
    folder.choose(path)
    campaign = Campaign(path)
    add_samples(campaign, "d6")
    for player, name in (("Robin", "Tace Morrow"), ("Sam", "Old Brumm")):
        run(campaign, OfferSeat((ref(campaign.named(Sheet, name)),), player))
    return campaign


def address(campaign, player):
    return path_to(campaign, campaign.named(Seat, player))
