#!/bin/bash
# Installs or upgrades platewatch from the checkout or unpacked bundle that holds this script.
set -euo pipefail
umask 022

SOURCE=$(dirname "$(dirname "$(readlink -f "$0")")")
PREFIX=/opt/platewatch
UNIT=/etc/systemd/system/platewatch.service
COMMAND=/usr/local/bin/platewatch
CONFIG=/etc/platewatch/platewatch.toml
STATE=/var/lib/platewatch
PYTHON=/usr/bin/python3 # the one that apt's modules are built for

say() { echo "platewatch: $*" >&2; }
fail() {
    say "$@"
    exit 1
}
is_bundle() { [[ -d $SOURCE/wheels ]]; }
is_booted() { [[ -d /run/systemd/system ]]; } # not so while an image is being built
is_running() { is_booted && systemctl is-active --quiet platewatch; }

platform() {
    echo "$(dpkg --print-architecture) Python $($PYTHON -V | grep -o '3\.[0-9]*' | head -1)"
}

check_platform() {
    [[ -x $PYTHON ]] || fail "install python3 with apt first"
    local here
    here=$(platform)
    [[ $here =~ ^(arm64|amd64)\ Python\ 3\.1[0-9]$ ]] ||
        fail "this needs a 64-bit system with Python 3.10 or later, and here is $here"
    if is_bundle; then
        [[ $(<"$SOURCE/platform") == "$here" ]] ||
            fail "this bundle is for $(<"$SOURCE/platform"), and here is $here"
        (cd "$SOURCE" && sha256sum --check --quiet SHA256SUMS) ||
            fail "this bundle is damaged: copy it again"
    elif [[ ! -f $SOURCE/pyproject.toml ]]; then
        fail "run the install.sh of a checkout or an unpacked bundle"
    fi
}

# Installs the caller's $missing; the arguments are options for apt.
apt_install() {
    apt-get -qq "$@" update || true # one unreachable source need not stop us
    DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@" \
        install --yes --no-install-recommends --no-remove "${missing[@]}" >/dev/null
}

add_packages() {
    local name missing=()
    for name; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$name" 2>/dev/null) == installed ]] ||
            missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    say "installing ${missing[*]}"
    if is_bundle; then
        mkdir -p "$scratch/lists/partial"
        ln -sfn "$SOURCE/debs" "$scratch/debs" # a sources line cannot hold every path
        echo "deb [trusted=yes] file:$scratch/debs ./" >"$scratch/bundle.list"
        apt_install -o "Dir::Etc::SourceList=$scratch/bundle.list" -o Dir::Etc::SourceParts=- \
            -o "Dir::State::Lists=$scratch/lists" -o APT::Sandbox::User=root && return
        say "the bundle cannot supply them; trying the network"
    fi
    apt_install
}

add_system_packages() {
    # shellcheck source=deploy/packages.sh
    source "$SOURCE/deploy/packages.sh"
    add_packages "${BASE_PACKAGES[@]}" || fail "apt could not install ${BASE_PACKAGES[*]}"
    if compgen -G '/etc/apt/sources.list.d/raspi.*' >/dev/null; then
        add_packages "${PI_PACKAGES[@]}" ||
            say "warning: a Pi camera or relay will not work without ${PI_PACKAGES[*]}"
    elif [[ -e /etc/nv_tegra_release ]]; then
        add_packages "${JETSON_PACKAGES[@]}" ||
            say "warning: a CSI camera will not work without ${JETSON_PACKAGES[*]}"
    fi
}

add_user() {
    id platewatch &>/dev/null ||
        useradd --system --user-group --home-dir $STATE --shell /usr/sbin/nologin platewatch
    local group
    for group in video render gpio; do
        if getent group $group >/dev/null; then usermod --append --groups $group platewatch; fi
    done
    [[ -d $STATE ]] || install -d -m 700 -o platewatch -g platewatch $STATE
    install -d -m 2750 -g platewatch "${CONFIG%/*}"
}

# Names a release by what goes into it, so that installing the same again is no work.
fingerprint() {
    local parts=(deploy/box deploy/constraints.txt deploy/install.sh systemd)
    if is_bundle; then parts+=(wheels); else parts+=(pyproject.toml edge); fi
    {
        platform
        cd "$SOURCE"
        find -L "${parts[@]}" -type f ! -name '*.pyc' -exec sha256sum {} + | LC_ALL=C sort
    } | sha256sum | cut -c -12
}

