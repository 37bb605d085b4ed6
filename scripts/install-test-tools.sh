#!/bin/sh
# Installs what the integration tests run: the stream example's tools, the servers that Baton talks to, a
# browser, a sandbox and a coding agent. They go to one cache folder that every clone shares, and what is
# there is kept.
# Prints the folder to put on the PATH:
#
#   export PATH="$(sh scripts/install-test-tools.sh):$PATH"
set -eu

tools=${BATON_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/baton-test-tools}
python_packages="dbt-core==1.11.16 dbt-duckdb==1.11.1"
npm_packages="@bufbuild/buf@1.75.0 @bufbuild/protobuf@2.17.0 @bufbuild/protoc-gen-es@2.17.0 @types/node@20 @types/pg@8
  csv-parse@6 pg@8 tsx@4.23.16 typescript@7.1.2 yaml@2"
conda_packages="actionlint gitea=1.25.5 temporalio-cli"

exec 3>&1 1>&2
mkdir -p "$tools/bin"
tools=$(cd "$tools" && pwd)
if command -v flock >/dev/null; then exec 9>"$tools/lock" && flock 9; fi

holds() { [ "$(cat "$tools/$1/installed" 2>/dev/null)" = "$2" ]; }
link() { for program; do ln -sf "$program" "$tools/bin/"; done; }
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
update_apt() {
  command -v apt-get >/dev/null || { echo "Install $1 (macOS: brew install $1), then run this again."; exit 1; }
  [ -n "${updated:-}" ] || as_root apt-get update -qq
  updated=yes
}
install_apt() {
  echo "Installing $1"
  update_apt "$1"
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$1"
}
# Installing a server's package would start it, so it is only unpacked: PACKAGE, its PROGRAM, the NAME to give it,
# and any FOLDER of the package that the program looks for at its own path.
unpack_apt() {
  echo "Installing $3"
  download=$(mktemp -d)
  (cd "$download" && apt-get download -qq "$1" && dpkg-deb -x ./*.deb .)
  mv "$download/usr/bin/$2" "$tools/bin/$3"
  if [ -n "${4:-}" ]; then as_root mkdir -p "$4" && as_root cp -R "$download$4/." "$4"; fi
  rm -rf "$download"
}
lacks() { [ ! -x "$tools/bin/$1" ] && ! command -v "$1" >/dev/null; }

if ! holds dbt "$python_packages"; then
  echo "Installing dbt"
  python3 -m venv "$tools/dbt"
  "$tools/dbt/bin/pip" install --quiet --disable-pip-version-check $python_packages
  echo "$python_packages" >"$tools/dbt/installed"
fi
link "$tools/dbt/bin/dbt"

if ! holds npm "$npm_packages"; then
  echo "Installing buf, protoc-gen-es and the service's packages"
  npm install --prefix "$tools/npm" --silent --no-audit --no-fund $npm_packages
  echo "$npm_packages" >"$tools/npm/installed"
fi
link "$tools/npm/node_modules/.bin/buf" "$tools/npm/node_modules/.bin/protoc-gen-es"

# The server stays in the system's folders: root may not run it, and no other user can read root's cache.
find_initdb() { ls /usr/lib/postgresql/*/bin/initdb 2>/dev/null | tail -n 1 | grep . || command -v initdb; }
find_initdb >/dev/null || install_apt postgresql
[ "$(find_initdb)" = "$tools/bin/initdb" ] || link "$(find_initdb)"

if lacks promtool; then
  update_apt prometheus
  # Newer releases split promtool off.
  unpack_apt "$(apt-cache show promtool 2>/dev/null | grep -q '^Package:' && echo promtool || echo prometheus)" \
    promtool promtool
fi

templates=/usr/share/prometheus/alertmanager
if lacks alertmanager || { [ -x "$tools/bin/alertmanager" ] && [ ! -d "$templates" ]; }; then
  update_apt alertmanager
  unpack_apt prometheus-alertmanager prometheus-alertmanager alertmanager "$templates"
fi

if [ "$(uname)" = Linux ] && lacks bwrap; then install_apt bubblewrap; fi

if lacks chromium; then install_apt chromium; fi
[ -x "$tools/bin/chromium" ] || link "$(command -v chromium)"

if ! holds conda "$conda_packages"; then
  echo "Installing Gitea, Temporal and actionlint"
  command -v micromamba >/dev/null || { echo "Install micromamba, then run this again."; exit 1; }
  rm -rf "$tools/conda"
  micromamba create --quiet --yes --prefix "$tools/conda" --channel conda-forge $conda_packages
  echo "$conda_packages" >"$tools/conda/installed"
fi
link "$tools/conda/bin/actionlint" "$tools/conda/bin/gitea" "$tools/conda/bin/temporal"

verdaccio=verdaccio@6.8.0
if ! holds verdaccio "$verdaccio"; then
  echo "Installing Verdaccio"
  npm install --prefix "$tools/verdaccio" --silent --no-audit --no-fund "$verdaccio"
  echo "$verdaccio" >"$tools/verdaccio/installed"
fi
link "$tools/verdaccio/node_modules/.bin/verdaccio"

# OpenCode reaches for the network when it starts, so its install script, which starts it, is not run, and it
# stays off the PATH. Its test runs it where there is only loopback.
opencode=opencode-ai@1.18.33
if [ "$(uname)" = Linux ] && ! holds opencode "$opencode"; then
  echo "Installing OpenCode"
  npm install --prefix "$tools/opencode" --silent --no-audit --no-fund --ignore-scripts "$opencode"
  platform=$(node -p 'process.arch === "x64" ? "x64-baseline" : process.arch')
  ln -sfn "node_modules/opencode-linux-$platform/bin" "$tools/opencode/bin"
  echo "$opencode" >"$tools/opencode/installed"
fi

echo "$tools/bin" >&3
