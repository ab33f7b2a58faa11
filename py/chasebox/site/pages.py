"""Fills the slots of index.html, 404.html and the manifest."""

import html
import io
import json
import os
import re
from collections.abc import Callable, Sequence
from gettext import GNUTranslations
from urllib.parse import urlsplit

from chasebox.site import catalogues, texts
from chasebox.site.cache import Files
from chasebox.site.errors import SiteError
from chasebox.site.headers import CONTENT_SECURITY_POLICY

VERSION_SLOT = "{{ version }}"
"""Left in the page, since the version is a digest of the page too."""


def public_url() -> str:
    """Where the site will be, with a slash at the end; empty if the build has not been told."""
    on_netlify = os.environ.get("NETLIFY") == "true"
    url = os.environ.get("CHASEBOX_URL") or (os.environ.get("URL") if on_netlify else None)
    if not url:
        return ""
    if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w.~%/@+-]*)?", url):
        raise SiteError(f"{url!r} is not the address of a site, such as https://example.com/play/.")
    return url.removesuffix("index.html").rstrip("/") + "/"


def index(
    template: str, url: str, languages: Files, app: str, modules: Sequence[str], home: str
) -> bytes:
    return _fill(
        template,
        html.escape,
        policy=CONTENT_SECURITY_POLICY,
        version=VERSION_SLOT,
        url=url,
        app=app,
        preloads="\n    ".join(f'<link rel="modulepreload" href="{path}">' for path in modules),
        texts=_start_up_texts(languages),
        home=home,
    )


def not_found(template: bytes, url: str, languages: Files, app: str) -> bytes:
    return _fill(
        template.decode(),
        html.escape,
        policy=CONTENT_SECURITY_POLICY,
        root=urlsplit(url).path or "./",
        app=app,
        texts=_start_up_texts(languages),
    )


def manifest(template: bytes, url: str) -> bytes:
    # An installed app is known by its start address. An id is read from the origin's root, so
    # only the site's own path keeps that identity, or else an empty id, which stands for it.
    return _fill(template.decode(), lambda text: json.dumps(text)[1:-1], id=urlsplit(url).path)


def _start_up_texts(languages: Files) -> str:
    by_language: dict[str, object] = {"en": texts.START_UP}
    for language, compiled in sorted(languages.items()):
        translate = GNUTranslations(io.BytesIO(compiled)).gettext
        own = {name: translate(text) for name, text in texts.START_UP.items()}
        by_language[catalogues.language_tag(language)] = own
    return json.dumps(by_language, ensure_ascii=False).replace("<", "\\u003c")


def _fill(template: str, escape: Callable[[str], str], **ready: str) -> bytes:
    values = {name: escape(text) for name, text in (texts.START_UP | texts.FIXED).items()} | ready
    return re.sub(r"\{\{ (\w+) \}\}", lambda slot: values[slot[1]], template).encode()
