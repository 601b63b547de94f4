"""The inspector under load: python benchmarks/inspector/run.py [crowd | long]

Each program runs plainly, and then at full speed under `--inspect` with Chromium watching. While
it runs, the page is clicked. A click's time is the page's own, until it has drawn the result.
"""

import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

DTOM = [sys.executable, "-m", "dtom", "run"]
PROGRAMS = {
    "crowd": {
        "p.jcm": "mas p { agent hub agent a : a.asl { instances: 1000 } }",
        "hub.asl": """!round(10). +!round(0).
            +!round(N) <- .abolish(bid(_, _)); .broadcast(achieve, bid(N)); .wait(1000);
                !round(N - 1).
            +bid(N, P) : not (best(N, Q) & Q >= P) <- -+best(N, P).""",
        "a.asl": "+!bid(N)[source(H)] <- .random(P); -+offered(N, P); .send(H, tell, bid(N, P)).",
    },
    "long": {
        "p.jcm": "mas p { agent ann : a.asl { goals: pass(bob, 125000) } agent bob : a.asl }",
        "a.asl": """+!pass(_, 0).
            +!pass(To, N) : .my_name(Me) <- -+seen(N); .send(To, achieve, pass(Me, N - 1)).""",
    },
}
CLICK = """async (selector) => {
    const began = performance.now();
    document.querySelector(selector)?.click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - began;
}"""
TARGETS = (
    "#agents li:nth-child(2) button",
    "#events .asks",
    "#tabs [value=messages]",
    "#agents button",
    "#tabs button",
)


def plain(file):
    began = time.monotonic()
    subprocess.run([*DTOM, file], check=True)
    return time.monotonic() - began


def inspected(file, browser):
    with subprocess.Popen([*DTOM, file, "--inspect"], stderr=subprocess.PIPE, text=True) as run:
        try:
            page = browser.new_page()
            page.goto(re.search(r"http\S+", run.stderr.readline())[0])
            return watch(page, psutil.Process(run.pid))
        finally:
            run.kill()


def watch(page, process):
    page.get_by_label("Speed").select_option("0")
    page.get_by_role("button", name="Run", exact=True).click()
    began, clicks, memory, heap = time.monotonic(), [], [], []
    tools = page.context.new_cdp_session(page)
    while "Nothing left" not in page.inner_text("#caption"):
        clicks.append(page.evaluate(CLICK, TARGETS[len(clicks) % len(TARGETS)]))
        memory.append(process.memory_info().rss / 1e6)
        heap.append(tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6)
        time.sleep(0.3)
    seconds, half = time.monotonic() - began, len(memory) // 2
    print(f"  {page.evaluate('run.firstEntry + run.entries.length - 1'):,} events")
    print(
        f"  a click: median {median(clicks):.0f} ms, longest {max(clicks):.0f} ms, of {len(clicks)}"
    )
    for name, sizes in (("dtom", memory), ("the page's heap", heap)):
        peaks = f"{max(sizes[:half]):.0f} and {max(sizes[half:]):.0f} MB"
        print(f"  {name}: at most {peaks}, in the two halves of the run")
    print(f"  the page says: {page.inner_text('#dropped')}")
    return seconds


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        for name in sys.argv[1:] or PROGRAMS:
            for file, text in PROGRAMS[name].items():
                Path(folder, file).write_text(text)
            print(name, flush=True)
            ours, peer = inspected(Path(folder, "p.jcm"), browser), plain(Path(folder, "p.jcm"))
            print(f"  {ours:.1f} s, which is {ours / peer:.0f} times a plain run", flush=True)


if __name__ == "__main__":
    main()
