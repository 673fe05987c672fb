"""The pages in a real browser, used as a reader uses them."""

import re
from dataclasses import replace

import builders
import numpy as np
import pytest
from pictures import pixels
from playwright.sync_api import expect

from gnathion.core.findings import Finding
from gnathion.report import colours, render_comparison, render_report

expect.set_options(timeout=30_000)  # software WebGL on a busy machine
SELECTED = re.compile("selected")
NEXT_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.fixture(scope="module")
def html(results):
    return render_report(results)


@pytest.fixture(scope="module")
def page(opened, html):
    with opened(html, webgl=True) as page:
        yield page


def canvas_of(page, scene):
    view = page.locator(f'[data-scene="{scene}"]')
    view.evaluate("view => view.scrollIntoView({block: 'center'})")
    expect(view).to_have_class(re.compile("drawn"))
    page.evaluate(NEXT_FRAMES)
    return view.locator("canvas")


def drawn(canvas) -> np.ndarray:
    return pixels(canvas.evaluate("canvas => canvas.toDataURL()"))


def where(image, colour) -> np.ndarray:
    """The (x, y) of the opaque pixels that have this colour, however they are lit."""
    rgb = image[..., :3].astype(float)
    cosine = rgb @ colour / np.maximum(np.linalg.norm(rgb, axis=-1) * np.linalg.norm(colour), 1)
    return np.argwhere((cosine > 0.9995) & (image[..., 3] == 255))[:, ::-1]


def tooth_at(image, fdi) -> np.ndarray:
    found = where(image, colours.tooth_colour(fdi))
    assert len(found) > 200
    return np.median(found, axis=0)


def chart(page, fdi):
    return page.locator(f'#chart [data-tooth="{fdi}"]')


def assert_selected_everywhere(page, fdi):
    expect(chart(page, fdi)).to_have_attribute("aria-pressed", "true")
    expect(page.locator(f'tr[data-tooth="{fdi}"]')).to_have_class(SELECTED)
    expect(page.locator(f'#panorama path[data-tooth="{fdi}"]')).to_have_class(SELECTED)
    expect(page.locator(f'.slice.shown path[data-tooth="{fdi}"]')).to_have_class(SELECTED)
    expect(page.locator("[data-details]:visible")).to_have_attribute("data-details", str(fdi))
    expect(page.locator(f'.selected:not([data-tooth="{fdi}"])')).to_have_count(0)


@pytest.mark.parametrize("place", ["#chart button", "#teeth-tables tr", "#panorama path"])
def test_a_click_on_tooth_36_selects_it_everywhere(page, place):
    chart(page, 11).click()
    page.locator(f'{place}[data-tooth="36"]').click()
    assert_selected_everywhere(page, 36)
    details = page.locator("[data-details]:visible")
    expect(details).to_contain_text("Lower left first molar")
    expect(details.locator("dd").first).to_have_text("16.0")
    expect(details.locator("img")).to_have_count(2)


def test_a_click_in_the_3d_view_selects_the_tooth_and_marks_it_there(page):
    chart(page, 11).click()
    canvas = canvas_of(page, "teeth")
    x, y = tooth_at(drawn(canvas), 36)
    canvas.click(position={"x": x, "y": y})
    assert_selected_everywhere(page, 36)
    halo = np.argwhere((drawn(canvas_of(page, "teeth")) == 255).all(axis=-1))
    assert np.median(halo[:, 1]) == pytest.approx(x, abs=30)


def test_the_patients_right_is_on_the_left(page):
    for place in ("#chart button", "#panorama path"):
        right, left = (page.locator(f'{place}[data-tooth="{fdi}"]').bounding_box() for fdi in (46, 36))
        assert right["x"] < left["x"]
    chart(page, 36).click()
    right, left = (page.locator(f'.shown path[data-tooth="{fdi}"]').bounding_box() for fdi in (46, 36))
    assert right["x"] < left["x"]
    right, left = (
        page.locator(f'[data-scene="condyle-{side}"]').bounding_box() for side in ("right", "left")
    )
    assert right["x"] < left["x"]
    for picture in ("#panorama", ".slice.shown", "#teeth-3d .live"):
        expect(page.locator(f"{picture} .on-left")).to_have_text("R")


def test_the_3d_view_has_true_sides_and_a_true_scale_bar(page):
    chart(page, 11).click()
    image = drawn(canvas_of(page, "teeth"))
    bar = page.locator("#teeth-3d .live .scale-bar")
    mm_per_pixel = float(bar.inner_text().split()[0]) / bar.bounding_box()["width"]
    across, _ = tooth_at(image, 36) - tooth_at(image, 46)
    apart_mm = builders.TOOTH_CENTRES_MM[36][0] - builders.TOOTH_CENTRES_MM[46][0]
    assert across * mm_per_pixel == pytest.approx(apart_mm, abs=1)


def test_presets_turn_the_view_and_an_occlusal_one_hides_the_other_jaw(page):
    chart(page, 11).click()
    page.click('#teeth-3d [data-preset="left"]')
    image = drawn(canvas_of(page, "teeth"))
    assert tooth_at(image, 21)[0] < tooth_at(image, 36)[0]
    expect(page.locator("#teeth-3d .live .on-left")).to_have_text("A")
    page.click('#teeth-3d [data-preset="lower"]')
    image = drawn(canvas_of(page, "teeth"))
    assert tooth_at(image, 46)[0] < image.shape[1] / 2
    assert len(where(image, colours.tooth_colour(21))) == 0
    page.click('#teeth-3d [data-preset="front"]')


def test_pulps_show_through_the_teeth_on_request(page):
    def red_pixels():
        red, green, _, alpha = np.moveaxis(drawn(canvas_of(page, "teeth")).astype(int), -1, 0)
        return np.count_nonzero((red > green + 70) & (alpha == 255))

    assert red_pixels() == 0
    page.check('[data-option="pulp"]')
    assert red_pixels() > 200
    page.uncheck('[data-option="pulp"]')


