"""Makes `pip install` compile the interpreter, where it can."""

import runpy
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileInterpreter(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        subprocess.run([sys.executable, Path(__file__).with_name("build.py")], check=False)
        if version == "editable":  # it finds the libraries in the clone
            return
        sources = Path(self.root, "src")
        native = runpy.run_path(str(sources / "dtom/native.py"))
        for library in filter(Path.exists, map(native["library_of"], native["MODULES"])):
            build_data["force_include"][str(library)] = library.relative_to(sources).as_posix()
            build_data.update(pure_python=False, infer_tag=True)
