"""Which page gets what, and which topics are followed for them."""

from hypothesis import given
from hypothesis import strategies as st

from rocky_console.audience import Audience, Feed, Page, encode


def test_a_later_page_gets_the_latched_state_unless_nobody_kept_it_fresh():
    audience, second, third = Audience(lambda _: None), [], []
    pages = [Page(lambda _: None), Page(second.append)]
    audience.join(pages[0])
    audience.tell("turn", 1, "turn")
    audience.tell("turn", 2, "turn")
    audience.tell("clause", "private words")
    audience.join(pages[1])
    assert second == [encode("turn", 2), encode("seat", "free")]
    for page in pages:
        audience.leave(page)
    audience.tell("turn", 3, "turn")  # was already on its way
    audience.join(Page(third.append))
    assert third == [encode("seat", "free")]


@given(st.lists(st.tuples(st.sampled_from(["toggle", "seat", "draw"]), st.integers(0, 2))))
def test_one_page_at_most_plays_and_feeds_follow_need(steps):
    feeds, inboxes = [frozenset()], [[], [], []]
    audience, pages, seated = Audience(feeds.append), {}, None
    for step, number in steps:
        if step == "toggle" and number in pages:
            audience.leave(pages.pop(number))
            seated = None if seated == number else seated
        elif step == "toggle":
            pages[number] = Page(inboxes[number].append)
            audience.join(pages[number])
        elif step == "seat" and number in pages:
            audience.seat(pages[seated := number])
        elif number in pages:
            audience.set_drawing(pages[number], not pages[number].draws)

        for inbox in inboxes:
            inbox.clear()
        audience.play(b"sound")
        assert inboxes == [[b"sound"] * (each == seated) for each in range(3)]
        assert (Feed.EVENTS in feeds[-1]) == bool(pages)
        assert (Feed.SPEAKER in feeds[-1]) == (seated is not None)
        assert (Feed.JOINTS in feeds[-1]) == any(page.draws for page in pages.values())
