"""A lobby with no sockets, on a clock that the test turns."""

import json

from pipparlor_core.online import messages
from pipparlor_core.online.client.connection import Event
from pipparlor_core.online.fairness import hash_of, new_random
from pipparlor_core.online.server.lobby import Lobby
from pipparlor_core.online.server.peer import Limits


class Hall:
    def __init__(self, host_token=None, **limits):
        self.lobby, self.now = Lobby(30, Limits(**limits), host_token), 0.0

    def wait(self, seconds):
        self.now += seconds
        self.lobby.tick(self.now)

    def pair(self, names=("Ann", "Bob")):
        clients = [Client(self).hello("match", name) for name in names]
        for client in clients:
            client.say(messages.Reveal(client.nonce))
        return clients

    def snapshot(self):
        return [repr((room.save(), room.deadline)) for room in self.lobby.rooms.values()]


class Client:
    def __init__(self, hall):
        self.hall, self.heard, self.closed, self.nonce = hall, [], False, new_random()
        self.peer = hall.lobby.connect(self, hall.now)

    def send(self, text):
        assert not self.closed
        self.heard.append(text)

    def close(self):
        self.closed = True

    def say(self, message):
        frame = message if isinstance(message, str | bytes) else messages.encode(message)
        self.hall.lobby.receive(self.peer, frame, self.hall.now)
        return self

    def hello(self, want, name="Ann", **more):
        return self.say(messages.Hello(want, name, hash_of(self.nonce), **more))

    def drop(self):
        self.hall.lobby.disconnect(self.peer, self.hall.now)
        self.closed = True

    def rejoined(self):
        return Client(self.hall).say(messages.Rejoin(self.state.room, self.state.token))

    @property
    def last(self):
        return messages.decode(messages.FROM_SERVER, self.heard[-1])

    @property
    def state(self):
        text = next(text for text in reversed(self.heard) if json.loads(text)["type"] == "state")
        return messages.decode(messages.FROM_SERVER, text)

    @property
    def room(self):
        return self.hall.lobby.rooms[self.state.room]

    def take_turn(self):
        self.hall.wait(1)
        room = self.room
        self.say(messages.RollRequest(len(room.moves), ()))
        self.say(messages.WriteRequest(len(room.moves), room.game.richest_box))


class FakeConnection:
    """Joins a real session to the hall. `lie` may change each message on its way."""

    def __init__(self, hall):
        self.client, self.sent, self.events = Client(hall), [], [Event("connected")]
        self.lie = lambda message: None

    def take_events(self):
        for text in self.client.heard:
            message = json.loads(text)
            self.events.append(Event("frame", self.lie(message) or json.dumps(message)))
        events, self.events, self.client.heard = self.events, [], []
        return events

    def send(self, message):
        self.sent.append(message)
        self.client.say(message)

    def close(self):
        self.client.drop()
