"""One win of each game in Firefox, in WebKitGTK, and in Chromium posing as an iPhone."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tools.boards import REGIONS, star_selectors

pytestmark = pytest.mark.browsers

PATIENCE_S = 90
SHORTEST_WIN = "13123213212313"  # the rods to press, with three disks


class PlaywrightPlayer:
    def __init__(self, page, press):
        page.set_default_timeout(PATIENCE_S * 1000)
        self.open, self.evaluate, self.wait_for = page.goto, page.evaluate, page.wait_for_selector
        self.press = press


class SeleniumPlayer:
    def __init__(self, driver):
        self._driver = driver
        self.open = driver.get

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def press(self, selector):
        ActionChains(self._driver, duration=0).click(self.wait_for(selector)).perform()

    def wait_for(self, selector):
        wait = WebDriverWait(self._driver, PATIENCE_S)
        return wait.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))


def program(name, package):
    return shutil.which(name) or pytest.fail(f"{name} is missing: install Debian's {package}")


@pytest.fixture
def firefox(playwright):
    path = program("firefox-esr", "firefox-esr")
    with playwright.firefox.launch(channel="moz-firefox", executable_path=path) as browser:
        page = browser.new_page()
        yield PlaywrightPlayer(page, page.click)


@pytest.fixture
def iphone(playwright, open_page):
    user_agent = playwright.devices["iPhone 15"]["user_agent"]
    page = open_page(touch=True, user_agent=user_agent)
    return PlaywrightPlayer(page, page.tap)


@pytest.fixture
def display():
    command = [program("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def webkit(display):
    driver_path = program("WebKitWebDriver", "webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    environment = {**os.environ, "DISPLAY": display}
    service = webdriver.WebKitGTKService(driver_path, env=environment, log_output=subprocess.STDOUT)
    with webdriver.WebKitGTK(options=options, service=service) as driver:
        yield SeleniumPlayer(driver)


@pytest.fixture(params=["firefox", "webkit", "iphone"])
def player(request):
    return request.getfixturevalue(request.param)


def test_both_games_can_be_won(player, site_url):
    player.open(f"{site_url}#/hanoi?disks=3")
    player.wait_for("html[data-ready] [data-disk]")
    for rod in SHORTEST_WIN:
        player.press(f"[data-rod='{rod}']")
    player.wait_for("dialog[data-result][data-stars='3']")

    player.open(f"{site_url}#/yildizlar?size=6&level=medium")
    player.wait_for("html[data-ready] [data-cell]")
    assert player.evaluate("document.querySelectorAll('dialog[open]').length") == 0
    for cell in star_selectors(player.evaluate(REGIONS)):
        player.press(cell)
    player.wait_for("dialog[data-result][open]")
