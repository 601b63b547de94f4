"""Joining and taking part in a real browser, with a real mail server and OpenID provider."""

import re
import time
from datetime import date, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from dtom.live.company import Company
from dtom.live.errors import Unauthorised
from tests.support import dtom_here
from tests.support.browser import browser, open_page  # noqa: F401
from tests.support.mail import Mailpit
from tests.support.office import LiveOffice, eventually
from tests.support.openid import Provider

ACCOUNTS = {
    "mary": ("Mary@example.org", True),
    "eve": ("eve@example.org", True),
    "mallory": ("omar@example.org", False),
}
NOTICE = "<b>Our</b> own words."


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pilot")
    assert dtom_here("new", "--pilot", folder).returncode == 0
    file, start = folder / "office.yaml", date.today() - timedelta(16)
    file.write_text(file.read_text().replace("2027-01-11", str(start)))
    (folder / "notice.txt").write_text(NOTICE)
    office = LiveOffice(folder, file)
    with Mailpit(folder) as office.mailpit, Provider(f"{office.url}/", ACCOUNTS) as provider:
        office.provider = provider
        office.env |= {
            "DTOM_MAIL_URL": office.mailpit.url,
            "DTOM_OIDC_ISSUER": provider.issuer,
            "DTOM_OIDC_CLIENT_ID": "office",
            "DTOM_OIDC_CLIENT_SECRET": provider.clients["office"],
        }
        with office:
            yield office


def with_company(office, page, account):
    page.get_by_role("button", name="Sign in with your company account").click()
    office.provider.sign_in(page, account)


def answer_to(office, page, url, account):
    """The code that the provider gives, kept from the office's page."""
    page.goto(url)
    with page.expect_request(lambda it: it.url.startswith(f"{office.url}/?")) as returning:
        office.provider.sign_in(page, account)
    return parse_qs(urlsplit(returning.value.url).query)["code"][0]


def test_the_company_signs_in_a_listed_and_verified_address_alone(office, open_page):  # noqa: F811
    page = open_page(office.url)
    for account, refusal in (("eve", "not on this office’s list"), ("mallory", "not verified")):
        with_company(office, page, account)
        expect(page.locator("#door-text")).to_contain_text(refusal)
    with_company(office, page, "mary")
    expect(page.locator("#who")).to_contain_text("Mary Okafor")
    assert page.url == f"{office.url}/"
    assert "example.org" not in office.log


def test_an_expired_code_and_one_from_another_tab_are_refused(office, open_page):  # noqa: F811
    page, (_, begun) = open_page(office.url), office.request("POST", "/api/sessions/company")
    office.provider.set_code_seconds(1)
    code = answer_to(office, page, begun["url"], "mary")
    office.provider.set_code_seconds(60)
    expect(page.locator("#door-text")).to_contain_text("refused")  # this tab did not begin it
    time.sleep(1.1)
    body = {"code": code, "secret": begun["secret"]}
    assert office.request("POST", "/api/sessions", body=body)[0] == 401
    body["code"] = answer_to(office, page, begun["url"], "mary")
    assert [office.request("POST", "/api/sessions", body=body)[0] for _ in "12"] == [200, 401]


def test_a_sign_in_for_another_audience_is_refused(office, open_page):  # noqa: F811
    provider, secret = office.provider, "s" * 60
    ours, other = (Company(provider.issuer, *it, office.url) for it in provider.clients.items())
    code = answer_to(office, open_page(office.url), other.begin(secret)["url"], "mary")
    assert office.request("POST", "/api/sessions", body={"code": code, "secret": secret})[0] == 401
    token = other._client.fetch_access_token(other.redirect_uri, code=code, code_verifier=secret)
    assert other.address_in(token, secret) == "mary@example.org"
    for company, proof in ((ours, secret), (other, "another nonce")):
        with pytest.raises(Unauthorised):
            company.address_in(token, proof)


def test_from_a_mailed_link_to_a_rating_a_schedule_and_a_questionnaire(office, open_page):  # noqa: F811
    page = open_page(office.url)
    page.get_by_label("Get a new link by mail").fill("peter@example.org")
    page.keyboard.press("Enter")
    expect(page.locator("#door-title")).to_have_text("Look in your mail")
    (mail,) = eventually(lambda: office.mailpit.mail("peter@example.org"))
    link = re.search(r"http\S+", office.mailpit.text(mail))[0]
    expect(open_page(link).locator("#accept")).to_be_visible()  # as a mail scanner would
    page.goto(link)
    page.get_by_role("button", name="Continue").click()

    welcome = page.locator("#welcome")
    expect(welcome).to_contain_text(NOTICE)
    expect(welcome).to_contain_text("Monday, Wednesday, and Friday at 15:00 (Europe/Stockholm)")
    welcome.get_by_label("Take part in the study").check()
    welcome.get_by_role("button", name="Save and continue").click()
    expect(page.locator("#consent-research")).to_be_checked()

    page.get_by_role("button", name="Stress: 8 out of 10").click()
    page.get_by_role("button", name="A conflict").click()
    expect(page.locator("#log")).to_contain_text("A mediator from outside your team")
    expect(page.locator("#weeks .day.holds")).to_have_text("8")
    expect(page.locator("#weeks .causes")).to_contain_text("A mediator")

    page.get_by_role("button", name="Change…").click()
    page.get_by_label("Wednesday").and_(page.locator("input")).uncheck()
    page.get_by_label("Pause until").fill("2020-01-01")
    page.keyboard.press("Enter")
    expect(page.locator("#routine-problem")).to_contain_text("a later date")
    page.get_by_label("Pause until").fill("")
    page.get_by_label("Time", exact=True).fill("09:30")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#routine-words")).to_contain_text(
        "Monday and Friday at 09:30 (Europe/Stock"
    )

    page.get_by_role("button", name="Answer").click()
    page.get_by_role("group", name="More landed on me").get_by_label("Often").check()
    page.locator("#questions").get_by_role("button", name="Send").click()
    expect(page.locator("#asked")).to_be_hidden()
    assert office.get("peter", "/api/export")["answers"][0]["given"] == {"too_much": 3}

    late = open_page(link)
    late.get_by_role("button", name="Continue").click()
    expect(late.locator("#door-text")).to_contain_text("has been used already")
