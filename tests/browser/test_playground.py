"""The playground in a real browser, running the real wheel under Pyodide."""

import json
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlencode

import pytest

import hundred_one as h
from docs.playground.session import Session

pytestmark = pytest.mark.browser

MISSPELT = "extends classic\ndeal: 2\non J: next drows 13\nrounds: 1\n"
MARKUP = "<img src=x onerror=alert(1)>"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def handle(self):
        with suppress(ConnectionError):  # a page that closes while it is loading
            super().handle()


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    from docs._ext.playground import assemble

    folder = tmp_path_factory.mktemp("docs")
    assemble(folder / "playground")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/playground/"
        server.shutdown()


def test_it_shows_an_error_at_its_line_then_plays_the_corrected_rule(address, new_page, expect):
    page, requests = new_page(), []
    page.context.on("request", lambda request: requests.append(request.url))
    page.goto(f"{address}#seed=3")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.get_by_label("Rule file").fill(MISSPELT)
    expect(page.locator("#faults")).to_contain_text('Line 3, error: unknown effect "drows"')
    expect(page.locator("#faults")).to_contain_text('did you mean "draws"?')
    expect(page.locator("#editor .line:nth-child(3) u")).to_have_text("drows")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_disabled()
    assert page.locator("progress").evaluate("bar => bar.value") > 0.95

    page.locator("#faults button").click()  # selects the word, so typing replaces it
    page.keyboard.type("draws")
    expect(page.locator("#rulebook")).to_contain_text("13 cards")
    expect(page.locator("#faults li")).to_have_count(0)
    page.get_by_label("Pace").select_option("Instant")
    page.get_by_role("button", name="Play", exact=True).click()

    table, log = page.locator("#table"), ""
    for _ in range(300):
        page.wait_for_selector('#table.my-turn, #table[data-phase="over"]')
        log += page.locator(".log").inner_text()
        if table.get_attribute("data-phase") == "over":
            break
        revision = table.get_attribute("data-revision")
        cards = page.locator(".hand .playable")
        (cards if cards.count() else page.locator("[data-move]")).first.press("Enter")
        expect(table).not_to_have_attribute("data-revision", revision)
    expect(page.get_by_role("button", name="Play again")).to_be_visible()
    assert "13 cards" in log
    assert all(url.startswith((address, "data:")) for url in requests)


def test_a_shared_link_opens_the_same_rules_and_titles_stay_text(address, new_page, expect):
    text = f'extends classic\ntitle: "{MARKUP}"  # «ёж» & 100% ♠+\n'
    author, friend = new_page(), new_page(phone=True, locale="ru")
    author.goto(address)
    author.get_by_label("Rule file").fill(text)
    author.get_by_role("button", name="Share").click()
    friend.goto(author.get_by_label("A link to these rules").input_value())
    author.close()

    expect(friend.get_by_label("Файл правил")).to_have_value(text)
    expect(friend.locator("#rulebook h2")).to_have_text(MARKUP)
    friend.get_by_role("button", name="Играть").click()
    expect(friend.locator("#table .heading")).to_contain_text(MARKUP)
    assert friend.locator("img").count() == 0
    assert friend.evaluate("document.documentElement.scrollWidth <= innerWidth")

    friend.get_by_label("Взять за основу").select_option("mau-mau")
    expect(friend.locator("#rulebook h2")).to_have_text(h.load_variant("mau-mau").titles["ru"])
    friend.go_back()
    expect(friend.get_by_label("Файл правил")).to_have_value(text)


def test_a_failed_download_is_reported(address, new_page, expect):
    page = new_page()
    page.context.route("**/page.zip", lambda route: route.fulfill(status=404))
    page.goto(f"{address}#{urlencode({'rules': 'extends classic'})}")
    expect(page.get_by_role("alert").first).to_contain_text("page.zip: 404")


def calls_and_answers(text, seed):
    """A whole match on this Python, with the person always taking the first move."""
    session, call = Session(), ["start", "en", text, 3, "heuristic", str(seed)]
    while True:
        yield call, json.loads(session.answer(json.dumps(call)))
        state = session.state
        if state.is_over:
            return
        move = ["move", "en", str(h.legal_moves(state)[0]), state.revision]
        call = move if state.turn == 0 else ["bot_move", "en"]


def test_a_seed_gives_the_same_match_under_pyodide_as_here(address, new_page):
    games = {"extends classic with shuffle, dealer-by-lot": 2**70 + 1, "extends pesten": 7}
    expected = [pair for text, seed in games.items() for pair in calls_and_answers(text, seed)]
    page = new_page()
    archives = page.goto(f"{address}manifest.json").json()["archives"]
    [wheel] = [name for name in archives if "hundred_one" in name]
    assert wheel.endswith("-py3-none-any.whl")
    answers = page.evaluate(
        """async (calls) => {
          const python = new (await import("./python.js")).Python();
          return JSON.stringify(await Promise.all(calls.map((call) => python.call(...call))));
        }""",
        [call for call, _ in expected],
    )
    assert len(expected) > 200
    assert json.loads(answers) == [answer for _, answer in expected]
