"""The examples of a page under docs/, so that tests run what the reader sees."""

import re

from tests.support import ROOT


def example(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]
