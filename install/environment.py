"""Install the clone into a virtual environment: environment.py FOLDER REQUIREMENT INSTALLER...

If the folder is new and the install fails or is interrupted, the folder is removed.
"""

import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

SUPPORTED = Path(__file__).with_name("supported.py")
TOOLCHAIN = Path(__file__).with_name("native") / "toolchain.py"


def succeeds(*command: "str | Path") -> bool:
    return subprocess.run(command, check=False).returncode == 0


def install(folder: Path, requirement: str, installer: "list[str]") -> "str | None":
    """What to tell the user, if it fails."""
    python, is_new = folder / "bin" / "python", not folder.exists()
    is_made = (folder / "pyvenv.cfg").exists()
    afresh = f"To start afresh, delete {folder} and run make again."
    if is_made and not (python.exists() and succeeds(python, SUPPORTED)):
        return f"dtom cannot use the Python of {folder}. {afresh}"
    if not is_made and not succeeds(sys.executable, SUPPORTED):
        return "Nothing was installed."
    print(f"Installing dtom into {folder}...", flush=True)
    with ExitStack() as on_failure:
        if is_new:
            on_failure.callback(shutil.rmtree, folder, ignore_errors=True)
            for number in (signal.SIGTERM, signal.SIGHUP):
                if signal.getsignal(number) != signal.SIG_IGN:  # as by nohup
                    signal.signal(number, signal.default_int_handler)
        has_python = is_made or succeeds(sys.executable, "-m", "venv", folder)
        if has_python and succeeds(python, TOOLCHAIN) and succeeds(*installer, "-e", requirement):
            on_failure.pop_all()
            return None
    return f"The install failed: see above. {f'{folder} was removed.' if is_new else afresh}"


if __name__ == "__main__":
    try:
        sys.exit(install(Path(sys.argv[1]), sys.argv[2], sys.argv[3:]))
    except KeyboardInterrupt:
        sys.exit(130)
