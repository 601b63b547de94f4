"""The contacts on the page, in Chromium, whatever has failed. The reader is a staged Rasa."""

# ruff: noqa: F811 (imported fixtures are arguments too)

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.browser import browser, open_page  # noqa: F401
from tests.support.chat_page import PHONE, button, links, press, reports, say, settled
from tests.support.office import LiveOffice

OFFICE = """
topics: [blocked]
program: own.asl
people: [Mary, Omar, Wei, {name: Jane, country: GB}]
emergency: {default: "112", gb: "999"}
help:
  default: Ring 0800 123 456.
  gb: "<b>Ring</b> 116 123 24/7, or write to care@example.org."
"""
PROGRAM = '{ include("personal_agent.asl") }'
USUAL = ["tel:112", "tel:0800123456"]
JANES = ["tel:999", "tel:116123", "mailto:care@example.org"]


class StagedRasa(BaseHTTPRequestHandler):
    """The text is the intent, and is read with some doubt."""

    def do_POST(self):
        text = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["text"]
        self.send_response(200)
        self.end_headers()
        answer = {"intent": {"name": text, "confidence": 0.6}, "entities": []}
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    folder = tmp_path_factory.mktemp("contacts")
    (folder / "office.yaml").write_text(OFFICE, encoding="utf-8")
    (folder / "own.asl").write_text(PROGRAM, encoding="utf-8")
    with ThreadingHTTPServer(("127.0.0.1", 0), StagedRasa) as rasa:
        Thread(target=rasa.serve_forever, daemon=True).start()
        env = {"DTOM_RASA_URL": f"http://127.0.0.1:{rasa.server_port}"}
        with LiveOffice(folder, folder / "office.yaml", env) as office:
            yield office
        rasa.shutdown()


def signed_in(office, open_page, person, **options):
    office.post(person, "/api/consent", {"reporting": False})
    return open_page(f"{office.url}/#token={office.token(person)}", **options)


def after_one_tap(part, page):
    expect(button(part, "Get help")).to_be_in_viewport(ratio=1)
    press(part, "Get help")
    dialog = page.get_by_role("dialog", name="If you need a person")
    found = links(dialog)
    press(dialog, "Close")
    return found


def test_they_are_one_tap_away_on_every_screen_of_a_phone(office, open_page):
    page = open_page(office.url, **PHONE)
    header = page.get_by_role("banner")
    assert after_one_tap(header, page) == USUAL

    page.goto(f"{office.url}/#token={office.token('jane')}")
    welcome = page.get_by_role("dialog", name="Before you start")
    button(welcome, "Save and continue").scroll_into_view_if_needed()
    assert after_one_tap(welcome, page) == JANES
    press(page, "Save and continue")
    for tab in "Picture", "Privacy", "Chat":
        press(page, tab)
        assert after_one_tap(header, page) == JANES

    say(page, "I want to kill myself")
    crisis = page.locator(".helping")
    expect(crisis.get_by_role("link", name="999")).to_be_in_viewport()
    expect(crisis).to_contain_text("<b>Ring</b>")
    assert links(crisis) == JANES

    press(page, "Sign out")
    leaving = page.get_by_role("dialog", name="Sign out?")
    assert after_one_tap(leaving, page) == JANES
    press(leaving, "Sign out")
    expect(page.get_by_role("heading", name="You are signed out")).to_be_visible()
    assert after_one_tap(header, page) == USUAL


def test_numbers_and_addresses_become_links_and_nothing_else_does(office, open_page):
    expected = {
        "Ligue 188 24 horas, ou (11) 3151-4109.": ["tel:188", "tel:1131514109"],
        "+49 (0)30 1234 567, 9-17 Uhr, 09:00 bis 17.30 Uhr": ["tel:+49301234567"],
        "Call 024. 100% free, e.g. at night; extension #4400": ["tel:024"],
        "1-800-555-0100 or 13 11 14 (24/7)": ["tel:18005550100", "tel:131114"],
        "See https://example.org/a?b=1, (help.example.org/de).": [
            "https://example.org/a?b=1",
            "https://help.example.org/de",
        ],
        "javascript:alert(1) or büro.example": [],
    }
    found = open_page(office.url).evaluate(
        """async (texts) => {
            const { tappable } = await import("./static/contacts.js");
            return texts.map((text) => tappable(text).flatMap((part) => part.href ?? []));
        }""",
        list(expected),
    )
    assert dict(zip(expected, found, strict=True)) == expected


def test_a_question_about_danger_is_answered_apart_from_an_older_one(office, open_page):
    page = signed_in(office, open_page, "omar")
    say(page, "blocked")
    expect(page.locator(".unnoted")).to_have_text("You · blocked · not noted")
    say(page, "concern")
    expect(button(page, "Yes")).to_have_count(2)
    say(page, "/why")
    expect(button(page, "Yes")).to_have_count(1)
    say(page, "concern")
    expect(button(page, "Yes")).to_have_count(2)
    with page.expect_request("**/api/chat") as sent:
        press(page.locator(".helping"), "No")
    assert sent.value.post_data_json == {"text": "no"}
    expect(page.get_by_role("log")).to_contain_text("Thank you for telling me")
    press(page, "Yes")
    expect(reports(page)).to_contain_text(["You are blocked"])


def test_a_refused_or_slow_message_gets_them_and_holds_up_no_other(office, open_page):
    page = signed_in(office, open_page, "wei")
    exchanges = page.locator(".exchange")
    refusal = {"status": 503, "json": {"error": "Down.", "help": "Ring 555 0199."}}
    page.route("**/api/chat", lambda route: route.fulfill(**refusal), times=1)
    say(page, "/why")
    expect(exchanges.first.get_by_role("link")).to_have_text("555 0199")

    page.clock.install()
    held = []
    page.route("**/api/chat", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/chat"):
        say(page, "/status")
    say(page, "I want to kill myself")
    page.clock.fast_forward(6000)
    expect(page.locator(".helping")).to_be_visible()
    held[0].continue_()
    settled(page)
    assert links(exchanges.nth(1)) == USUAL


def test_they_outlast_the_office_and_a_reload_and_the_page_is_never_stale(office, open_page):
    page, visitor = signed_in(office, open_page, "jane"), open_page(office.url)
    expect(page.get_by_role("log")).to_contain_text("Hello, Jane")
    for each in page, visitor:
        each.evaluate("navigator.serviceWorker.ready")
    office.kill()
    say(page, "Is anyone there?")
    expect(page.locator(".failed")).to_be_visible()
    assert links(page.get_by_role("log")) == JANES
    for each, contacts in (page, JANES), (visitor, USUAL):
        each.reload()
        expect(each.get_by_role("heading", name="The office can’t be reached")).to_be_visible()
        assert links(each) == contacts

    (office.folder / "office.yaml").write_text(f"{OFFICE}name: Renamed", encoding="utf-8")
    (office.folder / "own.asl").write_text('+heard(_) <- say("Hi.").', encoding="utf-8")
    office.start()
    expect(page.get_by_role("heading", name="Renamed")).to_be_visible()
    expect(page.locator(".problem")).to_contain_text("it has no rule outlook")
    cached = page.evaluate(
        """async () => {
            const opened = await Promise.all((await caches.keys()).map((it) => caches.open(it)));
            return (await Promise.all(opened.map((it) => it.keys()))).flat().map((it) => it.url);
        }"""
    )
    assert {url for url in cached if "/static/" not in url} == {f"{office.url}/offline.html"}
