# ruff: noqa: F811
import json
import math
import re

import pytest

from dtom.lab.files import load_script
from dtom.lab.replay import Player
from dtom.lab.report import Recorder, write_report
from dtom.lab.settings import fusion_choice
from dtom.lab.simulate.output import truth
from dtom.lab.simulate.settings import Office
from dtom.lab.simulate.simulation import Simulation
from dtom.project.scenario import Event, load
from tests.support import ROOT, dtom_here
from tests.support.browser import browser, open_page  # noqa: F401
from tests.support.scripts import DAY, script, tell


def report_of(played, path):
    player = Player(played)
    recorder = Recorder(player)
    recorder.play()
    write_report(path, recorder)
    return player


def data_of(path):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', path.read_text())[1])


def conclusions(page):
    return page.locator("#table tfoot button").all_inner_texts()


def test_figure_3_under_the_slider(open_page, tmp_path):
    assert dtom_here("replay", "figure3", "--report", tmp_path / "r.html").returncode == 0
    page = open_page((tmp_path / "r.html").as_uri())
    assert conclusions(page) == ["0.84", "0.88", "0.82", "0.92"]
    first_row = page.locator("#table tbody tr").first.locator("td")
    assert first_row.all_inner_texts() == ["0.60", "0.70", "0.50", "0.80"]
    assert page.locator("#sequence .message").count() == 7

    page.locator("#table tfoot button").nth(2).click()
    assert "(0.50 + 0.30 + 0.90 + 0.50) / 4 = 0.550" in page.inner_text("#arithmetic")
    assert page.locator("#evidence tbody tr").count() == 4
    assert "believes(ag2,stressed(ag3))[certainty(0.3)" in page.inner_text("#beliefs")
    assert "tom.ascribe(believes(ag3," in page.inner_text("#intentions")

    page.get_by_role("slider").press("Home")
    assert conclusions(page) == ["–"] * 4
    assert page.locator("#sequence .message").count() == 0
    assert "believes(ag2" not in page.inner_text("#beliefs")
    page.get_by_role("button", name="Step on").click()
    assert conclusions(page) == ["0.76", "–", "–", "–"]
    assert page.evaluate("performance.getEntriesByType('resource').length") == 0
    assert str(ROOT) not in (tmp_path / "r.html").read_text()


