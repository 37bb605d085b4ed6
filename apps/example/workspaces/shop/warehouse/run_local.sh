#!/bin/sh
# Runs the whole pipeline on the service's samples. With --upgrade it keeps the database that is
# already in FOLDER, as a deployment does.
set -eu

upgrade=false
if [ "${1:-}" = --upgrade ]; then
  upgrade=true
  shift
fi
out=${1:?usage: run_local.sh [--upgrade] FOLDER}
here=$(dirname "$0")

if ! $upgrade; then
  rm -f "$out/warehouse.db"
elif [ ! -f "$out/warehouse.db" ]; then
  echo "no database to upgrade in $out" >&2
  exit 1
fi

mkdir -p "$out/export"
make -s -C "$here/../service"
"$here/../service/build/exporter" "$here/../service/samples" "$out/export"
python3 "$here/pipeline.py" "$out/export" "$out/warehouse.db"
