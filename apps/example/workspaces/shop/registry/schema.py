"""The vocabulary that entity modules are written in."""

import enum
import re
from collections import Counter
from dataclasses import dataclass

SNAKE_CASE = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")


class Type(enum.Enum):
    STRING = enum.auto()
    INT64 = enum.auto()
    DOUBLE = enum.auto()
    BOOL = enum.auto()
    TIMESTAMP = enum.auto()


@dataclass(frozen=True)
class Field:
    name: str
    type: Type
    doc: str = ""
    pii: bool = False


@dataclass(frozen=True)
class Entity:
    name: str
    record: str
    owner: str
    key: str
    fields: list[Field]

    def problems(self) -> list[str]:
        """What would make the generated code or the export invalid."""
        counts = Counter(field.name for field in self.fields)
        found = [f"{name} is declared twice" for name, count in counts.items() if count > 1]
        if self.key not in counts:
            found.append(f"the key {self.key} is not a field")
        for field in self.fields:
            if not SNAKE_CASE.fullmatch(field.name):
                found.append(f"{field.name} is not snake_case")
            if field.name.endswith("_cents") and field.type is not Type.INT64:
                found.append(f"{field.name} is money, so it must be INT64")
        return [f"{self.name}: {problem}" for problem in found]