def test_a_hundred_people_on_a_phone(open_page, tmp_path):
    simulation = Simulation(Office(people=100, days=8, colluders=2, loss=0.3), 0)
    recorder = Recorder(simulation, DAY)
    recorder.play()
    write_report(tmp_path / "r.html", recorder, truth(simulation))
    page = open_page((tmp_path / "r.html").as_uri(), viewport={"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert page.locator("#conclusions button").count() == 100

    page.get_by_role("button", name="Later columns").click()
    page.get_by_role("slider").fill("4")
    assert list(map(float, conclusions(page))) == pytest.approx(
        simulation.certainties["agents"][3, 12:24], abs=0.0051
    )
    truths = page.locator("#table tfoot tr").last.locator("td").all_inner_texts()
    assert [word == "yes" for word in truths] == simulation.world.stressed[3, 12:24].tolist()

    page.get_by_role("searchbox").fill("victim")
    assert page.locator("#conclusions button").count() == 3
    page.locator("#conclusions button").last.click()
    assert simulation.roles["victim"][-1] in page.inner_text("#detail-note")
    assert page.input_value("#party") == simulation.roles["victim"][-1]
    assert "colludes" in page.inner_text("#evidence")
    data = data_of(tmp_path / "r.html")
    assert sum(len(data["groups"][row[4]]) for row in data["messages"]) == simulation.network.lost

    page.set_viewport_size({"width": 1280, "height": 800})
    page.get_by_role("slider").press("End")
    assert page.locator("#table").evaluate("table => table.scrollWidth <= table.clientWidth")


def test_peoples_text_stays_text(open_page, tmp_path):
    markup = "</script><!--<img src=x onerror=document.title=1>"
    person = {"name": markup, "id": "eve"}
    events = [tell(0, "eve", f'likes(eve,"{markup}")'), Event(1, "eve", "say", f"/{markup}")]
    report_of(script(events, [person], name=markup, description=markup), tmp_path / "r.html")
    page = open_page((tmp_path / "r.html").as_uri())
    assert page.title() == markup
    assert page.locator("img").count() == 0
    for part in ("h1", "#table", "#beliefs", "#chat"):
        assert markup in page.inner_text(part)


@pytest.mark.parametrize("name", ["office", "greenhouse", "second-order"])
def test_every_frame_of_other_scenarios_draws(open_page, tmp_path, name):
    report_of(load(name), tmp_path / "r.html")
    page = open_page((tmp_path / "r.html").as_uri())
    page.evaluate("DATA.frames.forEach((_, frame) => slider.set(frame))")
    page.get_by_text("that it started with").click()
    assert "me(" in page.inner_text("#beliefs")


@pytest.mark.parametrize(
    "settings", [{"fusion": "learnt"}, {"expire": "2d", "sharing": "broadcast"}]
)
def test_recording_changes_no_result(tmp_path, settings):
    events = [tell(day * DAY, "mary", "stressed(jane)", 0.9) for day in (0, 1, 9)]
    recorded = report_of(script(events, **settings), tmp_path / "r.html").result.to_json()
    assert recorded == Player(script(events, **settings)).play().to_json()
    (topic,) = data_of(tmp_path / "r.html")["topics"]
    assert len(topic["values"]) > len(events) + 1, "fading and expiry get frames of their own"
    expected = recorded["agents"]["jane"]["conclusions"]["stressed(jane)"]
    assert topic["values"][-1] == pytest.approx(expected, abs=1e-4)


NAMES = [
    "İbrahim Çelik",
    "Łukasz Nowak",
    "Maria Eduarda Albuquerque dos Santos Ferreira",
    "Maria Eduarda Albuquerque dos Santos Figueira",
    *("Ana", "Ben", "Cy", "Dee"),
]


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    rows = [
        f"2026-03-{2 + day:02} 13:57,{name},{NAMES[day % 8]},{'yes' if day % 3 else 'no'},0.7"
        for day in range(26)
        for name in NAMES
    ]
    file = tmp_path_factory.mktemp("log") / "log.csv"
    file.write_text("\n".join(["time,from,about,stressed,certainty", *rows]), encoding="utf-8")
    return file


def page_of(open_page, log, fusion, every=None, rows=1000, **options):
    played = load_script(str(log))
    played.scenario.fusion = fusion_choice(fusion)
    del played.events[rows:]
    recorder = Recorder(Player(played, every), every)
    recorder.play()
    write_report(log.with_suffix(".html"), recorder)
    return open_page(log.with_suffix(".html").as_uri(), **options)


def test_a_sampled_log_opens_at_its_last_row_and_shows_dates(open_page, log):
    page = page_of(open_page, log, "robust", every=7 * DAY)
    assert page.inner_text("output").startswith("2026-03-27 13:57")
    page.get_by_role("slider").press("End")
    assert page.inner_text("output").startswith("2026-03-30 00:00")


def test_names_are_whole_and_can_be_found_on_a_phone(open_page, log):
    page = page_of(open_page, log, "robust", rows=60, viewport={"width": 360, "height": 640})
    page.get_by_role("slider").fill("21")
    assert f"{NAMES[3]} believes stressed({NAMES[2]})" in page.inner_text("output")
    assert set(page.locator("#table thead span").all_inner_texts()) == set(NAMES)
    is_cut = "it => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1"
    parts = page.locator("output, #table tbody th, #conclusions .name, .parties li")
    assert parts.evaluate_all(f"all => all.filter({is_cut}).length") == 0

    page.get_by_role("searchbox").fill("lukasz")
    page.locator("#conclusions button").click()
    assert page.inner_text("#detail-title") == "stressed(Łukasz Nowak)"
    slider, title, chart = (
        page.locator(part).bounding_box() for part in ("#slider", "#detail-title", "#detail-chart")
    )
    assert slider["y"] + slider["height"] <= title["y"] < chart["y"] + chart["height"] <= 640


def test_the_evidence_shows_the_weights_that_the_sum_uses_and_no_others(open_page, log):
    page = page_of(open_page, log, "robust")
    weights = page.locator("#evidence .weighed td:last-child").all_inner_texts()
    summed = re.findall(r" ([+-]\d\.\d\d)", page.inner_text("#arithmetic"))
    assert [each.replace("−", "-") for each in weights] == summed != []
    how = page.locator("#evidence .weighing").last.inner_text().replace("−", "-")
    added, earlier, *faded = map(float, re.findall(r"[+-]?\d\.\d\d", how))
    assert (added + earlier) * math.prod(faded) == pytest.approx(float(summed[-1]), abs=0.02)

    page = page_of(open_page, log, "learnt", rows=24)
    assert page.locator("#evidence th").all_inner_texts() == ["Holder", "Says", "γ", "At"]
