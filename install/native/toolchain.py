"""The C compiler, and how to call it. Run alone, it says what an install will do about it."""

import os
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

COMPILER = shlex.split(os.environ.get("CC") or "cc")
HEADERS = Path(sysconfig.get_path("include"))
FLAGS = ("-O2", "-DNDEBUG", "-fPIC", "-fwrapv", "-Werror=incompatible-pointer-types")
LINKING = {
    "linux": ("-shared", "-pthread", "-fno-plt"),
    "darwin": ("-bundle", "-undefined", "dynamic_lookup"),
}


def obstacle() -> str | None:
    if sys.platform not in LINKING:
        return "compiling it needs Linux or macOS"
    if sys.implementation.name != "cpython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "compiling it needs CPython with its global lock"
    if not shutil.which(COMPILER[0]):
        return f"there is no C compiler called {COMPILER[0]}"
    if not (HEADERS / "Python.h").exists():
        return "Python's headers are missing (Debian has them in python3-dev)"
    return None


def notice(cause: str) -> str:
    return f"The interpreter will be pure Python, at about half the speed, since {cause}"


def command(source: str, library: str) -> list[str]:
    flags = (*FLAGS, *LINKING[sys.platform], *shlex.split(os.environ.get("CFLAGS", "")))
    return [*COMPILER, *flags, f"-I{Path(__file__).parent}", f"-I{HEADERS}", source, "-o", library]


if __name__ == "__main__":
    cause = obstacle()
    print(f"{notice(cause)}." if cause else "Compiling the interpreter may take a minute or two.")
