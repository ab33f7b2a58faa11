"""Starts Firefox and WebKitGTK through Selenium, each with a profile of its own."""

import glob
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

from selenium import webdriver


class MissingProgramError(Exception):
    pass


def program(names, advice):
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        raise MissingProgramError(f"{names[0]} was not found. {advice}")
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program(["firefox-esr", "firefox"], "Install Firefox.")
    options.add_argument("-headless")
    driver = program(["geckodriver"], "Install it, from conda-forge for one, and put it on PATH.")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


@contextmanager
def webkit():
    advice = "On Debian or Ubuntu, install webkit2gtk-driver and xvfb."
    driver = program(["WebKitWebDriver"], advice)
    options = webdriver.WebKitGTKOptions()
    installed = glob.glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")
    options.binary_location = program(["MiniBrowser", *installed], advice)
    options.add_argument("--automation")
    with ExitStack() as stack:
        display = os.environ.get("DISPLAY") or stack.enter_context(virtual_screen(advice))
        service = webdriver.WebKitGTKService(driver, env=os.environ | {"DISPLAY": display})
        yield stack.enter_context(webdriver.WebKitGTK(options, service))


@contextmanager
def virtual_screen(advice):
    command = [program(["Xvfb"], advice), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


BROWSERS = {"firefox": firefox, "webkit": webkit}
