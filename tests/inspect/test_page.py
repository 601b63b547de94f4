# ruff: noqa: F811
"""The inspector in a real browser: live, and as a report."""

import shutil

from playwright.sync_api import expect

from tests.support import ROOT, dtom
from tests.support.agents import Recorded, write
from tests.support.browser import browser, open_page  # noqa: F401
from tests.support.inspector import inspected
from tests.support.organisations import OBEDIENT, project
from tests.support.pages import example

MARKUP = "</script><img src=x onerror=document.title=1>"
expect.set_options(timeout=20_000)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def run_to_rest(page, caption="Nothing left to do"):
    page.get_by_label("Speed").select_option("0")
    button(page, "Run").click()
    expect(page.locator("#caption")).to_contain_text(caption)


def say(page, line, answer):
    page.get_by_label("Console").fill(line)
    page.get_by_label("Console").press("Enter")
    expect(page.locator("#answers li").last).to_have_text(answer)


def test_why_finds_the_bug_that_was_planted_in_an_auction(open_page, tmp_path):
    shutil.copytree(ROOT / "src/dtom/project/template", tmp_path, dirs_exist_ok=True)
    bidder = tmp_path / "agents/bidder.asl"
    bidder.write_text(bidder.read_text().replace("Bid <= Limit", "Bid >= Limit"))
    with inspected(tmp_path / "main.jcm") as run:
        page = open_page(run.url)
        run_to_rest(page)
        expect(page.locator("#output")).to_contain_text("The lamp goes to nobody")
        button(page, "alice").click()
        page.locator("#events li", has_text="no plan").get_by_role("button", name="why?").click()
        assert page.locator("#why .false").all_inner_texts() == [
            "next_bid(Item,Price,Bid)",
            "Bid >= Limit",
        ]
        expect(page.locator("#why")).to_contain_text("Bid >= Limit was false, as 10 >= 30")
        expect(page.locator("#why .chain > li").nth(3)).to_contain_text(
            "seller ran the step open(lamp)"
        )
        page.locator("#why").get_by_role("button", name="bidder.asl:5").click()
        expect(page.locator("#source .here")).to_contain_text("+best(Item, Leader, Price) : not")

        button(page, "Stop at line 8").click()
        button(page, "Stops (1)").click()
        page.locator("#new-stop").fill("bidder.asl:1")
        page.locator("#new-stop").press("Enter")
        expect(button(page, "Stop at line 1")).to_have_attribute("aria-pressed", "true")
        say(page, "limit(lamp, L)", "L = 30")
        say(page, "!offer(25)", "It has the goal.")
        expect(page.locator("#caption")).to_contain_text("alice stopped at bidder.asl:8")
        expect(page.locator("#source .here .bindings")).to_have_text("Bid = 25")


def test_why_gives_the_sources_that_remain_and_what_was_known_in_place_of_what_was_asked(
    open_page, tmp_path
):
    program = """cost(Item, 3) :- item(Item). stock(2). n(0).
        !go. +!go <- +wet[source(ann)]; +wet[source(bob)]; +wet[source(cy)]; -wet[source(cy)];
            !!count; !buy.
        +!buy : cost(_). -!buy <- ?stock(_)[source(shop)].
        +!count : n(N) <- -+n(N + 1); !count."""
    write(tmp_path, {"me.asl": program})
    with inspected(tmp_path / "me.asl") as run:
        page = open_page(run.url)
        why = page.locator("#why")
        run.do("stops", marked=False, failures=False, lines=[], beliefs=[["", "n(4)"]])
        run.do("speed", speed=200)
        run.do("run")
        expect(page.locator("#caption")).to_contain_text("stopped at +n(4)")
        expect(page.locator("#speed")).to_have_value("200")
        page.locator("#events li", has_text="+!buy").last.click()
        expect(why).to_contain_text("cost(_) was falseIt believed:cost(Item,3) :- item(Item)")
        page.locator("#events li", has_text="failed").first.get_by_text("why?").click()
        expect(why).to_contain_text("It believed:stock(2)[source(self)]")

        page.get_by_label("Search the beliefs").scroll_into_view_if_needed()
        row = page.locator("#beliefs li", has_text="wet").bounding_box()
        run.do("stops", marked=False, failures=False, lines=[], beliefs=[])
        run.do("run")
        page.mouse.click(row["x"] + 5, row["y"] + 5, delay=200)  # while the list keeps changing
        expect(why.locator(".chain li").first).to_contain_text("came to believe wet[source(bob)]")
        expect(why).to_contain_text("It also has it aswet[source(ann)]")


