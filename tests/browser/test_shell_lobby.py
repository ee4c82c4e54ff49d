"""Between matches: the game to come, ready marks, and the ways that a match starts."""

from playwright.sync_api import expect

from tests.support.browser import barriers, button, heading
from tests.support.guests import eventually

# In place of Wordle's own module: a game that uses each of the lobby's hooks.
HOOKS = """
import { html } from "../../shell/kit.js";
export const defaults = ({ query }) => ({ word: query.get("word") });
export const oneUse = ["word"];
export const summary = ({ values }) => `The word is ${values.word}`;
export const intro = () => html`<p>Guess it.</p>`;
export const phone = () => html`<p>Playing</p>`;
"""

WATCH_PLAY_AGAIN = """
new MutationObserver(() => {
  const again = document.querySelector("parlour-after-match .primary");
  if (!again || "tappable" in window) return;
  const { x, y, width, height } = again.getBoundingClientRect();
  window.tappable = again.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).observe(document, { childList: true, subtree: true });
"""


def with_hooks(page):
    page.route(
        "**/wordle/game.js", lambda route: route.fulfill(body=HOOKS, content_type="text/javascript")
    )
    page.add_init_script(WATCH_PLAY_AGAIN)


def test_everyone_sees_the_hosts_pick_and_it_starts_when_all_are_ready(server, devices):
    party = server.party(3)
    room = f"r/{party.code}"
    host, ania = (devices.phone(room, guest=guest) for guest in (party.host, party.players[0]))
    wall = devices.screen(f"{room}/screen", size=(1024, 768))
    host.get_by_role("radio", name="Impostor").check()
    host.get_by_role("switch", name="Start when all are ready").check()
    expect(host.locator("footer").get_by_text("keep it open")).to_be_in_viewport(ratio=1)
    for page in (ania, wall):
        expect(heading(page, "Next up: Impostor")).to_be_visible()

    with party.players[1].socket(), party.players[2].socket():
        party.players[1].do("ready", ready=True)
        button(ania, "I’m ready").click()
        for page in (host, ania, wall):
            expect(page.get_by_text("2 of 3 ready")).to_be_visible()
            expect(page.locator(".ready-mark")).to_have_count(2)
            assert barriers(page) == []
        button(wall, "How to play").click()
        expect(wall.get_by_role("dialog", name="Impostor")).to_be_visible()
        assert party.host.match() is None

        party.players[2].do("ready", ready=True)
        expect(wall.locator("main[data-game=impostor]")).to_be_visible()
        expect(wall.locator("dialog")).to_have_count(0)


def test_a_setting_from_the_address_is_used_once_and_play_again_ignores_a_double_tap(
    server, devices
):
    party = server.party(2)
    path = f"r/{party.code}?game=wordle&word=adieu"
    host = devices.phone(path, guest=party.host, prepare=with_hooks)
    expect(host.get_by_text("The word is adieu")).to_be_visible()
    button(host, "How to play").click()
    expect(host.get_by_text("Guess it.")).to_be_visible()
    expect(host.locator("dialog")).to_have_css("--accent", "#22763f")
    button(host, "Got it").click()

    button(host, "Start Wordle").click()
    eventually(lambda: (party.host.match() or {}).get("phase") == "playing")
    for player in party.players:
        player.send("guess", word="adieu")
    button(host, "Play again").click()
    assert host.evaluate("tappable") is False
    eventually(lambda: party.host.match()["number"] == 2)
    party.host.do("abandon")
    expect(host.get_by_text("The word is undefined")).to_be_visible()


def test_the_host_keeps_the_code_and_erases_the_names(server, devices):
    party = server.party(2)
    host = devices.phone(f"r/{party.code}", guest=party.host)
    button(host, "Room controls").click()
    host.get_by_text("After today").click()
    host.get_by_role("radio", name="30 days").click()
    expect(host.get_by_text("Kept until")).to_be_visible()
    expect(host.get_by_role("radio", name="30 days")).to_be_checked()
    assert barriers(host) == []
    button(host, "Erase all names").click()
    host.get_by_role("button", name="Erase", exact=True).click()
    expect(host.locator("main .seat bdi")).to_have_text(["#1", "#2"])


def test_todays_wordle_is_above_the_fold_even_under_the_way_back_to_a_room(server, devices):
    party = server.party(1)
    page = devices.phone(f"r/{party.code}", guest=party.players[0], locale="de")
    expect(page.locator(".welcome")).to_be_visible()
    page.goto("./")
    for link in (f"r/{party.code}", "wordle"):
        expect(page.locator(f'a[href$="/{link}"]')).to_be_in_viewport(ratio=1)
