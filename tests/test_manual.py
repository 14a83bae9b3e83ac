import re

import pytest

from .tools import manual


@pytest.mark.parametrize("page", manual.pages_with_scenes(), ids=lambda page: page.name)
def test_a_pages_cards_are_the_bots_own(page):
    written = page.read_text("utf-8")
    assert manual.with_fresh_cards(written) == written, "run make snapshots, and read the diff"


def test_the_glossary_is_the_one_that_rules_answers_from():
    assert manual.glossary() == manual.GLOSSARY_PAGE.read_text("utf-8"), "run make snapshots"


def test_every_link_leads_to_a_page_and_a_heading():
    for page in (manual.ROOT / "README.md", *manual.ROOT.glob("docs/*.md")):
        for target, heading in re.findall(r"\]\((?!https:)([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
            linked = page.parent / target if target else page
            assert linked.exists(), f"{page.name}: {target}"
            titles = re.findall(r"(?m)^#+ (.*)", linked.read_text("utf-8")) if heading else []
            anchors = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
            assert not heading or heading in anchors, f"{page.name}: {target}#{heading}"
