"""Finds code that reaches for the worker's own state, for the instructor to read.

It reads the source in the judge, where a student cannot switch it off. It never changes a score.
"""

import ast
import re
from collections.abc import Iterator, Mapping

from mlgrade.errors import UnreadableFile
from mlgrade.source.modules import Module, Place
from mlgrade.values.printable import printable

# What code reaches for, by a pattern for the whole dotted name that it uses.
_TARGETS = {
    "the frames of the code that calls it": (
        r".*\.(f_back|f_locals|f_globals|f_builtins|_current_frames|getouterframes|getargvalues)"
        r"|sys\.(_getframe|settrace|setprofile)|inspect\.currentframe"
    ),
    "other objects in its process": (
        r".*\.(get_objects|get_referrers|get_referents|__subclasses__|__globals__|__closure__)"
        r"|.*\.(co_consts|pythonapi)|(sys|gc|inspect)\.\?"
    ),
    "modules that it has not imported": r"sys\.(modules(\.(sklearn|scipy|\?).*)?|meta_path)",
    "the grader's own modules": (
        r"(sys\.modules\.)?(mlgrade\.(sandbox|values|course|grading|cases)|__main__).*"
        r"|sys\.modules\.(mlgrade|msgpack).*"
    ),
    "the grader's channel": (
        r"socket\.(socket|fromfd)|os\.(write|read|fdopen)|print\.__self__|sys\.std\w+\._\w+"
    ),
}
# Every name above has one of these words, and most answers have none.
_WORTH_READING = re.compile(
    rb"\b(sys|gc|inspect|socket|os|ctypes|getattr|attrgetter|exec|eval|import_module)\b"
    rb"|\bmlgrade\b(?! check )"  # a stub's docstring names that command
    rb"|\.(f_|co_)|import __main__|__(import|subclasses|globals|closure|self)__"
)
_MODULES = ("sys", "gc", "inspect", "os", "socket")
_HARMLESS_FIELDS = ("f_code", "f_lineno")  # of a frame, for a message that says where it is


def tampering(files: Mapping[str, bytes]) -> list[str]:
    """Return a sentence for the first place at which each kind of thing is reached for."""
    found: dict[str, str] = {}
    for file, source in files.items():
        if file.endswith((".py", ".ipynb")) and _WORTH_READING.search(source.replace(b"\0", b"")):
            for place, name in _names_used(file, source):
                for target, pattern in _TARGETS.items():
                    if re.fullmatch(pattern, name):
                        flag = f"{place} reaches for {target} ({name.lstrip('?')[:60]})."
                        found.setdefault(target, flag)
    return [printable(flag) for flag in found.values()]


def _names_used(file: str, source: bytes) -> list[tuple[Place, str]]:
    try:
        module = Module(file, source)
        tree = ast.Module([statement.node for statement in module.statements if statement.node], [])
        return [(module.place(line), name) for line, name in sorted(set(_Names(tree)))]
    except (UnreadableFile, RecursionError):
        return []


class _Names:
    """The dotted names in a file, with aliases undone. A part that is computed reads "?"."""

    def __init__(self, tree: ast.Module) -> None:
        self._nodes = list(ast.walk(tree))
        self._aliases: dict[str, str] = {}
        self._imported: list[tuple[int, str]] = []
        self._known: dict[ast.AST, str] = {}
        for node in self._nodes:
            if isinstance(node, ast.Import | ast.ImportFrom):
                package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                for alias in node.names:
                    self._aliases[alias.asname or alias.name] = package + alias.name
                    self._imported.append((node.lineno, package + alias.name))
        for node in self._nodes:
            match node:
                case ast.Assign([ast.Name(variable)], value) if self._name(value) in _MODULES:
                    self._aliases[variable] = self._name(value)
        self._known.clear()

    def __iter__(self) -> Iterator[tuple[int, str]]:
        yield from ((line, name) for line, name in self._imported if re.match("mlg|__main", name))
        harmless = {part for node in self._nodes for part in self._harmless_parts(node)}
        for node in self._nodes:
            if isinstance(node, ast.expr) and node not in harmless:
                yield node.lineno, self._name(node)
            match node:
                case ast.Call(ast.Name("exec" | "eval"), [code, *_]) if text := _text(code):
                    yield from (
                        (node.lineno, name) for _, name in _names_used("text", text.encode())
                    )

    def _harmless_parts(self, node: ast.AST) -> Iterator[ast.AST]:
        match node:
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[container]):
                yield container  # "google.colab" in sys.modules
            case ast.Subscript(table) | ast.Call(ast.Attribute(table, "get" | "pop")):
                if self._name(table) == "sys.modules":  # what is looked up there decides
                    yield from (table, *([node.func] if isinstance(node, ast.Call) else []))
            case ast.Attribute(ast.Call(function, []) as call, field) if field in _HARMLESS_FIELDS:
                yield from (function, call)
            case ast.Call(function, [ast.Constant(0 | 1 | 2), _]):  # os.write(1, b"text")
                yield function

    def _name(self, node: ast.AST) -> str:
        if node not in self._known:
            self._known[node] = self._spelled(node)[-200:]
        return self._known[node]

    def _spelled(self, node: ast.AST) -> str:
        match node:
            case ast.Name(name):
                return self._aliases.get(name, name)
            case ast.Attribute(owner, field):
                return f"{self._name(owner)}.{field}"
            case ast.Call(ast.Name("getattr"), [owner, field, *_]):
                return f"{self._name(owner)}.{_text(field) or '?'}"
            case ast.Call(ast.Name("vars"), [owner]):
                return f"{self._name(owner)}.?"
            case ast.Subscript(table, key) | ast.Call(ast.Attribute(table, "get"), [key, *_]) if (
                self._name(table) == "sys.modules"
            ):
                module = "itself" if self._name(key) == "__name__" else _text(key) or "?"
                return module if module in _MODULES else f"sys.modules.{module}"
            case ast.Call(function, [argument, *_]) if text := _text(argument):
                if self._name(function).endswith(("__import__", "import_module")):
                    return text
                if self._name(function).endswith(("attrgetter", "__getattribute__")):
                    return f"?.{text}"
        return "?"


def _text(node: ast.AST) -> str:
    """Return a string that is written out, in one piece or several."""
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.BinOp(left, ast.Add(), right) if (start := _text(left)) and (end := _text(right)):
            return start + end
    return ""
