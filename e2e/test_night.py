"""What only a browser shows of a games night: its picture becomes a real file."""

import struct

from chasebox.table.features.night.podium import SIDE
from e2e import tour
from e2e.player import Player

SMALL = {"width": 360, "height": 640}
_TAKE_SHARES = """navigator.share = async ({files: [file]}) => {
  const bitmap = await createImageBitmap(file);
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.drawImage(bitmap, 0, 0);
  window.shared = [file.type, bitmap.width, ...pen.getImageData(0, 0, 1, 1).data];
}; 0"""


def test_a_night_fits_a_small_phone_and_ends_on_a_picture_file(open_page):
    page = open_page(size=SMALL)
    for screen in tour.night_tour(page):
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight"), screen
    with page.expect_download() as download:
        Player(page).press("share-picture")
    assert download.value.suggested_filename.endswith(".png")
    header = struct.unpack(">x3s12x2I", download.value.path().read_bytes()[:24])
    assert header == (b"PNG", SIDE, SIDE)
    page.evaluate(_TAKE_SHARES)
    Player(page).press("share-picture")
    shared = page.wait_for_function("() => window.shared").json_value()
    assert shared == ["image/png", SIDE, 0x1B, 0x24, 0x37, 255]
