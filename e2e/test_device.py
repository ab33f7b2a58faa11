"""What the page asks of a device, against stand-ins for those that the tests do not have."""

import pytest

from e2e.harness import run_python, with_python_exposed

HOST = """
    import asyncio, gc, js
    from chasebox.browser.host import Browser

    gc.unfreeze()
    (host,) = [each for each in gc.get_objects() if isinstance(each, Browser)]

    def heard(method, *arguments):
        answer = asyncio.Future()
        method(*arguments, answer.set_result)
        return answer

    async def awaits_tap_becomes(wanted):
        # Python hears of a promise some turns of its event loop later.
        async with asyncio.timeout(30):
            while host.wake_lock.awaits_tap != wanted:
                await asyncio.sleep(0.01)
"""
OFFER_INSTALL = """() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
  prompt() { window.prompted = true; },
}))"""
HOME_SCREEN_APP = """navigator.standalone = true;
navigator.share = async ({ files: [file] }) => {
  if (file.name === "refused.txt") throw new DOMException("No", "NotAllowedError");
  window.shared = [file.name, await file.text()];
}"""
WAKE_LOCK_ONLY_IN_A_TAP = """window.locks = { asked: 0, granted: 0 };
if (navigator.wakeLock) navigator.wakeLock.request = async () => {
  locks.asked++;
  if (!window.event?.type.startsWith("pointer")) throw new DOMException("No", "NotAllowedError");
  locks.granted++;
  return { release() {} };
}"""
SPEECH_ONLY_AFTER_A_TAP = """window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
Object.defineProperty(window, "speechSynthesis", { value: {
  pending: false, speaking: false, cancel() {},
  getVoices: () => [
    ["com.apple.speech.synthesis.voice.Bahh", "en-US"], ["com.apple.eloquence.en-US.Flo", "en-US"],
    ["abroad", "en-AU"], ["plain", "en_US"],
  ].map(([voiceURI, lang]) => ({ voiceURI, lang, localService: true, default: true })),
  speak({ text, voice, lang }) {
    this.unlocked ||= ["click", "touchend"].includes(window.event?.type);
    if (this.unlocked) spoken.push([text, voice.voiceURI, lang]);
  },
}})"""
UNREACHED_PEER = """window.RTCPeerConnection = class extends EventTarget {
  connectionState = "connecting";
  iceConnectionState = "disconnected";
  constructor() { window.peer = super(); }
  createDataChannel() { return Object.assign(new EventTarget(), { readyState: "connecting" }); }
  async setLocalDescription() {}
  close() {}
}"""
COUNT_NOTES = """window.contexts = [];
window.AudioContext = class extends AudioContext {
  notes = 0;
  constructor() { contexts.push(super()); }
  get state() { return "running"; }
  createOscillator() { this.notes++; return super.createOscillator(); }
}"""


@pytest.fixture
def page_with(open_page, new_context, server, site):
    """Opens a page after running a script in it. Its Python has `host` and `heard`."""

    def opened(script="", fragment="", **options):
        server.deploy(with_python_exposed(site))
        context = new_context(**options)
        context.add_init_script(script)
        page = open_page(fragment, context=context)
        run_python(page, HOST)
        return page

    return opened


def test_the_decoder_loads_on_first_use_beside_a_qr_code(page_with, server):
    page = page_with()
    assert not [path for path in server.requests if path.endswith(".whl")]
    both = "await asyncio.gather(heard(host.prepare_decoding), heard(host.make_qr, 'Zoë'))"
    ready, rows = run_python(page, both)
    assert ready is True
    assert len(rows) == 21
    assert run_python(page, "heard(host.prepare_decoding).result()") is True
    record = '[Game "darebase"]\n[Player1 "Zoë Müller"]\n\nroll1 roll4 roll5\n'
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"):
        code = "from chasebox.core.formats.decoding import decode\n"
        assert run_python(page, f"{code}decode({record.encode(encoding)!r})") == record


def test_the_share_sheet_tells_how_it_ended(page_with):
    page = page_with("""navigator.share = async ({ text }) => {
      if (text !== "Your move") throw new DOMException("No", text);
    }""")
    ends = {"Your move": "shared", "AbortError": "cancelled", "NotAllowedError": "failed"}
    for text, end in ends.items():
        assert run_python(page, f"await heard(host.share_message, {text!r})") == end


def test_an_offer_to_install_is_kept_from_before_python_and_used_once(page_with):
    page = page_with(f"addEventListener('DOMContentLoaded', {OFFER_INSTALL})")
    assert run_python(page, "host.can_install") is True
    assert run_python(page, "host.install()\nhost.can_install") is False
    assert page.evaluate("prompted")
    page.evaluate(OFFER_INSTALL)
    assert run_python(page, "host.can_install") is True
    page.evaluate("dispatchEvent(new Event('appinstalled'))")
    assert run_python(page, "host.can_install") is False


def test_a_home_screen_app_saves_a_file_by_the_share_sheet_or_else_by_a_link(page_with):
    page = page_with(HOME_SCREEN_APP)
    run_python(page, "host.download('game.txt', 'Zoë')")
    assert page.wait_for_function("() => window.shared").json_value() == ["game.txt", "Zoë"]
    with page.expect_download() as download:
        run_python(page, "host.download('refused.txt', 'Zoë')")
    assert download.value.path().read_text("utf-8") == "Zoë"


def test_a_refused_wake_lock_is_asked_for_again_in_the_next_tap_only(page_with):
    page = page_with(WAKE_LOCK_ONLY_IN_A_TAP)
    run_python(page, "host.keep_awake(True)\nhost.keep_awake = lambda awake: None")
    assert page.evaluate("locks") == {"asked": 1, "granted": 0}
    run_python(page, "await awaits_tap_becomes(True)")
    for _ in range(2):
        page.touchscreen.tap(2, 2)
    assert page.evaluate("locks") == {"asked": 2, "granted": 1}
    run_python(page, "await awaits_tap_becomes(False)")


def test_speech_is_unlocked_by_a_tap_and_has_a_plain_voice_of_the_readers_country(page_with):
    page = page_with(SPEECH_ONLY_AFTER_A_TAP, settings={"aloud": True}, locale="en-US")
    page.tap("[data-act=settings]")
    run_python(page, "host.speak('Your move')")
    assert page.evaluate("spoken.at(-1)") == ["Your move", "plain", "en-US"]


def test_a_connection_that_is_lost_before_it_opens_is_given_up(page_with):
    page = page_with(UNREACHED_PEER)
    closed = """
        from types import SimpleNamespace
        ends = []
        await heard(host.load_part, "live")
        host.make_network().connect(SimpleNamespace(closed=lambda: ends.append(1)))
        js.peer.dispatchEvent(js.Event.new("iceconnectionstatechange"))
        len(ends)
    """
    assert run_python(page, closed) == 1


def test_sound_comes_from_a_fresh_context_after_an_app_switch(page_with):
    page = page_with(COUNT_NOTES)
    run_python(page, "host.sounds.wake()")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    run_python(page, "from chasebox.draw.sound import Tone; host.sounds.play([Tone(0, 1, 440)], 0)")
    assert page.evaluate("contexts.map((each) => each.notes)") == [0, 1]
