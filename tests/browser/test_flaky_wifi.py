from playwright.sync_api import expect

from tests.browser.chromium import set_asleep
from tests.browser.hands import complete, tap


def test_a_command_whose_answer_is_lost_is_sent_again_and_applies_once(party, console):
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json)
        response = route.fetch()
        route.abort() if len(sent) == 1 else route.fulfill(response=response)

    console.route("**/api/commands*", lose_the_first_answer)
    tap(console, "Ogre: 59 hp")
    complete(console, {"Amount": 9}, "Damage")
    assert (len(sent), party.who("Ogre")["hp"]) == (2, 50)


def test_a_phone_that_slept_shows_the_true_state_on_waking(party, phone):
    expect(phone.locator("#status")).to_have_text("No fight is under way.")
    set_asleep(phone, True)
    party.deal(Mao="KH", Brenna="9S", Ogre="5D")
    party.next()
    # With its timers stopped, only the waking itself can bring the page up to date.
    phone.clock.pause_at(4_000_000_000)
    expect(phone.locator("#status")).to_have_text("No fight is under way.")
    set_asleep(phone, False)
    expect(phone.locator("#status")).to_have_text("Your turn.")
