"""A smoke test in Firefox and WebKit: start, moves, hint, offline.

It needs more programs than the other tests (docs/building.md), so it runs only when named:

    python build.py test tests/browser/other_browsers.py
"""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

DEAL = "#tripeaks/1"
OPENING = "3C 4C 5C draw"
REST_OF_THE_WIN = """KH QD JS TS 9S draw 3H 2S AS draw draw draw 9D draw 5H draw draw draw AH KC AD
    draw QC JC QH KS draw draw 5S draw 7H draw 7C draw KD draw 5D draw 2D draw 9H draw JD"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on the PATH; see docs/building.md"
    return str(found)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    assert "DISPLAY" in os.environ, "WebKit needs a display: start this under xvfb-run"
    service = WebKitService(program("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program(
        "MiniBrowser", *Path("/usr/lib").glob("*/webkit*/MiniBrowser")
    )
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


@pytest.fixture(params=[firefox, webkit])
def driver(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param() as driver:
        driver.set_window_size(1200, 900)
        yield driver


def until(driver, expression):
    wait = WebDriverWait(driver, timeout=90, poll_frequency=0.2)
    return wait.until(lambda _: driver.execute_script(f"return {expression}"), expression)


def wait_until_still(driver):
    until(driver, "document.querySelector('html[data-ready]')")
    until(driver, "document.getAnimations().every((a) => a instanceof CSSAnimation)")


def face_up(driver):
    cards = driver.find_elements(By.CSS_SELECTOR, "[data-card]")
    return sorted(card.get_dom_attribute("data-card") for card in cards)


def tap(driver, selector):
    """By position, as a finger would: a card may lie on the place that is named."""
    wait_until_still(driver)
    ActionChains(driver, duration=0).click(driver.find_element(By.CSS_SELECTOR, selector)).perform()


def press(driver, name):
    buttons = driver.find_elements(By.TAG_NAME, "button")
    next(button for button in buttons if button.text.strip() == name).click()


def play(driver, moves):
    for move in moves.split():
        tap(driver, "[data-pile=stock]" if move == "draw" else f"[data-card='{move}']")


def hint(driver):
    """Its reason; the notice has only a title while the worker is thinking."""
    press(driver, "Hint")
    return until(driver, "document.querySelector('#notice:not([hidden]) #notice-text')?.innerText")


def test_start_moves_hint_and_offline(driver, server):
    driver.get(server.url + DEAL)
    play(driver, OPENING)
    assert hint(driver)
    until(driver, "navigator.serviceWorker.controller")
    cards = face_up(driver)

    server.stop()
    driver.get("about:blank")  # Firefox's driver refreshes past the service worker.
    driver.get(server.url + DEAL)
    wait_until_still(driver)
    assert driver.execute_script("return Boolean(navigator.serviceWorker.controller)")
    assert face_up(driver) == cards
    assert hint(driver)
    play(driver, REST_OF_THE_WIN)
    until(driver, "document.documentElement.dataset.outcome === 'won'")
