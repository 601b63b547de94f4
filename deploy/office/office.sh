#!/bin/sh
# The agents and their web chat.
#   office.sh up ARGUMENT...   dtom up, with the token that Rasa made
#   office.sh health PORT      succeed once the agents are connected
set -eu

case "${1:-}" in
up)
    DTOM_RASA_TOKEN=$(cat "$DTOM_RASA_TOKEN_FILE")
    export DTOM_RASA_TOKEN
    exec dtom "$@"
    ;;
health)
    exec python -c 'import http.client, sys
office = http.client.HTTPConnection("127.0.0.1", int(sys.argv[1]), timeout=5)
office.request("GET", "/healthz")
sys.exit(office.getresponse().status != 200)' "$2"
    ;;
*)
    sed -n '3,4s/^# *//p' "$0" >&2
    exit 2
    ;;
esac
