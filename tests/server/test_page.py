"""The page at `/`, in a real browser."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from serving import serving

BROWSER = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
pytestmark = pytest.mark.skipif(not BROWSER, reason="Chromium is not installed")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


def test_the_example_is_marked_beside_its_evidence(browser, verifier):
    with serving(verifier, local_only=True) as client, browser.new_page() as page:
        page.goto(str(client.base_url))
        page.get_by_role("button").click()
        report = page.frame_locator("iframe")
        expect(report.locator("strong .claim.supported")).to_have_text("Team", timeout=60_000)
        report.locator("li .claim.contradicted").first.click()
        expect(report.locator("mark.of2", has_text="5 GB")).to_have_css("outline-style", "solid")


def test_pasted_markup_stays_text_and_nothing_is_fetched(browser):
    with serving(keys={"k": None}) as client, browser.new_page() as page:
        own, fetched = str(client.base_url), []
        page.on("request", lambda request: fetched.append(request.url))
        markup = f"<script>document.title = 1</script> <img src={own}/a> ![b]({own}/b) [c](javascript:1)"
        page.goto(own)
        page.fill("[name=answer]", f"It shows {markup} here.")
        page.fill("[name=sources]", f"It shows {markup} here.")
        page.get_by_role("button").click()
        expect(page.get_by_role("status")).to_contain_text("API key")
        page.fill("[name=key]", "k")
        page.get_by_role("button").click()
        expect(page.frame_locator("iframe").locator(".answer")).to_contain_text(markup)
    assert {url for url in fetched if not url.startswith("blob:")} == {f"{own}/", f"{own}/report"}
