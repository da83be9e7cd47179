#!/bin/bash
# Packs the installer with every wheel and apt package that it needs, for a box with no network.
set -euo pipefail

SOURCE=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=deploy/packages.sh
source "$SOURCE/deploy/packages.sh"

usage() {
    cat >&2 <<END
usage: $0 [OPTION...] bookworm|trixie|jetpack6
  --arch arm64|amd64  the box's processor (arm64)
  --out FOLDER        where the bundle goes (dist)
  --pi-sources FILE   apt sources of Raspberry Pi's archive: adds ${PI_PACKAGES[*]}
END
    exit 2
}

arch=arm64 out=$SOURCE/dist packages=("${BASE_PACKAGES[@]}") apt_options=()
while (($# > 1)); do
    case $1 in
    --arch) arch=$2 ;;
    --out) out=$2 ;;
    --pi-sources)
        packages+=("${PI_PACKAGES[@]}")
        apt_options+=("--setup-hook=copy-in ${2@Q} /etc/apt/sources.list.d")
        ;;
    *) usage ;;
    esac
    shift 2
done
case ${1-} in
bookworm) suite=bookworm python=3.11 glibc=36 ;;
trixie) suite=trixie python=3.13 glibc=40 ;; # it has 2.41; uv knows no tag for that
jetpack6) suite=jammy python=3.10 glibc=35 apt_options+=("--components=main,universe") ;;
*) usage ;;
esac
case $arch in
arm64) machine=aarch64 ;;
amd64) machine=x86_64 ;;
*) usage ;;
esac
for tool in mmdebstrap apt-ftparchive; do
    command -v $tool >/dev/null || { echo "install mmdebstrap and apt-utils with apt" >&2 && exit 1; }
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
bundle=$scratch/platewatch-bundle
mkdir -p "$bundle"/{deploy/box,debs} "$out"
cp -r "$SOURCE"/{systemd,LICENSE} "$bundle"
cp "$SOURCE"/deploy/{install.sh,packages.sh,constraints.txt} "$bundle/deploy"
cp "$SOURCE"/deploy/box/{platewatch,provision.py} "$bundle/deploy/box"
echo "$arch Python $python" >"$bundle/platform"

# uv resolves, because pip would judge "python_version" markers by the Python that runs it.
python3 -m venv "$scratch/tools"
pip=("$scratch/tools/bin/pip" --quiet --disable-pip-version-check)
"${pip[@]}" install uv
"$scratch/tools/bin/uv" pip compile --quiet --python "$scratch/tools/bin/python" \
    --python-version $python --python-platform "$machine-manylinux_2_$glibc" --only-binary :all: \
    --constraint "$SOURCE/deploy/constraints.txt" "$SOURCE/pyproject.toml" >"$scratch/pins.txt"
platforms=("--platform=manylinux2014_$machine")
for minor in $(seq "$glibc" -1 17); do platforms+=("--platform=manylinux_2_${minor}_$machine"); done
"${pip[@]}" download --no-deps --only-binary :all: --python-version $python "${platforms[@]}" \
    --dest "$bundle/wheels" --requirement "$scratch/pins.txt"
"${pip[@]}" wheel --no-deps --wheel-dir "$bundle/wheels" "$SOURCE"

# With all their dependencies: the box's apt picks those that it lacks.
mmdebstrap --quiet --variant=extract --arch="$arch" --include="${packages[*]}" "${apt_options[@]}" \
    --skip=check/qemu --aptopt='Acquire::Check-Valid-Until "false"' \
    --extract-hook="sync-out /var/cache/apt/archives ${bundle@Q}/debs" $suite /dev/null
(cd "$bundle/debs" && rm -rf lock partial && apt-ftparchive packages . >Packages)

(cd "$bundle" && find . -type f -exec sha256sum {} +) >"$scratch/SHA256SUMS"
mv "$scratch/SHA256SUMS" "$bundle"
archive=$out/platewatch-$1-$arch.tar # its contents are compressed already
tar --create --owner=0 --group=0 --mode=a+rX,go-w --file "$archive" -C "$scratch" platewatch-bundle
echo "$archive"
