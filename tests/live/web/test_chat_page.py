"""Chromium on the real `dtom up`, with the real language model."""

# ruff: noqa: F811 (imported fixtures are arguments too)

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from tests.support.browser import browser, open_page  # noqa: F401
from tests.support.chat_page import PHONE, button, click, double_tap, press, reports, say, settled
from tests.support.office import LiveOffice

MARKUP = "<IMG src=x onerror=alert(1)>"
OFFICE = f"""
people: [Mary, Jane, Omar, Wei, Ada, Noor, Ines, Uwe, Kim, Lou, Sam Ash, Sam Birch,
         {{name: "{MARKUP}", id: odd}}]
privacy: {{consent: ask, min_reporters: 1, release: 0}}
"""
STORED_TOKEN = "localStorage['dtom-token']"
REPORTING, REPORTED_ON = "Let me report on colleagues", "Let colleagues report on me"


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    (folder / "office.yaml").write_text(OFFICE, encoding="utf-8")
    with LiveOffice(folder, folder / "office.yaml", model=True) as office:
        yield office


@pytest.fixture
def sign_in(office, open_page):
    def sign_in(person, *choices, **options):
        page = open_page(f"{office.url}/#token={office.token(person)}", **options)
        welcome = page.get_by_role("dialog", name="Before you start")
        expect(welcome.get_by_role("switch", checked=False)).to_have_count(2)
        for choice in choices:
            welcome.get_by_role("switch", name=choice).check()
        with page.expect_response("**/api/view?after=*"):
            press(page, "Save and continue")
        return page

    return sign_in


def test_sign_in_consent_report_the_colleagues_view_and_erasure(office, sign_in):
    jane, mary = sign_in("jane", REPORTED_ON), sign_in("mary", REPORTING)
    assert mary.url == f"{office.url}/"
    expect(jane.get_by_text("Nothing to go on yet")).to_be_visible()

    say(mary, "Jane is really stressed")
    expect(mary.get_by_role("log")).to_contain_text("Jane · stressed")
    expect(reports(mary)).to_contain_text(["Jane is stressed"])
    expect(jane.locator(".score")).to_have_text(re.compile(r"(8\d|9\d|100)%"))
    expect(jane.get_by_role("img", name="Your trend: from")).to_be_visible()
    expect(jane.locator(".reason")).to_contain_text("What others have shared")
    expect(jane.get_by_role("log")).to_contain_text("Just checking in")
    assert "Mary" not in jane.content()
    expect(mary.get_by_text("Nothing to go on yet")).to_be_visible()

    with mary.expect_download() as download:
        say(mary, "/export")
    assert "UTC: Jane is stressed" in Path(download.value.path()).read_text(encoding="utf-8")
    with mary.expect_download() as download:
        press(mary, "As JSON")
    assert "jane" in json.dumps(json.loads(Path(download.value.path()).read_bytes())["reports"])

    press(mary, "Erase…")
    press(mary, "Erase everything")
    expect(reports(mary)).to_have_count(0)
    expect(mary.get_by_role("log")).not_to_contain_text("Jane")
    expect(jane.get_by_text("Nothing to go on yet")).to_be_visible()
    expect(jane.get_by_role("img", name="Your trend: nothing yet")).to_be_visible()
    expect(jane.get_by_role("log")).not_to_contain_text("Just checking in")


def test_choosing_undoing_and_opting_out_with_markup_kept_as_text(sign_in):
    page = sign_in("odd")
    expect(page.locator("#who")).to_contain_text(MARKUP)
    say(page, "/fine Omar")
    expect(page.locator(".unnoted")).to_contain_text("Omar · fine · not noted")
    press(page, "A colleague…")
    press(page, "Opt in")
    page.get_by_role("combobox", name="Colleague").select_option(label="Omar")
    press(page, "Fine")
    expect(reports(page)).to_contain_text(["Omar is not stressed"])

    say(page, "/stressed Sam")
    press(page, "Sam Birch")
    expect(reports(page).first).to_contain_text("Sam Birch is stressed")
    click(button(page, "Undo").last)
    expect(reports(page)).to_have_count(1)

    say(page, f"/help {MARKUP}")
    expect(page.locator(".mine").last).to_contain_text(MARKUP)
    expect(page.locator("img[src=x]")).to_have_count(0)
    assert "onerror" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")

    switch = page.get_by_role("switch", name=REPORTING)
    click(switch)
    press(page, "Cancel")
    expect(switch).to_be_checked()
    click(switch)
    press(page, "Opt out")
    expect(reports(page)).to_have_count(0)
    expect(switch).not_to_be_checked()


