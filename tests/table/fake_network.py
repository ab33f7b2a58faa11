"""A Network whose channels are queues, with descriptions like a browser's."""

import os
import re
from collections import deque
from weakref import WeakValueDictionary

DESCRIPTION = """v=0
m=application 9 UDP/DTLS/SCTP webrtc-datachannel
a=candidate:1 1 udp 2122260223 127.0.0.1 50000 typ host generation 0
a=candidate:2 1 tcp 1518280447 127.0.0.1 9 typ host tcptype active
a=ice-ufrag:{user}
a=ice-pwd:{user}{user}{user}
a=fingerprint:sha-256 {fingerprint}
"""

_by_user = WeakValueDictionary()


def _named_in(description):
    return _by_user.get(re.search(r"ice-ufrag:(\w+)", description)[1])


class FakeChannel:
    def __init__(self, network, listener, offer):
        self.network, self.listener = network, listener
        self.other = _named_in(offer) if offer else None
        self.inbox, self.heard = deque(), []
        self.is_closed = False
        user = os.urandom(4).hex()
        _by_user[user] = self
        own = DESCRIPTION.format(user=user, fingerprint=os.urandom(32).hex(":").upper())
        network.host.later(0, lambda: listener.described(own))

    def accept(self, answer):
        self.other = other = _named_in(answer)
        if other and not other.is_closed and other.network.name == self.network.name:
            self.inbox.append(self.listener.opened)
            other.inbox.append(other.listener.opened)

    def send(self, text):
        other = self.other
        other.heard.append(text)
        other.inbox.append(lambda: other.listener.received(text))

    def close(self):
        self.is_closed = True
        if self.other and self.other.other is self:
            self.other.inbox.append(self.other.break_down)

    def break_down(self):
        self.is_closed = True
        self.listener.closed()

    def deliver(self):
        """Tells whether anything was waiting."""
        if self.is_closed or not self.inbox:
            return False
        if self.network.is_asleep or self.other.network.is_asleep:
            return False
        self.inbox.popleft()()
        return True


class FakeNetwork:
    version = "one"
    name = "home"  # of the Wi-Fi
    can_connect = True
    sleeps_until_tapped = False
    is_asleep = False  # messages wait
    camera = "on"

    def __init__(self, host):
        self.host, self.channels, self.buzzes = host, [], 0
        self.show_to_camera = None

    def connect(self, listener, offer=None):
        self.channels.append(FakeChannel(self, listener, offer))
        return self.channels[-1]

    def scan(self, front, on_state, on_text):
        self.show_to_camera = on_text
        self.host.later(0, lambda: on_state(self.camera))

        def stop():
            if self.show_to_camera is on_text:
                self.show_to_camera = None

        return stop

    def buzz(self):
        self.buzzes += 1
