"""Headless Chromium as a phone. A test sets `pytest_plugins = ["tests.support.browser"]`, and is marked as slow."""

import contextlib
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.standins.server import PATIENCE

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PHONE = {"viewport": {"width": 390, "height": 780}, "device_scale_factor": 2, "is_mobile": True, "has_touch": True}

expect.set_options(timeout=PATIENCE * 1000)


def find_chromium():
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


@contextlib.asynccontextmanager
async def launched():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        try:
            yield browser
        finally:
            await browser.close()


@pytest.fixture
async def chromium():
    if not find_chromium():
        pytest.skip("needs Chromium on the PATH")
    async with launched() as browser:
        yield browser


@pytest.fixture
async def phone(chromium):
    """`await phone(address, color_scheme="dark")` opens a page. A script's error or a policy breach fails."""
    faults = []

    async def open_page(address, **options):
        page = await chromium.new_page(**PHONE | options)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        await page.goto(address)
        return page

    yield open_page
    assert not faults