@pytest.mark.parametrize(
    ("preset", "thickness_mm", "region"), [("front", 1.0, "anterior"), ("back", 2.2, "posterior")]
)
def test_the_pointer_and_the_colour_give_the_thickness(page, preset, thickness_mm, region):
    page.click(f'#thickness [data-preset="{preset}"]')
    canvas = canvas_of(page, "condyle-left")
    canvas.hover()
    reading = page.locator('[data-scene="condyle-left"] .reading')
    expect(reading).to_contain_text(region)
    assert float(reading.inner_text().split()[0]) == pytest.approx(thickness_mm, abs=0.02)
    image = drawn(canvas)
    middle = image[image.shape[0] // 2, image.shape[1] // 2, :3]
    assert middle == pytest.approx(colours.thickness_colours(thickness_mm), abs=8)


def test_keys_turn_a_condyle_to_its_grey_cut_face(page):
    page.click('#thickness [data-preset="front"]')
    canvas = canvas_of(page, "condyle-right")
    canvas.focus()
    page.mouse.move(0, 0)
    for _ in range(8):
        canvas.press("ArrowUp")
    expect(page.locator('[data-scene="condyle-right"] .reading')).to_have_text("No value: cut face")
    assert len(where(drawn(canvas_of(page, "condyle-right")), colours.UNMEASURED_COLOUR)) > 500


def test_the_notation_changes_everywhere(page):
    for notation, name in (("Universal", "19"), ("Palmer", "LL6"), ("FDI", "36")):
        page.get_by_role("button", name=notation).click()
        for place in ("#chart button", "#teeth-tables button", "#panorama .tag"):
            expect(page.locator(f'{place}[data-tooth="36"]')).to_have_text(name)


def test_the_keyboard_moves_through_the_chart(page):
    chart(page, 11).press("Enter")
    for key, fdi in (("ArrowRight", 21), ("ArrowDown", 36), ("ArrowLeft", 46)):
        page.keyboard.press(key)
        assert_selected_everywhere(page, fdi)


def test_keys_and_the_wheel_scroll_the_slices(page):
    slider, place = page.locator("#axial [type=range]"), page.locator(".slice.shown .place")
    slider.press("Home")
    slider.press("ArrowUp")
    expect(place).to_contain_text("2 of")
    page.locator(".slice.shown .picture").hover()
    page.mouse.wheel(0, -100)
    expect(place).to_contain_text("3 of")


def test_outlines_can_be_switched_off(page):
    outlines = page.locator("#condyle-sections path:visible")
    expect(outlines).to_have_count(8)
    page.uncheck("#condyle-sections [data-overlay]")
    expect(outlines).to_have_count(0)


def test_every_picture_has_side_marks_and_a_scale_bar(page):
    count = page.locator(".picture").count()
    assert count > 50
    for part in (".on-left b", ".on-right b", ".scale-bar"):
        assert sum(map(bool, page.locator(f".picture {part}").all_text_contents())) == count


def test_it_prints_on_a_few_a4_pages(page):
    pdf = page.pdf(prefer_css_page_size=True)
    sizes_mm = np.array(re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf), dtype=float) / 72 * 25.4
    assert 3 <= len(sizes_mm) <= 5
    assert np.allclose(sizes_mm, (210, 297), atol=0.5)


def test_a_tablet_without_webgl_gets_still_pictures_and_can_tap(opened, html):
    with opened(html, viewport={"width": 768, "height": 1024}, has_touch=True) as page:
        expect(page.locator(".still img:visible")).to_have_count(3)
        expect(page.locator("canvas:visible, [data-preset]:visible")).to_have_count(0)
        still = pixels(page.locator("#teeth-3d .still img").get_attribute("src"))
        assert tooth_at(still, 46)[0] < tooth_at(still, 36)[0]
        chart(page, 36).tap()
        assert_selected_everywhere(page, 36)
        assert page.evaluate("document.documentElement.scrollWidth") <= 768


def test_it_can_be_read_without_scripts(opened, html):
    with opened(html, java_script_enabled=False) as page:
        for picture in ("#panorama img", "#teeth-3d img", ".slice.shown img", "#regions"):
            expect(page.locator(picture)).to_be_visible()
        expect(page.locator("input:visible")).to_have_count(0)


def test_markup_in_the_label_headers_and_findings_stays_text(opened, results):
    text = '</title></script><b id="made">Zoë & "{{ 1 + 1 }}"</b>'
    scan = replace(results.scan, manufacturer=text, modality=text)
    changed = replace(results, label=text, scan=scan, findings=(Finding("any", text, fdi=36),), source=None)
    with opened(render_report(changed)) as page:
        assert page.title() == text
        expect(page.locator("#made")).to_have_count(0)
        for place in ("h1", ".meta", "#findings"):
            expect(page.locator(place)).to_contain_text(text)


def test_a_comparison_colours_loss_and_hides_noise_until_asked(opened, comparison):
    with opened(render_comparison(comparison), webgl=True) as page:
        assert page.title() == "<i>2024</i> → Second visit"
        canvas = canvas_of(page, "surface-left")
        assert len(where(drawn(canvas), colours.change_colours(-0.8))) > 1000
        canvas.hover()
        expect(page.locator("#surface .reading")).to_have_text("−0.80 mm (noise ±0.30) · detected")
        noise = colours.change_colours(0.25)
        assert len(where(drawn(canvas_of(page, "thickness-left")), noise)) == 0
        page.check("#thickness [data-option]")
        assert len(where(drawn(canvas_of(page, "thickness-left")), noise)) > 1000
