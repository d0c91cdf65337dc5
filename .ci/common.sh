# Shared by the scripts in this folder.

# Outside the checkout, so that one build of Bevy serves every clone.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-/tmp/groanhold-target}"
export PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"

step() {
    printf '\n== %s\n' "$*"
    "$@"
}

# Installs those of the named Debian packages that are missing.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian: install your system's equivalents of $*" >&2
        return
    fi
    local missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Abbrev}' "$package" 2>/dev/null) == *ii* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    step "${as_root[@]}" apt-get update -qq
    step "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
