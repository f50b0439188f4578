"""Which global names a top-level statement reads and changes."""

import ast
import re
from dataclasses import dataclass, field

SETTINGS = "<settings>"  # stands for the state of Python and its libraries
DYNAMIC = frozenset({"eval", "exec", "globals", "locals", "vars"})  # these can reach any name

_CHANGES = re.compile(r"add|append|clear|extend|insert|pop|remove|reverse|setdefault|sort|update")
_SETS = re.compile(
    r"seterr\w*|setrecursionlimit|set_(option|printoptions|config)|seed|chdir|simplefilter"
    r"|filterwarnings|pandas"
)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass
class Names:
    """A name that is read comes with its attributes: `np.linalg.inv`."""

    binds: set[str] = field(default_factory=set)
    replaces: set[str] = field(default_factory=set)  # those of `binds` whose old value is gone
    reads: set[str] = field(default_factory=set)  # as the statement runs
    changes: set[str] = field(default_factory=set)  # in place, as the statement runs
    reads_later: set[str] = field(default_factory=set)  # when a function in it is called
    changes_later: set[str] = field(default_factory=set)
    imports: dict[str, set[str]] = field(default_factory=dict)  # np: numpy; also inside functions


@dataclass
class _Scope:
    outer: "_Scope | None"
    later: bool
    is_class: bool = False
    binds: set[str] = field(default_factory=set)
    declared: set[str] = field(default_factory=set)  # global
    reads: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)


def root(dotted: str) -> str:
    return dotted.partition(".")[0]


def names_in(statement: ast.stmt) -> Names:
    names, top = Names(), _Scope(None, later=False)
    scopes = [top]
    waiting: list[tuple[_Scope, list[object]]] = [(top, [statement])]
    while waiting:  # not by recursion, since code may be nested deeply
        scope, nodes = waiting.pop()
        while nodes:
            node = nodes.pop()
            if type(node) is ast.Name:
                (scope.reads if type(node.ctx) is ast.Load else scope.binds).add(node.id)
            elif type(node) is list:
                nodes += node
            elif isinstance(node, ast.AST) and node._fields:
                if opened := _open_scope(node, scope, nodes):
                    scopes.append(opened[0])
                    waiting.append(opened)
                else:
                    nodes += _visit(node, scope, names)
    for scope in reversed(scopes[1:]):
        _pass_outwards(scope, names)
    names.binds = top.binds
    names.reads |= top.reads
    names.changes |= top.changes
    match statement:
        case ast.For() | ast.While() | ast.With():
            own = _set_before_use(statement) & names.binds  # it may never set them, though
            names.reads = {name for name in names.reads if root(name) not in own}
        case ast.If() | ast.Try() | ast.Match() | ast.AugAssign() | ast.Delete():
            pass
        case ast.Import([ast.alias(dotted, None)]) if "." in dotted:
            pass
        case _:
            names.replaces = names.binds
    return names


def _set_before_use(block: ast.stmt) -> set[str]:
    """Return a loop's own variables, which owe nothing to an earlier loop with the same names."""
    uses: list[tuple[int, int, str]] = []  # on a line: targets of a loop, then reads, then writes
    for node in ast.walk(block):
        if isinstance(node, ast.Assign):  # it may go on over several lines
            uses += [(node.lineno, 1, n.id) for n in ast.walk(node.value) if type(n) is ast.Name]
        elif isinstance(node, ast.For):
            uses += [(n.lineno, 0, n.id) for n in ast.walk(node.target) if isinstance(n, ast.Name)]
        elif isinstance(node, ast.AugAssign):
            uses.append((node.lineno, 1, _base(node.target)))
        elif isinstance(node, ast.Name):
            uses.append((node.lineno, 1 if isinstance(node.ctx, ast.Load) else 2, node.id))
    first = {name: kind for _, kind, name in sorted(uses, reverse=True)}
    return {name for name, kind in first.items() if kind != 1}


