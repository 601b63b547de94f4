"""Compile the modules that dtom.native lists, into src/dtom/machine-code.

What is up to date is left alone. If they cannot be compiled, it says why: dtom runs without.
"""

import os
import runpy
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import toolchain

HERE = Path(__file__).resolve().parent
NATIVE = runpy.run_path(str(HERE.parents[1] / "src/dtom/native.py"))  # dtom is not yet installed


def build() -> str | None:
    """What stopped it, if anything did."""
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        list(pool.map(compile_module, NATIVE["MODULES"]))
    except subprocess.CalledProcessError as error:
        return f"this failed:\n{shlex.join(error.cmd)}\n{error.stderr}"
    except OSError as error:
        return f"compiling failed: {error}"
    finally:
        pool.shutdown(cancel_futures=True)
    return None


def compile_module(module: str) -> None:
    source, library = NATIVE["source_of"](module), NATIVE["library_of"](module)
    tools_changed = max(each.stat().st_mtime for each in HERE.glob("*.*"))
    if library.exists() and library.stat().st_mtime >= tools_changed:
        return
    library.parent.mkdir(exist_ok=True)
    for outdated in library.parent.glob(f"{module}.{'?' * 8}{NATIVE['SUFFIX']}"):
        outdated.unlink(missing_ok=True)
    with TemporaryDirectory(dir=library.parent) as folder:  # nobody may load half a library
        translation = [sys.executable, str(HERE / "translate.py"), str(source), module]
        for command in (translation, toolchain.command("module.c", "module.so")):
            subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
        Path(folder, "module.so").replace(library)


if __name__ == "__main__":
    if cause := toolchain.obstacle() or build():
        print(toolchain.notice(cause), file=sys.stderr)
