#!/bin/sh
# Prosody for a dtom office.
#   prosody.sh serve          make the secret and certificates that are missing, then serve
#   prosody.sh health         succeed if the server answers with a trusted certificate
#   prosody.sh account NAME   make or reset the account of a person or an outside agent
#   prosody.sh remove NAME    delete that account
set -eu
umask 077

PROSODY_HOME=$(dirname "$(readlink -f "$0")")
: "${PROSODY_DATA:=/var/lib/prosody}" "${PROSODY_INTERFACE:=127.0.0.1}" "${DTOM_XMPP_PORT:=5222}"
: "${DTOM_XMPP_DOMAIN:=agents.localhost}" "${DTOM_PEOPLE_DOMAIN:=people.localhost}"
: "${DTOM_XMPP_SECRET_FILE:?}" "${DTOM_XMPP_CA_FILE:?}"
export PROSODY_HOME PROSODY_DATA PROSODY_INTERFACE
export DTOM_XMPP_PORT DTOM_XMPP_DOMAIN DTOM_PEOPLE_DOMAIN
config=$PROSODY_HOME/prosody.cfg.lua
certs=$PROSODY_DATA/certs

# Each file is written under another name first, so that a crash leaves no half of one.
make_secret() {
    openssl rand -hex 32 >"$DTOM_XMPP_SECRET_FILE.new"
    mv "$DTOM_XMPP_SECRET_FILE.new" "$DTOM_XMPP_SECRET_FILE"
}

# make_certificate NAME DAYS OPTION...
make_certificate() {
    name=$1 days=$2
    shift 2
    openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256 -out "$certs/$name.key"
    openssl req -config /dev/null -x509 -key "$certs/$name.key" -days "$days" \
        -addext subjectKeyIdentifier=hash -out "$certs/$name.new" "$@"
    mv "$certs/$name.new" "$certs/$name.crt"
}

# The constraint makes it safe to trust this authority: it can vouch for no other domain.
make_authority() {
    rm -f "$certs/server.crt"
    make_certificate ca 7300 -subj "/CN=dtom office CA" \
        -addext basicConstraints=critical,CA:true -addext keyUsage=critical,keyCertSign \
        -addext "nameConstraints=permitted;DNS:$DTOM_XMPP_DOMAIN,permitted;DNS:$DTOM_PEOPLE_DOMAIN"
}

make_server_certificate() {
    make_certificate server 825 -subj "/CN=$DTOM_XMPP_DOMAIN" \
        -CA "$certs/ca.crt" -CAkey "$certs/ca.key" \
        -addext authorityKeyIdentifier=keyid -addext extendedKeyUsage=serverAuth \
        -addext "subjectAltName=DNS:$DTOM_XMPP_DOMAIN,DNS:$DTOM_PEOPLE_DOMAIN"
}

covers_domains() {
    for domain in "$DTOM_XMPP_DOMAIN" "$DTOM_PEOPLE_DOMAIN"; do
        openssl verify -no_check_time -CAfile "$certs/ca.crt" -verify_hostname "$domain" \
            "$certs/server.crt" >/dev/null 2>&1 || return 1
    done
}

lasts_a_year() {
    openssl x509 -in "$certs/server.crt" -noout -checkend 31536000 >/dev/null 2>&1
}

case "${1:-} $#" in
"serve 1")
    mkdir -p "$certs"
    [ -s "$DTOM_XMPP_SECRET_FILE" ] || make_secret
    covers_domains || make_authority
    lasts_a_year || make_server_certificate
    cmp -s "$certs/ca.crt" "$DTOM_XMPP_CA_FILE" || cp "$certs/ca.crt" "$DTOM_XMPP_CA_FILE"
    ulimit -n "$(ulimit -H -n)" || true # a socket for each agent
    echo "Prosody serves $DTOM_XMPP_DOMAIN and $DTOM_PEOPLE_DOMAIN on port $DTOM_XMPP_PORT"
    exec prosody -F --config "$config"
    ;;
"health 1")
    openssl s_client -connect "127.0.0.1:$DTOM_XMPP_PORT" -starttls xmpp \
        -xmpphost "$DTOM_XMPP_DOMAIN" -verify_hostname "$DTOM_XMPP_DOMAIN" \
        -CAfile "$DTOM_XMPP_CA_FILE" -verify_return_error </dev/null >/dev/null 2>&1
    ;;
"account 2")
    password=$(openssl rand -hex 12)
    prosodyctl --config "$config" register "$2" "$DTOM_PEOPLE_DOMAIN" "$password" >&2
    echo "$2@$DTOM_PEOPLE_DOMAIN $password"
    ;;
"remove 2")
    prosodyctl --config "$config" deluser "$2@$DTOM_PEOPLE_DOMAIN"
    ;;
*)
    sed -n '3,6s/^# *//p' "$0" >&2
    exit 2
    ;;
esac
