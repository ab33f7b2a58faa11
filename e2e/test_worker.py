"""The thinking worker: its answers, cancelling it, and its ways of dying."""

import pytest

from chasebox import Match
from chasebox.table import jobs
from e2e.harness import run_python, with_python_exposed
from e2e.harness_server import path_of, without

GAME = Match.from_record('[Game "darebase"] roll1 roll4 roll5')
REQUEST = jobs.encoded(jobs.ChooseMove(GAME.to_packed(), "easy"))

ASKING = """
    import asyncio
    from chasebox.browser.worker import Thinker

    thinker, progress = Thinker(), []

    def ask(request):
        outcome = asyncio.Future()
        failed = lambda: outcome.set_result("failed")
        thinker.ask(request, outcome.set_result, failed, progress.append)
        return outcome
"""
# Says what it was asked, except that it spins for ever on "spin".
PARROT = b"""onmessage = ({ data }) => {
  postMessage({ type: "progress", value: 0.5 });
  while (data === "spin");
  postMessage({ type: "answer", value: data });
};"""
# Unguarded, Pyodide compiles a small module of garbage-collected WebAssembly beside its own.
AS_ON_APPLE = b"""Object.defineProperty(navigator, "platform", { value: "MacIntel" });
self.extraModules = 0;
WebAssembly.compile = new Proxy(WebAssembly.compile, {
  apply: (compile, _, [bytes]) => (self.extraModules++, compile(bytes)),
});
"""


@pytest.fixture
def page_of(open_page, new_context, server):
    def open_site(site, clock=False, **options):
        server.deploy(with_python_exposed(site))
        context = new_context(**options)
        if clock:
            context.clock.install()
        page = open_page(context=context)
        run_python(page, ASKING)
        return page

    return open_site


def assert_a_move_comes(page):
    GAME.copy().play(jobs.decoded(run_python(page, f"await ask({REQUEST!r})")))


def test_one_worker_answers_again_and_again_and_is_replaced_after_an_error(page_of, site):
    page = page_of(site)
    started = []
    page.on("worker", lambda worker: started.append(worker))
    for _ in range(2):
        assert_a_move_comes(page)
    assert len(started) == 1
    assert run_python(page, "await ask('not a request')") == "failed"
    assert_a_move_comes(page)
    assert len(started) == 2


def test_a_new_request_stops_the_old_one_and_a_silent_worker_fails(page_of, site):
    page = page_of(site | {path_of(site, "worker.js"): PARROT}, clock=True)
    spin = "progress.clear()\nspinning = ask('spin')\nwhile not progress: await asyncio.sleep(0.01)"
    run_python(page, spin)
    assert run_python(page, "late = ask('late')\nawait ask('next')") == "next"
    assert run_python(page, "[spinning.done(), late.done()]") == [False, False]

    run_python(page, spin)
    page.clock.run_for(21_000)
    assert run_python(page, "spinning.result()") == "failed"


def test_a_worker_that_cannot_load_fails(page_of, site):
    page = page_of(without(site, "worker.js"), allow_errors="404")
    assert run_python(page, f"await ask({REQUEST!r})") == "failed"


@pytest.mark.parametrize(("touch_points", "guarded"), [(5, True), (0, False)], ids=["iPad", "Mac"])
def test_the_worker_keeps_pyodides_guard_for_ipads(page_of, site, touch_points, guarded):
    script = path_of(site, "worker.js")
    page = page_of(site | {script: AS_ON_APPLE + site[script]})
    page.evaluate(
        "value => { Object.defineProperty(navigator, 'maxTouchPoints', { value }) }", touch_points
    )
    assert_a_move_comes(page)
    assert page.workers[-1].evaluate("self.extraModules == 0") is guarded
