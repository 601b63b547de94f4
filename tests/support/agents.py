"""Small multi-agent systems for tests."""

from dtom import MAS


class Recorded(MAS):
    """A system that keeps the lines that its agents print."""

    def __init__(self, *args, **options):
        self.lines = []
        super().__init__(*args, output=self._keep, **options)

    def _keep(self, name, text):
        self.lines.append(f"[{name}] {text}")

    def said(self, name):
        prefix = f"[{name}] "
        return [line.removeprefix(prefix) for line in self.lines if line.startswith(prefix)]


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