def test_a_small_phone_and_the_keyboard(sign_in):
    page = sign_in("omar", color_scheme="dark", **PHONE)
    page.get_by_role("log").focus()
    for _ in range(5):  # past the two openers, the scale and "I'm stressed"
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Noted: you are not stressed")
    for tab, heading in ("Chat", "agent"), ("Privacy", "choices"), ("Picture", "picture"):
        press(page, tab)
        expect(page.get_by_role("heading", name=f"Your {heading}")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.get_by_role("button", name="Retract: You are not stressed").press("Enter")
    expect(reports(page)).to_have_count(0)
    expect(page.get_by_role("heading", name="Your reports")).to_be_focused()


def test_a_lost_answer_a_rate_limit_a_restart_and_a_revoked_link(office, sign_in):
    page = sign_in("wei")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/api/reports", lose_the_answer, times=1)
    press(page, "I’m fine")
    press(page, "Try again")
    expect(page.locator(".failed, .typing")).to_have_count(0)
    expect(reports(page)).to_have_count(1)

    limited = {"status": 429, "headers": {"Retry-After": "2"}, "json": {"error": "Too much."}}
    page.route("**/api/chat", lambda route: route.fulfill(**limited), times=1)
    say(page, "/why")
    expect(page.get_by_role("button", name="Try again in")).to_be_disabled()
    press(page, "Try again")
    expect(page.get_by_role("log")).to_contain_text("Your own check-ins")

    office.kill()
    expect(page.locator("#banner")).to_contain_text("can’t be reached")
    office.start()
    expect(page.locator("#banner")).to_be_hidden()
    expect(reports(page)).to_have_count(1)

    assert office.command("revoke", "wei", "--data", office.data).returncode == 0
    gone = page.get_by_role("heading", name="This link no longer works")
    expect(gone).to_be_visible(timeout=10_000)  # a page's own wait is 20 s
    assert not re.search(r"\bWei\b", page.content())


def test_another_persons_link_asks_first_and_signing_out_forgets(office, sign_in):
    page = sign_in("ada")
    link = f"{office.url}/#token={page.evaluate(STORED_TOKEN)}"
    page.goto(f"{office.url}/#token={office.token('sam_ash')}")
    expect(page.get_by_role("alertdialog", name="Switch to Sam Ash?")).to_be_visible()
    page.keyboard.press("Escape")
    page.reload()
    expect(page.locator("#who")).to_contain_text("Ada")

    for cancel_link in False, True:
        press(page, "Sign out")
        leaving = page.get_by_role("dialog", name="Sign out?")
        leaving.get_by_role("switch").set_checked(cancel_link)
        press(leaving, "Sign out")
        expect(page.get_by_role("heading", name="You are signed out")).to_be_visible()
        assert page.evaluate("localStorage.length") == 0
        page.get_by_label("paste your link").fill(f" <{link}>. ")
        press(page, "Sign in")
    expect(page.get_by_role("heading", name="This link no longer works")).to_be_visible()
    assert link.partition("=")[2] not in office.log


def test_erasure_on_another_device_clears_an_open_page(office, sign_in):
    page = sign_in("kim")
    expect(page.locator("#app [data-rules]")).to_contain_text(
        "Each report is deleted after 90 days"
    )
    say(page, "/stressed")
    expect(reports(page)).to_have_count(1)
    office.post("kim", "/api/chat", {"text": "/erase yes"})
    expect(page.get_by_role("log")).to_have_text(re.compile("^Your agent: We start afresh"))
    expect(reports(page)).to_have_count(0)


def test_signing_out_forgets_the_person_even_if_the_office_cannot_be_told(sign_in):
    page = sign_in("lou")
    page.route("**/api/token", lambda route: route.abort())
    press(page, "Sign out")
    leaving = page.get_by_role("dialog", name="Sign out?")
    leaving.get_by_role("switch").check()
    press(leaving, "Sign out")
    expect(page.get_by_text("your link still works")).to_be_visible()
    assert page.evaluate("localStorage.length") == 0


def test_a_button_acts_on_its_own_message_and_once(office, sign_in):
    tall = {"width": 1280, "height": 1200}
    page = sign_in("noor", REPORTING, viewport=tall, reduced_motion="no-preference")
    double_tap(button(page, "I’m stressed"), between=lambda: settled(page))
    click(button(page, "Got it"))
    say(page, "/stressed Sam")
    say(page, "/fine Ada")
    expect(reports(page)).to_contain_text(["Ada is not", "You are feeling"])
    assert "%" not in page.get_by_role("log").inner_text()

    double_tap(button(page, "Sam Ash"))
    expect(reports(page)).to_contain_text(["Sam Ash is", "Ada is not", "You are feeling"])
    click(button(page, "Undo").first)
    expect(reports(page)).to_have_count(2)
    expect(page.locator(".undone")).to_have_text("You · stressed")
    expect(page.get_by_role("log")).to_contain_text("Just checking in")  # dismissed, so it stays
    click(button(page, "Undo").first)
    expect(reports(page)).to_have_text([re.compile("^Sam Ash")])
    click(button(page, "Restore").first)
    expect(reports(page)).to_contain_text(["Sam Ash is", "You are feeling"])

    retract = reports(page).first.get_by_role("button")
    double_tap(retract, between=lambda: expect(reports(page)).to_have_count(1))
    press(page.locator("#taken-back"), "Restore")
    expect(reports(page)).to_contain_text(["Sam Ash is", "You are feeling"])
    assert len(office.get("noor", "/api/reports")["reports"]) == 2


def test_the_page_follows_the_browser_the_persons_words_and_their_choice(office, open_page):
    page = open_page(office.url, locale="es-MX")
    expect(page.get_by_role("heading", name="Entra con tu enlace")).to_be_visible()
    press(page, "Idioma")
    expect(page.get_by_role("dialog")).to_contain_text("modelo de lenguaje")
    page.get_by_role("combobox").select_option(label="Deutsch")
    press(page, "Schließen")
    page.get_by_label("Link hier").fill(office.token("ines"))
    press(page, "Anmelden")
    press(page, "Speichern und weiter")
    expect(page.get_by_role("log")).to_contain_text("Hallo, Ines")
    press(page, "Bin gestresst")
    expect(page.locator(".score")).to_have_text(re.compile(r"^\d+\s%$"))
    expect(reports(page)).to_contain_text([re.compile(r"gestresstHeute, \d+:\d\dZurück")])

    press(page, "Sprache")
    expect(page.get_by_role("combobox")).to_have_value("de")
    with page.expect_response("**/api/language"):
        page.get_by_role("combobox").select_option("auto")
    press(page, "Schließen")
    say(page, "Hoje eu estou muito estressada com o trabalho")
    expect(page.locator("html")).to_have_attribute("lang", "pt")
    expect(reports(page)).to_contain_text(["Você está sob estresse"] * 2)
    expect(button(page, "Desfazer")).to_have_count(2)
    expect(page.get_by_role("textbox", name="Mensagem")).to_be_visible()


def test_a_newcomer_is_asked_for_consent_in_the_browsers_language(office, open_page):
    page = open_page(f"{office.url}/#token={office.token('uwe')}", locale="de-AT")
    press(page, "Speichern und weiter")
    expect(page.get_by_role("log")).to_contain_text("Hallo, Uwe")
    press(page, "Sprache")
    expect(page.get_by_role("combobox")).to_have_value("auto")


def test_another_projects_topics(tmp_path, open_page):
    with LiveOffice(tmp_path, ROOT / "examples/workload/office.yaml", model=True) as workload:
        page = open_page(workload.url)
        blocked, load = (page.get_by_role("group", name=it) for it in ("Blocked", "Workload"))
        press(page, "I’m blocked")
        expect(blocked.get_by_role("img", name="Your trend: from")).to_be_visible()
        expect(load).to_contain_text("Nothing to go on yet")
        press(page, "A colleague…")
        page.get_by_role("combobox").select_option(label="Ben Adler")
        press(page, "Coping")
        expect(reports(page)).to_contain_text(["Ben Adler is coping", "You are blocked"])
        expect(page.get_by_placeholder("Type a command")).to_be_visible()
        assert "stress" not in page.content().lower()

        expect(page.locator(".notice")).to_contain_text("it looks as if you are blocked")
        press(page, "Retract: You are blocked")
        expect(page.locator(".notice")).to_have_count(0)


def test_the_demo_switches_people_and_shows_their_minds(tmp_path, open_page):
    with LiveOffice(tmp_path) as demo:
        page = open_page(demo.url)
        expect(page.get_by_text("Demo: privacy is off.")).to_be_visible()
        expect(page.get_by_role("log")).to_contain_text("Hello, Mary")
        expect(button(page, "Peter seems really stressed")).to_be_visible()
        say(page, "/stressed Jane")
        expect(page.locator("#wire li")).to_contain_text(["mary → jane"])
        janes_mind = page.locator("#minds li", has_text="Jane Alvarez")
        expect(janes_mind).to_contain_text("believes(mary,stressed(jane))")

        page.locator("#message").fill("Between you and me")
        press(page, "Jane Alvarez")
        expect(page.locator(".score")).to_be_visible()
        expect(page.locator("#message")).to_have_value("")
        expect(page.get_by_role("log")).not_to_contain_text("/stressed")
        press(page, "Mary Okafor")
        expect(page.get_by_role("log")).to_contain_text("/stressed Jane")
        expect(page.locator(".score")).to_be_hidden()

        demo.kill()
        press(page, "Omar Haddad")
        expect(page.locator("#outage").get_by_role("link")).to_be_visible()
        expect(page.get_by_role("log")).to_be_hidden()
        expect(button(page, "Omar Haddad")).to_have_attribute("aria-pressed", "false")
        demo.start()
        expect(page.get_by_role("log")).to_contain_text("Hello, Omar")
        expect(button(page, "Omar Haddad")).to_have_attribute("aria-pressed", "true")
