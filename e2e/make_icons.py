"""Renders static/icons/icon.svg to the PNG icons: `PYTHONPATH=py python -m e2e.make_icons`."""

import io

from PIL import Image

from dev import ROOT
from e2e.harness import chromium

ICONS = ROOT / "static" / "icons"
# iOS and Android cut the corners themselves, and Android may cut as far in as a circle.
SQUARE = "#tile { rx: 0 }"
MASKABLE = SQUARE + "#art { transform: scale(0.72); transform-origin: center }"
VARIANTS = {"180": (180, SQUARE), "192": (192, ""), "512": (512, ""), "maskable": (512, MASKABLE)}


def main():
    drawing = (ICONS / "icon.svg").read_text("utf-8")
    with chromium() as browser:
        for name, (size, style) in VARIANTS.items():
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} {style}</style>{drawing}")
            image = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
            few_colours = image.quantize(256, Image.Quantize.FASTOCTREE)
            few_colours.save(ICONS / f"icon-{name}.png", optimize=True)


if __name__ == "__main__":
    main()