def test_a_grid_world_is_stepped_on_and_back(open_page):
    def cells():
        return page.locator(".token").evaluate_all("all => all.map((it) => it.dataset.cell)")

    with inspected(ROOT / "examples/orchard/orchard.mas2j", "--seed", 1) as run:
        page = open_page(run.url, reduced_motion="no-preference")
        expect(page.locator(".legend")).to_contain_text("apple 6")
        assert cells() == ["0,0", "0,0"]
        for moment in range(1, 40):
            button(page, "Step on").click()
            expect(page.locator("#caption")).to_contain_text(f"Paused Moment {moment} ")
            if cells()[0] != "0,0":
                break
        assert cells()[0] in ("1,0", "0,1")
        expect(page.locator("#beliefs .added")).to_contain_text(f"at({cells()[0]})")
        button(page, "Step back").click()
        expect(page.locator("#caption")).to_contain_text("Looking back")
        assert cells() == ["0,0", "0,0"]
        button(page, "Step on").click()
        run_to_rest(page)
        expect(page.locator(".legend")).to_contain_text("apple 0")


def test_a_stuck_scheme_shows_its_cause_in_a_report_that_fits_a_phone(open_page, tmp_path):
    file = project(tmp_path, OBEDIENT + "+!chop <- .wait({+never}). +!boil.")
    assert "is stuck" in dtom("run", file, "--report", tmp_path / "out/r.html").stderr
    page = open_page((tmp_path / "out/r.html").as_uri(), viewport={"width": 360, "height": 700})
    expect(page.locator("#console")).to_be_hidden()
    for tab in page.get_by_role("tab").all():
        tab.click()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    cause = "Stuck: a missed the deadline (30 seconds) for the goal chop."
    expect(page.locator(".cause")).to_have_text(cause)
    expect(page.locator(".goals .goals li").first).to_contain_text("chop enabled a")
    expect(page.locator("#organisations tr", has_text="unfulfilled")).to_contain_text("30 s")
    page.evaluate("async () => { for (let at = 0; at <= lastMoment(); at++) await goTo(at) }")
    assert page.evaluate("performance.getEntriesByType('resource').length") == 0
    assert str(ROOT) not in (tmp_path / "out/r.html").read_text(encoding="utf-8")


def test_the_guides_artifact_has_its_picture_and_buttons_and_text_stays_text(open_page, tmp_path):
    files = {
        "tank.py": example("guides/inspector.md", "python"),
        "p.jcm": "mas p { agent me workspace w { artifact tank: Tank() { focused-by: me } } }",
        "me.asl": f'// {MARKUP}\n+level(L) : L > 0 <- .send(me, tell, "{MARKUP}"(L)).'.replace(
            '"', "'"
        ),
    }
    write(tmp_path, files)
    with inspected(tmp_path / "p.jcm") as run:
        page = open_page(run.url)
        run_to_rest(page)
        page.get_by_role("tab", name="Artifacts").click()
        page.get_by_label("litres").fill("62.5")
        button(page, "Pour").click()
        expect(page.locator(".artifact ul")).to_have_text("level(62.5)")
        button(page, "Pour").click()
        expect(page.locator(".artifact [role=alert]").first).to_have_text("it would overflow")
        page.get_by_label("label").fill(MARKUP)
        button(page, "Rename").click()
        page.wait_for_function("() => document.querySelector('img').src.includes('onerror')")
        page.wait_for_function("() => document.querySelector('img').naturalWidth === 240")

        page.get_by_role("tab", name="Messages").click()
        page.locator("#sequence .message .said").click()
        expect(page.locator("#why")).to_contain_text("You gave tank pour(62.5)")
        page.get_by_role("tab", name="me", exact=True).click()
        for part in ("#beliefs", "#source", "#events", "#why"):
            expect(page.locator(part)).to_contain_text(MARKUP)
        assert (page.locator("img").count(), page.title()) == (1, f"{tmp_path.name}/p.jcm")


def test_a_notebook_shows_a_crowd_and_a_theory_of_mind(open_page, tmp_path):
    mas = Recorded()
    hears = "!go. +!go <- tom.enable; tom.saw([hub, sally], in(basket)); .broadcast(achieve, vote)."
    mas.add_agent("hub", source=hears)
    for number in range(120):
        mas.add_agent(f"a{number}", source="+!vote <- .send(hub, tell, wet(hub)[certainty(0.6)]).")
    mas.record()
    mas.run()
    (tmp_path / "cell.html").write_text(
        f"<meta charset=utf-8>{mas._repr_html_()}", encoding="utf-8"
    )
    page = open_page((tmp_path / "cell.html").as_uri()).frame_locator("iframe")
    expect(page.locator("#agents")).to_contain_text("and 21 more")
    expect(page.locator("#source")).to_contain_text("tom.enable")
    expect(page.locator("#theory")).to_contain_text("hub thinks that sally believesin(basket)")
    page.locator("#theory .concluded", has_text="wet(hub)").click()
    expect(page.locator("#why")).to_contain_text("hub fused its evidence on wet(hub) to 0.84")
    page.locator("#why .option").get_by_role("button", name="why?").first.click()
    expect(page.locator("#why")).to_contain_text("a0 ran the step .send(hub,tell,wet(hub)")