build_release() {
    local what=("$SOURCE") pips=(/usr/share/python-wheels/pip-*.whl)
    if is_bundle; then what=(--no-index --find-links "$SOURCE/wheels" platewatch); fi
    say "building $release"
    rm -rf "$release"
    $PYTHON -m venv --without-pip --system-site-packages "$release"
    # --ignore-installed: only what has no wheel comes from apt, so apt cannot change the rest.
    "$release/bin/python" "${pips[-1]}/pip" install --quiet --no-cache-dir --ignore-installed \
        --disable-pip-version-check --no-warn-conflicts --only-binary :all: \
        --constraint "$SOURCE/deploy/constraints.txt" "${what[@]}"
    install -m 755 -t "$release" "$SOURCE/deploy/box/platewatch"
    install -m 644 -t "$release" "$SOURCE/deploy/box/provision.py" "$SOURCE"/systemd/*.service
    install -m 755 -D -t "$release/deploy" "$SOURCE/deploy/install.sh"
}

check_release() {
    say "reading the demo clip with it"
    "$release/bin/python" -I -c 'import systemd.daemon, systemd.journal' || return
    [[ $(env -u JOURNAL_STREAM "$release/bin/platewatch" demo --json) == *AB12CDE* ]]
}

switch_to() {
    sync --file-system "$1" # or a power cut could leave the link pointing at empty files
    ln -sfn "$1" $PREFIX/next
    mv -T $PREFIX/next $PREFIX/current
    ln -sfn $PREFIX/current/platewatch $COMMAND
    install -m 644 "$1/platewatch.service" $UNIT.new
    sync $UNIT.new
    mv $UNIT.new $UNIT
    systemctl enable --quiet platewatch
    if is_booted; then systemctl daemon-reload; fi
}

# A release that crashes on its first frames has already told systemd that it is ready.
restart_and_watch() {
    systemctl restart platewatch 2>/dev/null || return
    local started
    started=$(systemctl show --property InvocationID platewatch)
    sleep 10
    is_running && [[ $(systemctl show --property InvocationID platewatch) == "$started" ]]
}

upgrade_running_service() {
    trap '' HUP INT # a dropped login must not stop us between the switch and the way back
    switch_to "$release"
    restart_and_watch && return
    switch_to "$previous"
    systemctl restart platewatch || fail "neither release starts: see journalctl -u platewatch"
    fail "the new release did not start, so the old one runs again: see journalctl -u platewatch"
}

clean_up() {
    rm -rf "$scratch"
    local folder
    for folder in "$PREFIX"/releases/*; do
        [[ $folder -ef $PREFIX/current ]] || rm -rf "$folder"
    done
}

install_release() {
    check_platform
    scratch=$(mktemp -d)
    trap clean_up EXIT
    add_system_packages
    add_user
    previous=$(readlink $PREFIX/current || true)
    release=$PREFIX/releases/$(fingerprint)
    if [[ $release != "$previous" ]]; then
        build_release
        check_release || fail "the new release does not work here, so nothing was changed"
    fi
    if [[ $release == "$previous" ]]; then
        switch_to "$release" # mends a unit or link that has been removed
    elif [[ $previous ]] && is_running; then
        upgrade_running_service
    else
        switch_to "$release"
        # The old release may be halfway through a start.
        if is_booted; then systemctl stop platewatch; fi
    fi
    if ! is_booted; then
        say "installed; it starts at boot"
    elif systemctl start platewatch 2>/dev/null; then
        say "installed and running"
    else
        say "installed, but not running: name a camera in $CONFIG, then run"
        say "  sudo platewatch doctor && sudo systemctl start platewatch"
    fi
    sync
}

uninstall() {
    if [[ -e $UNIT ]]; then
        if is_booted; then systemctl stop platewatch; fi
        systemctl disable --quiet platewatch
    fi
    rm -rf $UNIT $COMMAND $PREFIX
    if is_booted; then systemctl daemon-reload; fi
    say "uninstalled; ${CONFIG%/*}, $STATE and their user are kept"
}

case "$*" in
"") action=install_release ;;
--uninstall) action=uninstall ;;
*) echo "usage: sudo $0 [--uninstall]" >&2 && exit 2 ;;
esac
((EUID == 0)) || fail "run this with sudo"
exec 9>/run/platewatch-install.lock
flock --nonblock 9 || fail "another installer is running"
$action
