"""Which page gets what, and which topics are followed for them."""

from hypothesis import given
from hypothesis import strategies as st

from rocky_console.audience import Audience, Feed, Page, encode


def test_a_later_page_gets_the_last_of_each_state_and_no_event_and_no_state_is_sent_twice():
    audience, inbox = Audience(), []
    audience.show("turn", 1)
    audience.show("turn", 2)
    audience.tell("cue", "wake")
    audience.join(Page(inbox.append))
    audience.show("turn", 2)
    assert inbox == [encode("turn", 2), encode("seat", "free")]


@given(st.lists(st.tuples(st.sampled_from(["toggle", "seat", "draw"]), st.integers(0, 2))))
def test_one_page_at_most_plays_and_feeds_follow_need(steps):
    feeds, inboxes = [frozenset()], [[], [], []]
    audience, pages, seated = Audience(), {}, None
    audience.follow = feeds.append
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
