"""A table and phones in one Chromium, which reach each other over loopback only."""

from base64 import b64encode

from e2e.harness import PHONE, TABLET
from e2e.player import SECRET, Player, fix_secret
from e2e.tour import go

# The page learns no address of its own but 127.0.0.1, so no code can name another.
_ONLY_LOOPBACK = """if (window.RTCPeerConnection) {
  const connection = RTCPeerConnection.prototype;
  const real = Object.getOwnPropertyDescriptor(connection, "localDescription").get;
  Object.defineProperty(connection, "localDescription", {get() {
    const lines = real.call(this).sdp.split("\\r\\n");
    const stays = (line) => !line.startsWith("a=candidate") || line.includes(" 127.0.0.1 ");
    return {sdp: lines.filter(stays).join("\\r\\n")};
  }});
  const create = connection.createDataChannel;
  connection.createDataChannel = function (...values) {
    window.channel = create.apply(this, values);
    channel.addEventListener("message", ({data}) => (window.heard ??= []).push(data));
    return channel;
  };
}"""
# A camera that sees a grey room, and whatever picture `holdUp` is given, a little askew.
_FAKE_CAMERA = """if (navigator.mediaDevices) navigator.mediaDevices.getUserMedia = async () => {
  const canvas = Object.assign(document.createElement("canvas"), {width: 640, height: 480});
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#777";
  pen.fillRect(0, 0, 640, 480);
  window.holdUp = async (png) => {
    const bytes = Uint8Array.from(atob(png), (sign) => sign.charCodeAt(0));
    pen.setTransform(0.98, 0.1, -0.1, 0.98, 180, 60);
    pen.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 320, 320);
  };
  return window.camera = canvas.captureStream();
};"""


def live_context(visitor, size, **options):
    """With the camera allowed, Chromium announces no mDNS names on the network."""
    context = visitor.new_context(size, permissions=["camera"], **options)
    fix_secret(context, SECRET)
    for script in (_ONLY_LOOPBACK, _FAKE_CAMERA):
        context.add_init_script(script)
    return context


def hold_up(shower, scanner, code="#pair-qr svg"):
    """Shows the camera of one page the pixels of the code on another."""
    picture = b64encode(shower.locator(code).screenshot()).decode()
    scanner.wait_for_function("() => document.querySelector('#camera')?.videoWidth")
    scanner.evaluate("picture => holdUp(picture)", picture)


class LiveTable:
    def __init__(self, visitor, match, **options):
        self._visitor, self._options = visitor, options
        context = live_context(visitor, TABLET, **options)
        self.table = Player(visitor.open_page(match.to_link(""), TABLET, context))
        self.phones = {}
        self.host()

    def host(self):
        page = self.table.page
        go(page, page.url.partition("#")[2].replace("play", "table"), "#phones")

    def new_phone(self):
        context = live_context(self._visitor, PHONE, **self._options)
        return Player(self._visitor.open_page("", PHONE, context))

    def invite(self, seat):
        page = self.table.page
        page.tap(f'[data-act="invite:{seat}"]:not([inert] *)')
        return page.input_value("#pair-code")

    def pair(self, seat, by_camera=False, inspect=lambda page: None):
        """With the phone that the seat had before, if any."""
        phone = self.phones[seat] = self.phones.get(seat) or self.new_phone()
        table, link = self.table.page, self.invite(seat)
        if by_camera:
            go(phone.page, "scan", "#camera")
            hold_up(table, phone.page)
            hold_up(phone.page, table)
        else:
            phone.page.goto(link)
            reply = phone.page.input_value("#pair-code")
            inspect(table)
            inspect(phone.page)
            assert max(len(link), len(reply)) <= 300
            table.fill("#pair-reply", reply)
            table.press("#pair-reply", "Enter")
        phone.page.wait_for_selector(".stage")
        table.wait_for_selector("#sheet-Invite", state="detached")
        return phone

    def at_rest(self):
        """The match, once it waits for a person and every phone shows it."""
        self.table.wait()
        match = self.table.match()
        for phone in self.phones.values():
            phone.page.wait_for_selector(f'.stage[data-steps="{len(match.history)}"]')
        return match

    def play(self, match, step):
        seat = match.to_act or match.position()["turn"]
        self.phones.get(seat, self.table).type_move(step)
        self.table.page.wait_for_selector(f'.stage:not([data-steps="{len(match.history)}"])')
