import io
import os
import sys
import tarfile
from pathlib import Path

import pytest

from chasebox.site import fetch, tools
from chasebox.site.cache import cached, read_tree, write_tree
from chasebox.site.errors import SiteError
from chasebox.site.pins import NpmPackage, Wheel


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CHASEBOX_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def tarball(monkeypatch):
    """What a stand-in for `npm pack` delivers."""
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:gz") as tar:
        member = tarfile.TarInfo("package/dist/core.js")
        member.size = 4
        tar.addfile(member, io.BytesIO(b"code"))
    content = archive.getvalue()
    monkeypatch.setattr(tools, "npm", lambda: ["npm"])
    monkeypatch.setattr(tools, "run", lambda _, __, folder: write_tree(folder, {"p.tgz": content}))
    return content


def test_a_package_with_the_pinned_checksum_is_unpacked(tarball):
    pin = NpmPackage("@scope/name", "1.0.0", fetch.integrity(tarball, "sha512"))
    assert read_tree(fetch.npm_package(pin)) == {"dist/core.js": b"code"}


def test_a_package_with_another_checksum_is_refused_and_not_kept(tarball, tmp_path):
    pin = NpmPackage("name", "1.0.0", fetch.integrity(tarball + b"!", "sha512"))
    with pytest.raises(SiteError, match=r"name@1\.0\.0 does not match its pinned checksum"):
        fetch.npm_package(pin)
    assert read_tree(tmp_path / "cache") == {}


def test_a_wheel_with_another_checksum_is_refused(monkeypatch):
    pin = Wheel("name", "1.0", "0" * 64)
    monkeypatch.setattr(
        tools, "run", lambda command, _: write_tree(Path(command[-1]), {pin.file_name: b"other"})
    )
    with pytest.raises(SiteError, match="does not match its pinned checksum"):
        fetch.wheel(pin)


def test_a_cached_step_runs_once():
    cached("step", "key", lambda folder: write_tree(folder, {"result": b"first"}))
    entry = cached("step", "key", lambda folder: pytest.fail("ran again"))
    assert read_tree(entry) == {"result": b"first"}


def test_a_build_that_finishes_second_takes_the_first_ones_result():
    def overtaken(folder):
        cached("step", "key", lambda other: write_tree(other, {"result": b"first"}))
        write_tree(folder, {"result": b"second"})

    assert read_tree(cached("step", "key", overtaken)) == {"result": b"first"}


def test_results_long_unused_make_way_for_new_ones():
    old, recent = (cached("step", key, lambda _: None) for key in ("old", "recent"))
    os.utime(old, (0, 0))
    cached("step", "new", lambda _: None)
    assert (old.exists(), recent.exists()) == (False, True)


def test_an_old_node_is_named(monkeypatch):
    monkeypatch.setattr(tools, "run", lambda *_: "v18.19.0\n")
    with pytest.raises(SiteError, match=r"Node\.js v18\.19\.0 is too old"):
        tools.node()


def test_a_failing_program_gives_its_cause_in_one_line():
    with pytest.raises(SiteError) as refusal:
        tools.run([sys.executable, "-c", "raise OSError('no network')"], "fetch it")
    assert str(refusal.value) == "Could not fetch it: OSError: no network"
