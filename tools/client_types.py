"""Writes the client's TypeScript types from the Python ones: `python tools/client_types.py`."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from msgspec import StructMeta, inspect

import breakroom
from breakroom import catalog
from breakroom.engine import BaseQuestion, Event, Move
from breakroom.engine.game import union
from breakroom.server import career_protocol, protocol

SOURCE = Path(__file__).parent.parent / "web" / "src"
BASES: dict[type, str] = {Move: "Move", Event: "Event", BaseQuestion: "Question"}
# The `GameTypes` that the shell's props are generic in.
GAME_TYPES = (
    "{ View: View; Pack: Pack; Options: Options; Move: Move; Event: Event; Question: Question }"
)
PLAIN = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.BytesType: "string",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


class Module:
    """One TypeScript file, which gains an interface for each struct that it meets."""

    def __init__(self, aliases: Mapping[str, Any]) -> None:
        self._names: dict[type, str] = dict(BASES)
        self._taken = {*aliases, *BASES.values()}
        # A struct that is asked for by name keeps that name, wherever it is met first.
        self._asked = {kind: alias for alias, kind in aliases.items() if isinstance(kind, type)}
        self.lines = ["// Written by tools/client_types.py. Do not edit."]
        for alias, kind in aliases.items():
            written = kind if isinstance(kind, str) else self.spell(inspect.type_info(kind))
            if written != alias:
                self.lines.append(f"export type {alias} = {written};")

    def spell(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.Metadata():
                return self.spell(kind.type)
            case inspect.LiteralType():
                return " | ".join(json.dumps(value) for value in kind.values)
            case inspect.EnumType():
                return " | ".join(json.dumps(member.value) for member in kind.cls)
            case inspect.UnionType():
                return " | ".join(map(self.spell, kind.types))
            case inspect.CollectionType():
                return f"({self.spell(kind.item_type)})[]"
            case inspect.TupleType():
                return f"[{', '.join(map(self.spell, kind.item_types))}]"
            case inspect.DictType():
                return f"Record<string, {self.spell(kind.value_type)}>"
            case inspect.StructType():
                return self._names.get(kind.cls) or self._declare(kind)
        return PLAIN[type(kind)]

    def _declare(self, struct: inspect.StructType) -> str:
        name = struct.cls.__name__
        if name in self._taken and self._asked.get(struct.cls) != name:
            name += struct.cls.__module__.rpartition(".")[2].title().replace("_", "")
        self._taken.add(name)
        self._names[struct.cls] = name
        fields = [f"type: {json.dumps(struct.tag)};"] if struct.tag else []
        fields += [f"{field.encode_name}: {self.spell(field.type)};" for field in struct.fields]
        self.lines.append(f"export interface {name} {{ {' '.join(fields)} }}")
        return name


def write(path: Path, aliases: Mapping[str, Any]) -> None:
    if path.parent.is_dir():
        path.write_text("\n".join(Module(aliases).lines) + "\n", encoding="utf-8")


def structs_of(module: ModuleType) -> dict[str, Any]:
    return {
        name: kind
        for name, kind in vars(module).items()
        if isinstance(kind, StructMeta) and kind.__module__ == module.__name__
    }


def main(games: list[str]) -> None:
    write(
        SOURCE / "shell" / "protocol.gen.ts",
        dict.fromkeys(BASES.values(), "{ type: string }")
        | {"AnyRequest": protocol.AnyRequest, "AnyNews": protocol.AnyNews}
        | structs_of(protocol),
    )
    write(SOURCE / "games" / "careers" / "career" / "types.gen.ts", structs_of(career_protocol))
    for game in map(catalog.find, games):
        write(
            SOURCE / "games" / game.id / "types.gen.ts",
            {
                "View": game.view_type,
                "Pack": game.pack_type,
                "Options": game.options_type,
                "Move": union(game.move_types),
                "Event": union(game.event_types),
                "Question": union(game.question_types),
                "Types": GAME_TYPES,
            },
        )


if __name__ == "__main__":
    main(sys.argv[1:] or breakroom.games())