def _open_scope(
    node: ast.AST, scope: _Scope, outside: list[object]
) -> tuple[_Scope, list[object]] | None:
    """Return the scope that a node opens, and its parts. Those that run outside go to `outside`."""
    if isinstance(node, _COMPREHENSIONS):
        first, *others = node.generators
        outside.append(first.iter)
        results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        return _Scope(scope, scope.later), [*results, first.target, first.ifs, others]
    if isinstance(node, ast.ClassDef):
        scope.binds.add(node.name)
        outside += [node.bases, node.keywords, node.decorator_list]
        return _Scope(scope, scope.later, is_class=True), [node.body]
    if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        return None
    args = node.args
    outside += [args.defaults, args.kw_defaults]
    given = filter(None, [*args.posonlyargs, *args.args, *args.kwonlyargs, args.vararg, args.kwarg])
    if not isinstance(node, ast.Lambda):
        scope.binds.add(node.name)
        outside.append(node.decorator_list)
        called = (getattr(decorator, "func", decorator) for decorator in node.decorator_list)
        scope.changes |= {_base(c) for c in called if getattr(c, "attr", "") == "register"}
    return _Scope(scope, later=True, binds={arg.arg for arg in given}), [node.body]


def _visit(node: ast.AST, scope: _Scope, names: Names) -> list[object]:
    """Note what a node does itself, and return its parts. Annotations never run."""
    kind = type(node)
    if kind is ast.Constant:
        return []
    if isinstance(node, ast.Attribute | ast.Subscript) and type(node.ctx) is not ast.Load:
        scope.changes.add(_base(node))
    if isinstance(node, ast.Attribute):
        path: list[str] = []
        while isinstance(node, ast.Attribute):
            path.append(node.attr)
            node = node.value
        if not isinstance(node, ast.Name):
            return [node]
        scope.reads.add(".".join([node.id, *path[::-1][:8]]))
        return []
    if isinstance(node, ast.stmt):
        return _visit_statement(node, scope, names)
    if isinstance(node, ast.ExceptHandler | ast.MatchAs | ast.MatchStar) and node.name:
        scope.binds.add(node.name)
    return list(vars(node).values())


def _visit_statement(node: ast.stmt, scope: _Scope, names: Names) -> list[object]:
    match node:
        case ast.Expr(ast.Call(ast.Attribute(attr=verb) | ast.Name(id=verb) as function)):
            if _SETS.fullmatch(verb):
                scope.changes.add(SETTINGS)
            elif _CHANGES.fullmatch(verb) and isinstance(function, ast.Attribute):
                is_path = getattr(function.value, "attr", "") == "path"
                scope.changes.add(SETTINGS if is_path else _base(function))
        case ast.AugAssign(ast.Name(id=name)):
            scope.reads.add(name)
        case ast.AnnAssign(target, _, value) if not scope.is_class:  # a dataclass reads its own
            return [target, value] if value else []
        case ast.Global(declared):
            scope.declared.update(declared)
        case ast.Import() | ast.ImportFrom():
            for alias in node.names:
                name, origin = imported(node, alias)
                scope.binds.add(name)
                names.imports.setdefault(name, set()).add(origin)
            return []
    return list(vars(node).values())


def imported(node: ast.Import | ast.ImportFrom, alias: ast.alias) -> tuple[str, str]:
    """Return the name that an import binds, and the dotted name that it imports."""
    origin = f"{getattr(node, 'module', None) or ''}.{alias.name}".strip(".*")
    return alias.asname or root(alias.name), origin


def _base(node: ast.AST) -> str:
    """Return the `table` of `table[0].rows` and `table.get(0)`."""
    for _ in range(8):
        node = getattr(node, "func", None) or getattr(node, "value", node)
    return node.id if isinstance(node, ast.Name) else ""


def _pass_outwards(scope: _Scope, names: Names) -> None:
    """Hand the names that are not a scope's own to the scope around it."""
    own = scope.binds - scope.declared
    # `EPS = EPS` in a class body reads the global.
    reads = scope.reads if scope.is_class else {n for n in scope.reads if root(n) not in own}
    changes = (scope.changes - own) | (scope.binds & scope.declared)
    outer = scope.outer
    while outer and outer.is_class:
        outer = outer.outer
    if outer and outer.outer and outer.later == scope.later:
        outer.reads |= reads
        outer.changes |= changes
    elif scope.later:
        names.reads_later |= reads
        names.changes_later |= changes
    else:
        names.reads |= reads
        names.changes |= changes
