"""Static hosts that differ from `chasebox serve`."""

from http import HTTPStatus

from playwright.sync_api import expect

from chasebox import Match
from chasebox.site.headers import headers_for
from e2e.harness import START_TIMEOUT_MS, reload, retry, wait_for_start
from e2e.harness_server import path_of
from e2e.test_offline import expect_offline_state

GAME = Match.from_record('[Game "darebase"] roll1 roll4 roll5')


def assert_works_offline(page, server):
    expect_offline_state(page, "ready")
    server.stop()
    expect_offline_state(reload(page), "ready")


def test_a_host_that_has_gzip_files_inflated_on_the_way(open_page, server):
    def mark_as_encoded(path, status, headers, body):
        if path.endswith(".bin"):
            headers["Content-Encoding"] = "gzip"
        return status, headers, body

    server.quirk = mark_as_encoded
    assert_works_offline(open_page(service_workers="allow"), server)


def test_a_host_with_no_folder_index(open_page, server):
    server.quirk = lambda path, *usual: usual if path else (HTTPStatus.FORBIDDEN, {}, b"")
    assert_works_offline(open_page(f"{server.url}index.html", service_workers="allow"), server)


def test_retry_gets_past_404s_that_were_cached_for_ever(open_page, server, site):
    def as_netlify(path, status, headers, body):
        if path.startswith("assets/"):
            headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return status, headers, body

    server.quirk = as_netlify
    app = path_of(site, "app.bin").removesuffix("app.bin")
    server.deploy({path: content for path, content in site.items() if not path.startswith(app)})
    page = open_page(wait=False, allow_errors=True)
    assert wait_for_start(page) == "failed"
    server.deploy(site)
    expect(retry(page).locator("#splash")).to_be_hidden()


def test_the_404_page_recovers_a_link_whose_hash_was_encoded(open_page, server, site):
    link = GAME.to_link(server.url).replace("#", "%23")
    not_found = HTTPStatus.NOT_FOUND, headers_for("/") | {"Content-Type": "text/html"}
    server.quirk = lambda path, *usual: (*not_found, site["404.html"]) if "%" in path else usual
    page = open_page(f"{link}?utm_source=mail", wait=False, allow_errors="404")
    expect(page.locator("svg#board")).to_be_visible(timeout=START_TIMEOUT_MS)


def test_the_404_page_is_styled_and_translated_and_leads_home_from_any_depth(new_context, server):
    page = new_context(locale="de-DE", allow_errors="no/such/page").new_page()
    assert page.goto(f"{server.url}no/such/page").status == HTTPStatus.NOT_FOUND
    expect(page.get_by_role("heading")).to_contain_text("Adresse")
    expect(page.get_by_role("link")).to_have_css("background-color", "rgb(200, 67, 31)")
    page.get_by_role("link").click()
    expect(page).to_have_url(server.url)


def test_the_installed_app_is_known_by_its_start_address_as_before(open_page, server):
    page = open_page(wait=False)
    page.wait_for_load_state("domcontentloaded")
    parsed = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert parsed["errors"] == []
    assert parsed["manifest"]["id"] == server.url
