import pytest

from chasebox.site.cache import read_tree, write_tree
from chasebox.site.errors import SiteError
from chasebox.site.output import write_site

OLD = {"index.html": b"old", "assets/app-1/app.bin": b"1"}
NEW = {"index.html": b"new", "assets/app-2/app.bin": b"2"}


def visible(folder):
    return {name: data for name, data in read_tree(folder).items() if not name.startswith(".")}


def test_a_build_replaces_the_one_before(tmp_path):
    write_site(OLD, tmp_path / "deep" / "dist")
    write_site(NEW, tmp_path / "deep" / "dist")
    assert visible(tmp_path / "deep" / "dist") == NEW
    assert not (tmp_path / "deep" / "dist" / "assets" / "app-1").exists()


def test_files_added_to_a_build_are_kept(tmp_path):
    added = {"CNAME": b"games.example", "assets/app-1/note.txt": b"mine"}
    write_site(OLD, tmp_path)
    write_tree(tmp_path, added)
    write_site(NEW, tmp_path)
    assert visible(tmp_path) == NEW | added


def test_a_folder_of_other_files_is_refused_untouched(tmp_path):
    write_tree(tmp_path, {"index.html": b"my own page"})
    with pytest.raises(SiteError, match="files that no build made"):
        write_site(NEW, tmp_path)
    assert read_tree(tmp_path) == {"index.html": b"my own page"}


def test_an_added_file_is_never_overwritten(tmp_path):
    write_site(OLD, tmp_path)
    write_tree(tmp_path, {"robots.txt": b"mine"})
    with pytest.raises(SiteError, match=r"robots\.txt is in the way"):
        write_site(NEW | {"robots.txt": b"built"}, tmp_path)
    assert visible(tmp_path) == OLD | {"robots.txt": b"mine"}


def test_a_file_is_not_a_folder(tmp_path):
    write_tree(tmp_path, {"dist": b"mine"})
    with pytest.raises(SiteError, match="is a file"):
        write_site(NEW, tmp_path / "dist")
