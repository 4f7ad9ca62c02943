"""His app in Chromium, for tests and the benchmark."""

from playwright.async_api import expect

SAID = ".message[data-id] .words"  # of the messages that Satchel has on disk


async def sign_in(page):
    """On a page that was opened by a link."""
    await page.click("#enter")
    await await_connection(page)


async def await_connection(page):
    await expect(page.locator("body")).to_have_attribute("data-state", "live")


async def write(page, text):
    await page.fill("#words", text)
    await page.click("#send")


async def ask(page, text, expected):
    """Returns the newest of Satchel's messages that hold the expected words, once there is one more of them."""
    answers = page.locator(".theirs[data-id]", has_text=expected)
    before = await answers.count()
    await write(page, text)
    await expect(answers.nth(before)).to_be_visible()
    return page.locator(f"[data-id='{await answers.last.get_attribute('data-id')}']")
