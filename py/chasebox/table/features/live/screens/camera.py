"""The two widgets of a pairing: a code to show, and a camera to read one."""

from collections.abc import Callable

from chasebox.core.words import phrase, tr
from chasebox.draw.markup import Child, Node, h
from chasebox.table.network import CAMERA_ID, CameraState, Network
from chasebox.table.ui.actions import Action, Edit
from chasebox.table.ui.controls import button, submit, text_box, text_to_copy
from chasebox.table.ui.outbox import Outbox
from chasebox.table.ui.qr import qr_picture
from chasebox.table.ui.shell import Shell

_WHY_NOT = {
    "refused": phrase("The camera was refused. Allow it for this page, or paste the code."),
    "missing": phrase("No camera can be used here. Paste the code instead."),
    "insecure": phrase("A page on plain HTTP gets no camera. Use HTTPS, or paste the code."),
    "no-scanner": phrase("The scanner did not load. Go online once, or paste the code."),
}


class Camera:
    def __init__(
        self, shell: Shell, network: Network, front: bool, on_text: Callable[[str], None]
    ) -> None:
        self.state: CameraState = "asking"
        self._front, self._last_text = front, ""
        use = shell.callback(on_text)

        def seen(text: str) -> None:
            if text != self._last_text:  # a code stays in sight for many frames
                self._last_text = text
                use(text)

        self.stop = network.scan(front, shell.callback(self._note), seen)

    def _note(self, state: CameraState) -> None:
        self.state = state

    def render(self, other_way: Child = None) -> Node:
        if self.state in _WHY_NOT:
            why = h("p", _WHY_NOT[self.state], role="status")
            return h("div", why, other_way, id="camera-trouble", class_="callout quiet")
        style = "mirrored" if self._front else None
        return h("video", id=CAMERA_ID, class_=style, aria_label=tr("What the camera sees"))


class ShownCode:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._code = ""
        self._picture: Node | None = None

    def show(self, code: str) -> None:
        def made(rows: list[list[bool]] | None) -> None:
            failed = h("p", tr("The QR code did not load. Copy the code instead."))
            self._picture = qr_picture(rows) if rows else failed

        if code and code != self._code:
            self._code = code
            self._outbox.make_qr(code, made)

    def copy(self) -> None:
        self._outbox.copy(self._code, tr("The code is copied."))

    def render(self) -> Child:
        box = text_to_copy(tr("Code"), self._code, "pair-code")
        copy = button(tr("Copy"), Action("copy-code", self.copy), "copy")
        return (
            h("div", self._picture or h("p", tr("Making the code\u2026")), id="pair-qr"),
            h("div", box, copy, id="code-row", class_="code-row") if self._code else None,
        )


class PasteForm:
    """For a code that no camera reads."""

    def __init__(self, name: str, element_id: str, use: Callable[[str], None]) -> None:
        self._name, self._id, self._use, self._text = name, element_id, use, ""

    def render(self, label: str) -> Node:
        edit, use = Edit(self._name, self._type), Action(self._name, self._use, self._text)
        box = text_box(label, edit, self._text, id=self._id, placeholder=label, enterkeyhint="go")
        return h(
            "form", box, submit(tr("Use it"), ""), id="paste", class_="code-row", data_submit=use
        )

    def _type(self, text: str) -> None:
        self._text = text


def trouble_box(text: str, *buttons: Child) -> Node:
    return h("div", h("p", text, role="alert"), buttons, id="pair-trouble", class_="callout")
