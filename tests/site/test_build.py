import ast
import gzip
import io
import json
import re
import uuid
import zipfile
from functools import partial
from gettext import GNUTranslations

import pytest
from PIL import Image

from chasebox.core.registry import LISTINGS
from chasebox.site import fetch, pins
from chasebox.site.build import build_site, read_sources
from chasebox.site.cache import write_tree
from chasebox.site.errors import SiteError
from chasebox.site.licences import licences
from chasebox.table.features.home.first_paint import home_html
from e2e.harness_server import files_to_keep, path_of

TINY_APP = {
    "__init__.py": b"",
    "table/routes.py": b"ROUTES = {}",
    "table/features/home/first_paint.py": b"def home_html(): return 'Home'",
}


@pytest.fixture(scope="module")
def site():
    return build_site()


def test_the_page_has_the_home_screen_and_only_addresses_of_its_own(site):
    page = site["index.html"].decode()
    assert f'<div id="app">{home_html()}</div>' in page
    addresses = re.findall(r'(?:src|href)="([^"#][^"]*)"', page)
    assert path_of(site, "boot.js") in addresses
    assert set(addresses) <= set(site)


def test_each_game_has_its_cover_and_its_style(site):
    package = read_sources().package
    for game in LISTINGS.values():
        folder = game.package.rpartition(".")[2]
        assert site[f"covers/{folder}.svg"] == package[f"games/{folder}/cover.svg"]
        assert package[f"games/{folder}/style.css"] in site[path_of(site, "style.css")]


