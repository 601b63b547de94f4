#!/bin/sh
# For a machine that reaches no image registry: make local stand-ins for the two base images.
#   stand-in-bases.sh PYTHON_3_10_PREFIX
# Both are a minimal Debian from debootstrap; the second adds a copy of that Python.
# They trust the certificates that this machine trusts, in case it is behind a proxy.
set -eu
python=${1:?give the prefix of a Python 3.10 installation}
debian=localhost/stand-in/debian:bookworm-slim
export BUILDAH_ISOLATION=chroot

if ! buildah inspect --type image "$debian" >/dev/null 2>&1; then
    base=$(buildah from scratch)
    root=$(buildah mount "$base")
    debootstrap --variant=minbase bookworm "$root" >/dev/null
    rm "$root"/var/cache/apt/archives/*.deb
    printf '#!/bin/sh\nexit 101\n' >"$root/usr/sbin/policy-rc.d" # packages start no services
    chmod +x "$root/usr/sbin/policy-rc.d"
    install -m 644 /etc/ssl/certs/ca-certificates.crt "$root/etc/host-ca.crt"
    buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin \
        --env SSL_CERT_FILE=/etc/host-ca.crt --env PIP_CERT=/etc/host-ca.crt \
        --env REQUESTS_CA_BUNDLE=/etc/host-ca.crt "$base"
    env | grep '^HF_HUB_' | while read -r setting; do buildah config --env "$setting" "$base"; done
    buildah commit --quiet --rm "$base" "$debian"
fi

base=$(buildah from --pull-never "$debian")
buildah run "$base" apt-get install --quiet --yes --no-install-recommends ca-certificates netbase \
    libbz2-1.0 libexpat1 libffi8 liblzma5 libreadline8 libsqlite3-0 libssl3 libuuid1 tzdata >/dev/null
buildah copy --quiet "$base" "$python" /usr/local
buildah run "$base" sh -c 'ldconfig && rm -rf /usr/local/lib/python3.10/site-packages/* &&
    python3.10 -m ensurepip --default-pip && ln -sf python3.10 /usr/local/bin/python' >/dev/null
buildah commit --quiet --rm "$base" localhost/stand-in/python:3.10-slim-bookworm
