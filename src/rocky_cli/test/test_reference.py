from pathlib import Path

from rocky_cli import reference

CHECKOUT = Path(__file__).parents[3]


def test_the_reference_page_matches_the_code():
    page = (CHECKOUT / "docs" / "reference.md").read_text()
    assert page == reference.page(), "see its first lines"
