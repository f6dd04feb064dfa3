"""The oldest browsers that the site runs in. web/static/browser-check.js turns older ones away."""

# Pyodide needs this Safari and this Chrome; the style sheet's :has() needs this Firefox.
OLDEST_BROWSERS = {"Safari": (16, 4), "Chrome": (112,), "Firefox": (121,)}


def oldest_browsers_in_words() -> str:
    return ", ".join(
        f"{name} {'.'.join(map(str, version))}" for name, version in OLDEST_BROWSERS.items()
    )
