"""Take the README's picture: the teeth and the condyles of a report, side by side.

Usage: python docs/images/screenshot.py out/report.html
"""

import argparse
import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

VIEWPORT = {"width": 1200, "height": 1000}
MARGIN = 8


def column(page: Page, first: str, last: str) -> Image.Image:
    """The part of the page from the top of one element to the bottom of another."""
    top, bottom = (page.locator(selector).bounding_box() for selector in (first, last))
    height = bottom["y"] + bottom["height"] - top["y"]
    clip = {"x": top["x"] - MARGIN, "y": top["y"], "width": top["width"] + 2 * MARGIN, "height": height}
    return Image.open(io.BytesIO(page.screenshot(clip=clip)))


def screenshot(report: Path) -> Image.Image:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
        )
        page = browser.new_page(viewport=VIEWPORT)
        page.goto(report.resolve().as_uri())
        if not page.locator("#simulated").count():
            raise SystemExit(f"{report} is not of a simulated scan. Give the report of `gnathion demo`.")
        page.click('#chart [data-tooth="36"]')
        # With the whole page in sight, every 3D view draws itself.
        page.set_viewport_size(VIEWPORT | {"height": page.evaluate("document.body.scrollHeight")})
        for still in page.locator(".still").all():
            still.wait_for(state="hidden")
        page.locator('[data-scene="condyle-left"] canvas').hover()
        columns = column(page, "#chart", "#panorama"), column(page, "#thickness", "#condyle-tables")
        width = 2 * (columns[0].width + MARGIN)
        page.set_viewport_size({"width": width, "height": 100})
        page.add_style_tag(content=".bar { padding: 0 16px }")
        bar = Image.open(io.BytesIO(page.locator(".bar").screenshot()))
        browser.close()
    sheet = Image.new("RGB", (width, bar.height + max(c.height for c in columns) + 4 * MARGIN), "#f3f5f8")
    sheet.paste(bar)
    for number, image in enumerate(columns):
        sheet.paste(image, (MARGIN + number * image.width, bar.height + 2 * MARGIN))
    return sheet


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("report", type=Path)
    parser.add_argument("-o", "--out", type=Path, default=Path(__file__).with_name("report.png"))
    arguments = parser.parse_args()
    screenshot(arguments.report).save(arguments.out, optimize=True)
