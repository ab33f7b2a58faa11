"""The little that varies in a WebRTC session description, and the description made from it."""

import re
from typing import NamedTuple

IPV4, IPV6, MDNS = range(3)
ADDRESS_LENGTHS = {IPV4: 4, IPV6: 16, MDNS: 16}
ICE_WORD = "[A-Za-z0-9+/]{4,64}"

_CANDIDATE = re.compile(r"^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host", re.I | re.M)
_MDNS_NAME = re.compile(r"([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\.local")
_HIGHEST_PRIORITY = 2_122_260_223


class Candidate(NamedTuple):
    kind: int
    address: bytes
    port: int

    @property
    def host(self) -> str:
        if self.kind == IPV4:
            return ".".join(map(str, self.address))
        if self.kind == IPV6:
            return self.address.hex(":", 2)
        digits = self.address.hex()
        return f"{digits[:8]}-{digits[8:12]}-{digits[12:16]}-{digits[16:20]}-{digits[20:]}.local"


class Contact(NamedTuple):
    user: str
    password: str
    fingerprint: bytes  # SHA-256 of the device's certificate
    candidates: tuple[Candidate, ...]  # the likeliest first


def contact_in(description: str) -> Contact | None:
    """From this browser's own description. None if it names no address."""
    user = re.search(f"a=ice-ufrag:({ICE_WORD})", description)
    password = re.search(f"a=ice-pwd:({ICE_WORD})", description)
    fingerprint = re.search("a=fingerprint:sha-256 ([0-9A-F:]{95})", description, re.I)
    found = (_candidate(host.lower(), int(port)) for host, port in _CANDIDATE.findall(description))
    candidates = sorted(dict.fromkeys(filter(None, found)), key=lambda each: each.kind == IPV6)
    if not (user and password and fingerprint and candidates):
        return None
    digest = bytes.fromhex(fingerprint[1].replace(":", ""))
    return Contact(user[1], password[1], digest, tuple(candidates))


def description_of(contact: Contact, is_offer: bool) -> str:
    lines = [
        "v=0",
        "o=- 1 1 IN IP4 127.0.0.1",
        "s=-",
        "t=0 0",
        "a=group:BUNDLE 0",
        "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
        "c=IN IP4 0.0.0.0",
        "a=mid:0",
        f"a=ice-ufrag:{contact.user}",
        f"a=ice-pwd:{contact.password}",
        f"a=fingerprint:sha-256 {contact.fingerprint.hex(':').upper()}",
        # The table starts the handshake. A phone would start before its reply is read, and repeat
        # itself ever more slowly, so that a slow second scan would end in a long wait.
        f"a=setup:{'active' if is_offer else 'passive'}",
        "a=sctp-port:5000",
        "a=max-message-size:262144",
    ]
    lines += (
        f"a=candidate:{n} 1 udp {_HIGHEST_PRIORITY - 256 * n} {each.host} {each.port} typ host"
        for n, each in enumerate(contact.candidates, 1)
    )
    return "\r\n".join([*lines, ""])


def _candidate(host: str, port: int) -> Candidate | None:
    if name := _MDNS_NAME.fullmatch(host):
        return Candidate(MDNS, bytes.fromhex(name[1].replace("-", "")), port)
    if re.fullmatch(r"\d+(\.\d+){3}", host):
        return Candidate(IPV4, bytes(map(int, host.split("."))), port)
    if re.fullmatch("[0-9a-f:]+", host):  # by hand: `ipaddress` is not in the page's library
        before, after = (part.split(":") if part else [] for part in host.partition("::")[::2])
        groups = [*before, *["0"] * (8 - len(before) - len(after)), *after]
        return Candidate(IPV6, b"".join(int(group, 16).to_bytes(2) for group in groups), port)
    return None
