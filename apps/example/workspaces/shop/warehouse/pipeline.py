"""Migrates the warehouse, loads an export and rebuilds the models."""

import argparse
import contextlib
import json
import sqlite3
from pathlib import Path

ROOT = Path(__file__).resolve().parent
LAYERS = ["staging", "marts"]


def migrations() -> list[tuple[int, Path]]:
    return sorted((int(path.name.split("_")[0]), path) for path in (ROOT / "migrations").glob("*.sql"))


def migrate(db: sqlite3.Connection) -> None:
    (applied,) = db.execute("pragma user_version").fetchone()
    for number, path in migrations():
        if number > applied:
            sql = path.read_text(encoding="utf-8")
            db.executescript(f"begin;\n{sql}\n;pragma user_version = {number}; commit;")


def columns(db: sqlite3.Connection, table: str) -> list[str]:
    return [name for (name,) in db.execute("select name from pragma_table_info(?)", [table])]


def load(db: sqlite3.Connection, entity: str, records: list[dict]) -> None:
    """Upserts into the entity's raw table.

    Keys that have no column are dropped, so that a service release cannot break the nightly load.
    """
    table = f"raw_{entity}"
    names = columns(db, table)
    if not names:
        raise LookupError(f"no migration creates {table}")
    quoted = ", ".join(f'"{name}"' for name in names)
    slots = ", ".join("?" for _ in names)
    with db:
        db.executemany(
            f"insert or replace into {table} ({quoted}) values ({slots})",
            [[record.get(name) for name in names] for record in records],
        )


def build(db: sqlite3.Connection, layers: list[str] = LAYERS) -> None:
    for layer in layers:
        for path in sorted((ROOT / "models" / layer).glob("*.sql")):
            select = path.read_text(encoding="utf-8")
            try:
                db.execute(f"drop table if exists {path.stem}")
                db.execute(f"create table {path.stem} as {select}")
            except sqlite3.Error as error:
                raise RuntimeError(f"{path.relative_to(ROOT)}: {error}") from None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path, help="a folder of ENTITY.jsonl files")
    parser.add_argument("database", type=Path)
    args = parser.parse_args()

    with contextlib.closing(sqlite3.connect(args.database)) as db:
        migrate(db)
        for path in sorted(args.export.glob("*.jsonl")):
            with path.open(encoding="utf-8") as lines:
                load(db, path.stem, [json.loads(line) for line in lines])
        build(db)


if __name__ == "__main__":
    main()
