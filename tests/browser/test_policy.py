"""The Content-Security-Policy is in force. Every other browser test fails on a breach of it."""

import pytest

pytestmark = pytest.mark.chores

TRY_FORBIDDEN_THINGS = """() => new Promise((resolve) => {
    const refused = new Set();
    addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
        if (refused.add(effectiveDirective).size === 3) resolve([...refused].sort());
    });
    const add = (tag, properties) =>
        document.head.append(Object.assign(document.createElement(tag), properties));
    add("script", { text: "window.ran = true" });
    add("style", { textContent: "body { display: none }" });
    fetch("data:,anything").catch(() => {});
    setTimeout(() => resolve([...refused].sort()), 20000);
})"""


@pytest.mark.parametrize("link", ["", "help.html", "credits.html"])
def test_inline_code_and_foreign_requests_are_refused(open_page, problems, link):
    problems.expect("Content.Security.Policy")
    page = open_page(link)
    refused = page.evaluate(TRY_FORBIDDEN_THINGS)
    assert refused == ["connect-src", "script-src-elem", "style-src-elem"]
    assert page.evaluate("window.ran") is None
    assert problems.seen, "the fixtures must notice a breach"


@pytest.mark.parametrize("pattern", ["", ".", ".*", r"\w+", "Traceback|", "Uncaught"])
def test_no_test_may_expect_every_error(problems, pattern):
    with pytest.raises(ValueError, match="would hide every error"):
        problems.expect(pattern)


def test_expecting_one_error_hides_no_other(problems):
    problems.expect("python.zip: HTTP 404")
    problems.seen += ["Error: python.zip: HTTP 404", "Uncaught: x is not defined"]
    assert problems.unexpected() == [problems.seen.pop()]


def test_the_credits_name_each_work_and_hold_its_licence(open_page, axe):
    page = open_page("credits.html", viewport=(320, 568))
    for work in ("PyScript", "Pyodide", "Python", "Adrian Kennard", "Roboto Slab", "Lucide"):
        assert work in page.locator("ul").inner_text()
    assert "asyncio/__init__.py is replaced" in page.locator("main").inner_text()
    page.get_by_text("lucide-static").click()
    assert "ISC License" in page.locator("details[open]").inner_text()
    assert axe(page) == []
