#!/bin/sh
# Rasa with dtom's reader, run in the Rasa project's folder.
#   rasa.sh serve [OPTION...]   make the token if it is missing, then serve the trained model
#   rasa.sh health              succeed once the model is loaded
set -eu
umask 077
: "${DTOM_RASA_TOKEN_FILE:?}" "${RASA_INTERFACE:=127.0.0.1}" "${RASA_PORT:=5005}"
export RASA_TELEMETRY_ENABLED=false

case "${1:-}" in
serve)
    shift
    if [ ! -s "$DTOM_RASA_TOKEN_FILE" ]; then
        python -c 'import secrets; print(secrets.token_hex(32))' >"$DTOM_RASA_TOKEN_FILE.new"
        mv "$DTOM_RASA_TOKEN_FILE.new" "$DTOM_RASA_TOKEN_FILE"
    fi
    # Every user of the machine can read a command line, so the token is added in the process.
    exec python -c 'import os, sys, warnings
warnings.showwarning = lambda *_, **__: None  # Rasa turns deprecation warnings back on
from rasa.__main__ import main
sys.argv += ["--auth-token", open(os.environ["DTOM_RASA_TOKEN_FILE"]).read().strip()]
main()' run --enable-api --interface "$RASA_INTERFACE" --port "$RASA_PORT" "$@"
    ;;
health)
    # Rasa answers / with no model loaded; /status answers 409 until there is one.
    exec python -c 'import http.client, sys
rasa = http.client.HTTPConnection("127.0.0.1", int(sys.argv[1]), timeout=5)
rasa.request("GET", "/status?token=" + open(sys.argv[2]).read().strip())
sys.exit(rasa.getresponse().status != 200)' "$RASA_PORT" "$DTOM_RASA_TOKEN_FILE"
    ;;
*)
    sed -n '3,4s/^# *//p' "$0" >&2
    exit 2
    ;;
esac