def test_the_manifests_icons_exist(site):
    icons = json.loads(site["manifest.webmanifest"])["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    assert {icon["src"] for icon in icons} <= set(site)


def test_the_app_is_bytecode_without_the_tools(site):
    names = zipfile.ZipFile(io.BytesIO(gzip.decompress(site[path_of(site, "app.bin")]))).namelist()
    assert "chasebox/browser/page.pyc" in names
    assert not [name for name in names if re.search(r"/(site|lab)/|/cli\.|\.py$", name)]


def test_everything_that_the_page_uses_is_kept_offline_under_its_checksum(site):
    kept = files_to_keep(site)
    others = {name for name in site if name.startswith("pictures/")}
    assert site.keys() - kept.keys() == others | {"404.html", "service-worker.js"}
    for name, checksums in kept.items():
        assert fetch.integrity(site[name], "sha256") in checksums.split()


def test_hidden_files_are_left_out(tmp_path):
    real = {"index.html": b"", "static/icons/a.png": b"", "py/chasebox/a.py": b""}
    litter = ("static/icons/.DS_Store", "static/._boot.js", "py/chasebox/.old/a.py")
    write_tree(tmp_path, real | dict.fromkeys(litter, b""))
    sources = read_sources(tmp_path / "py" / "chasebox")
    assert [*sources.static, *sources.package] == ["icons/a.png", "a.py"]


def test_the_bytes_do_not_depend_on_the_hosts_compressor(monkeypatch):
    def packed():
        uncached = {"__init__.py": f"# {uuid.uuid4()}".encode()}
        site = build_site(read_sources()._replace(package=TINY_APP | uncached))
        return site[path_of(site, "app.bin")]

    usual = packed()
    monkeypatch.setattr(gzip, "compress", partial(gzip.compress, compresslevel=1))
    assert packed() == usual


def test_the_licences_of_everything_shipped_are_there(site):
    text = site["licences.txt"].decode()
    for pin in (pins.PYODIDE, pins.PYSCRIPT, *pins.WHEELS):
        assert f" {pin.version}" in text
    for notice in (
        "Mozilla Public License Version 2.0",
        "Python Software Foundation; All Rights",
        "PyScript Development Team",
        "Emscripten authors",
        "Lars Heuer",
        "TAHRI Ahmed",
        "Copyright (C) 2022 gitlost",
    ):
        assert notice in text


def test_safari_16_is_told_to_hyphenate_wherever_others_are(site):
    style = site[path_of(site, "style.css")].decode()
    assert style.count("-webkit-hyphens: auto") == style.count(" hyphens: auto") > 0


def test_an_upgrade_fails_until_its_notices_are_gathered():
    static = read_sources().static | {"licences/pyodide.txt": b"Pyodide 0.1"}
    with pytest.raises(SiteError, match=r"Bring static/licences/pyodide\.txt up to date"):
        licences(static)


def test_a_translation_is_served_beside_the_app_and_kept_offline():
    made_up = {"locales/eo.po": b'msgid "Retry"\nmsgstr "Ree"\n'}
    site = build_site(read_sources()._replace(package=TINY_APP | made_up))
    path = path_of(site, "app.bin").replace("app.bin", "locales/eo.bin")
    assert GNUTranslations(io.BytesIO(gzip.decompress(site[path]))).gettext("Retry") == "Ree"
    assert path in files_to_keep(site)


@pytest.mark.parametrize(
    ("variables", "url", "app_id"),
    [
        ({"URL": "https://unrelated.example"}, "", ""),
        ({"NETLIFY": "true", "URL": "https://a.example"}, "https://a.example/", "/"),
        ({"CHASEBOX_URL": "https://a.example/play"}, "https://a.example/play/", "/play/"),
    ],
)
def test_the_preview_and_the_apps_id_follow_the_sites_address(monkeypatch, variables, url, app_id):
    for name in ("CHASEBOX_URL", "NETLIFY"):
        monkeypatch.setenv(name, "")
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    site = build_site(read_sources()._replace(package=TINY_APP))
    assert f'"og:image" content="{url}pictures/preview.jpg"' in site["index.html"].decode()
    assert Image.open(io.BytesIO(site["pictures/preview.jpg"])).size == (1200, 630)
    assert json.loads(site["manifest.webmanifest"])["id"] == app_id
    assert f'src="{app_id or "./"}recover.js"' in site["404.html"].decode()


def test_an_address_that_is_none_is_refused(monkeypatch):
    monkeypatch.setenv("CHASEBOX_URL", "example.com")
    with pytest.raises(SiteError, match=r"'example\.com' is not the address of a site"):
        build_site()


def test_the_manifests_screenshots_have_the_sizes_that_it_gives(site):
    screenshots = json.loads(site["manifest.webmanifest"])["screenshots"]
    assert {each["form_factor"] for each in screenshots} == {"wide", "narrow"}
    for each in screenshots:
        assert each["sizes"] == "{}x{}".format(*Image.open(io.BytesIO(site[each["src"]])).size)


def test_the_app_may_import_the_usual_standard_modules():
    uses = b"""import bisect, gettext, html, math
gettext.c2py("n != 1")(math.floor(bisect.bisect([html.escape("<")], "a")))"""
    site = build_site(read_sources()._replace(package=TINY_APP | {"extra.py": uses}))
    assert b"chasebox/extra.pyc" in gzip.decompress(site[path_of(site, "app.bin")])


def test_a_traceback_through_the_library_still_gives_the_apps_line():
    fails = b"""import json, traceback
def home_html():
    try: json.loads("{")
    except ValueError: return traceback.format_exc()"""
    package = TINY_APP | {"table/features/home/first_paint.py": fails}
    page = build_site(read_sources()._replace(package=package))["index.html"].decode()
    assert 'first_paint.py", line 3, in home_html' in page
    assert "in raw_decode" in page


def test_a_change_to_the_app_gets_new_addresses_and_the_runtime_keeps_its_own(site):
    changed = build_site(read_sources()._replace(package=TINY_APP))
    for name in ("app.bin", "worker.js", "boot.js", "style.css"):
        assert path_of(changed, name) != path_of(site, name)
    for name in ("pyodide.asm.wasm", "start.bin", "installer.bin"):
        assert path_of(changed, name) == path_of(site, name)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import argparse", "No module named 'argparse'"),
        ("def later():\n    import csv", "No module named 'csv'"),
        ("def later():\n    from json import tool", "No module named 'json.tool'"),
        ("from chasebox.site import pins", "No module named 'chasebox.site'"),
        ("x = 1\ndef broken(:", "line 2"),
    ],
)
def test_a_module_that_the_page_could_not_import_fails_the_build(source, cause):
    sources = read_sources()._replace(package=TINY_APP | {"extra.py": source.encode()})
    with pytest.raises(SiteError, match=rf"chasebox/extra\.py.*{re.escape(cause)}"):
        build_site(sources)


def test_nothing_that_a_start_has_imports_what_is_fetched_later(site):
    def files(part):
        archive = zipfile.ZipFile(io.BytesIO(gzip.decompress(site[path_of(site, f"{part}.bin")])))
        names = {*archive.namelist()} - {"chasebox/_preloaded.pyc"}  # which has no source
        return [name[:-1] for name in names if name.endswith(".pyc")]

    def modules(part):
        return {re.sub(r"(/__init__)?\.py", "", name).replace("/", ".") for name in files(part)}

    sources, later = read_sources().package, modules("extras") | modules("live")
    assert "chasebox.table.features.workshop.screen" in later
    for part in ("app", "extras", "live"):
        missing = later - modules(part)
        for name in files(part):
            for node in ast.parse(sources[name.removeprefix("chasebox/")]).body:
                if isinstance(node, ast.ImportFrom):
                    imported = {node.module, *(f"{node.module}.{a.name}" for a in node.names)}
                    assert not imported & missing, name
