"""Set up Rasa's Python 3.10 environment, train this project and serve it on loopback.

Needs only the standard library. With uv on the PATH, installing takes seconds and uv finds or
fetches Python 3.10; without it, Python 3.10 must be installed.
"""

import argparse
import os
import secrets
import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
ENVIRONMENT = Path(os.environ.get("DTOM_RASA_ENV", PROJECT.parent / ".venv-rasa")).resolve()
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
SETTINGS = {
    "RASA_TELEMETRY_ENABLED": "false",
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
    "TF_CPP_MIN_LOG_LEVEL": "2",
    "PYTHONWARNINGS": "ignore::DeprecationWarning",
}


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True, cwd=PROJECT, env=os.environ | SETTINGS)


def find_python() -> str | None:
    """pyenv's `python3.10` is on the PATH even where it refuses to run, so try each."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    for python in (shutil.which("python3.10"), *pyenv.glob("versions/3.10*/bin/python")):
        if python and subprocess.run([python, "-V"], capture_output=True).returncode == 0:
            return str(python)
    return None


def install() -> None:
    requirements, installed = PROJECT / "requirements.txt", ENVIRONMENT / "installed.txt"
    if installed.is_file() and installed.read_bytes() == requirements.read_bytes():
        return
    python = find_python()
    uv = shutil.which("uv") or shutil.which("uv", path=Path(sys.executable).parent)
    print(f"Installing Rasa (2.5 GB) into {ENVIRONMENT}", flush=True)
    if uv:
        run(uv, "venv", "--quiet", "--allow-existing", "--python", python or "3.10", ENVIRONMENT)
        run(uv, "pip", "install", "--quiet", "--python", ENVIRONMENT, "-r", requirements)
    elif python:
        run(python, "-m", "venv", ENVIRONMENT)
        run(PROGRAMS / "python", "-m", "pip", "install", "--quiet", "-r", requirements)
    else:
        sys.exit("Rasa 3.6 needs Python 3.10. Install that, or uv (pip install uv), and try again.")
    shutil.copy(requirements, installed)


def serve(host: str, port: int, model: Path) -> None:
    token = os.environ.get("DTOM_RASA_TOKEN")
    print(f"Once Rasa is up, point dtom at it:\n  export DTOM_RASA_URL=http://{host}:{port}")
    if not token:
        token = secrets.token_hex(16)
        print(f"  export DTOM_RASA_TOKEN={token}")
    sys.stdout.flush()
    # The token goes by the environment, because every user can read a command line.
    start = (
        "import os, sys; from rasa.__main__ import main; "
        "sys.argv += ['--auth-token', os.environ['DTOM_RASA_TOKEN']]; main()"
    )
    options = ["--enable-api", "--interface", host, "--port", str(port), "--model", str(model)]
    python = str(PROGRAMS / "python")
    os.chdir(PROJECT)
    environment = os.environ | SETTINGS | {"DTOM_RASA_TOKEN": token}
    os.execve(python, [python, "-c", start, "run", *options], environment)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=5005)
    parser.add_argument("--config", type=Path, default=PROJECT / "config.yml")
    parser.add_argument("--data", type=Path, default=PROJECT / "data")
    parser.add_argument("--out", type=Path, default=PROJECT / "models", help="for the model")
    parser.add_argument("--model", type=Path, help="serve this model, and train none")
    parser.add_argument("--install-only", action="store_true")
    arguments = parser.parse_args()
    if arguments.model and not arguments.model.exists():
        parser.error(f"there is no model at {arguments.model}")
    install()
    if arguments.install_only:
        return
    model = arguments.model or arguments.out / f"{arguments.config.stem}.tar.gz"
    if not arguments.model:
        sources = ["--config", arguments.config.resolve(), "--nlu", arguments.data.resolve()]
        target = ["--out", arguments.out.resolve(), "--fixed-model-name", arguments.config.stem]
        run(PROGRAMS / "rasa", "train", "nlu", *sources, *target)
    serve(arguments.host, arguments.port, model.resolve())


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(f"{Path(failure.cmd[0]).name} failed; its own message is above.")
    except KeyboardInterrupt:
        sys.exit(130)
