"""What a student may have meant in place of an expression.

Each rule yields a cost and new source. A cost of 1 is a slip of one sign, and 6 is far-fetched.
"""

import ast
from collections.abc import Callable, Iterator, Sequence

from mlgrade.sandbox.child.search.functions import Edit
from mlgrade.sandbox.child.search.scope import (
    ARRAYS,
    NUMBERS,
    NUMERIC,
    SEQUENCES,
    Kind,
    Scope,
    atom,
    names_in,
    renamed,
    text,
)

Options = Iterator[tuple[float, str]]

SIGNS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.MatMult: "@",
    ast.BitXor: "^",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.In: "in",
    ast.NotIn: "not_in",
    ast.Is: "is",
    ast.IsNot: "is_not",
}
# One is easily taken for another of its group. The cost comes first.
_MIXED_UP = [
    (1, "+ -, * /, / //, * **, * @, ^ **, & |, // %, < <=, > >=, < >, <= >=, == !="),
    (1, "in not_in, is is_not, min max, argmin argmax, minimum maximum, sum mean, any all"),
    (1, "log log2 log10, floor ceil round int, zeros ones, zeros_like ones_like, std var"),
    (1.5, "< <= > >= == !=, + *, is ==, is_not !=, append extend, keys values items"),
    (2, "min argmin, max argmax, sort argsort, mean median, sum prod len, sqrt square abs"),
    (2, "exp log tanh, dot outer multiply, hstack vstack column_stack, cumsum sum, int float"),
    (2, "list set sorted, max maximum, min minimum, fit_transform transform, shape size"),
    (2, "predict predict_proba decision_function, loc iloc, solve lstsq, inv pinv"),
    (2.5, "+ - * / **"),
]
_KEYWORDS = {
    "sorted sort sort_values": "reverse=True ascending=False key=abs",
    "sum mean std var min max argmin argmax argsort sort norm prod any all median concatenate": (
        "axis=0 axis=1 keepdims=True"
    ),
    "std var": "ddof=0 ddof=1",
    "array asarray zeros ones empty full zeros_like ones_like full_like": "dtype=float dtype=int",
    "argsort": "kind='stable'",
    "choice": "replace=True replace=False",
    "corrcoef cov": "rowvar=False",
}
# What may be missing around a value of these kinds.
_WRAPPERS: list[tuple[frozenset[Kind] | set[Kind], float, str]] = [
    ({"int"}, 2, "{} + 1; {} - 1"),
    (NUMERIC, 2.5, "abs({}); {} ** 2; np.sqrt({}); -{}; 1 - {}"),
    (NUMERIC, 3, "np.log({}); np.exp({}); 1 / {}; {} / 2; 2 * {}; 100 * {}; max(0, {})"),
    (NUMERIC, 3.5, "{} ** 0.5; 1 + {}; {} - 1; np.log2({}); np.tanh({}); np.maximum(0, {})"),
    (NUMBERS, 3.5, "int({}); float({}); np.ceil({}); round({}); range({})"),
    ({"bool"}, 2.5, "not {}"),
    (SEQUENCES | {"dict"}, 2.5, "{}.copy(); len({}); set({}); sorted({}); sorted(set({}))"),
    (SEQUENCES, 3, "sum({}); {}[1:]; {}[:-1]; {}[::-1]; {}[0]; {}[-1]; np.array({}); list({})"),
    (SEQUENCES, 3.5, "np.mean({}); max({}); min({}); range(len({})); {}[1]; np.argmax({})"),
    (ARRAYS, 3, "{}.astype(float); np.sum({}); ~{}"),
    (ARRAYS, 4, "{0} - {0}.mean(axis=0); {0} / {0}.sum(); {0} - {0}.max(); {0}[:, None]"),
    ({"matrix"}, 2.5, "{}.T"),
    ({"dict"}, 3, "{}.values(); {}.items()"),
]


def _alternatives() -> dict[str, dict[str, float]]:
    found: dict[str, dict[str, float]] = {}
    for cost, groups in _MIXED_UP:
        for group in map(str.split, groups.split(", ")):
            for word in group:
                others = {other: cost for other in group if other not in (word, "^")}
                found[word] = others | found.get(word, {})
    return found


ALTERNATIVES = _alternatives()


def small_edits(scope: Scope) -> Iterator[Edit]:
    return _edits(scope, _small_changes)


def larger_edits(scope: Scope) -> Iterator[Edit]:
    return _edits(scope, _larger_changes)


def _edits(scope: Scope, rule: Callable[[Scope, ast.expr], Options]) -> Iterator[Edit]:
    for node in scope.expressions:
        costs: dict[str, float] = {}
        for cost, new in rule(scope, node):
            costs[new] = min(cost, costs.get(new, cost))
        costs.pop(text(node), None)
        for new, cost in costs.items():
            yield Edit(cost, scope.function, node.lineno, {node: new})


def _small_changes(scope: Scope, node: ast.expr) -> Options:
    """Change one sign, name, number or argument, or add or drop one simple operation."""
    yield from _by_form(scope, node)
    if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
        return
    for part in ast.iter_child_nodes(node):
        if isinstance(part, ast.expr) and scope.kind(part):
            yield 2 if scope.may_be(part, scope.kind(node)) else 3, text(part)
    if isinstance(node, ast.Constant) or not scope.kind(node):
        return
    # What is missing around a whole value is more often missing there than around a part of it.
    inner = 0 if _is_whole(scope, node) or text(node) in scope.settings else 0.4
    role = _role(scope, node)
    for kinds, cost, wrappers in _WRAPPERS:
        if scope.may_be(node, kinds) and (role == "value" or kinds != NUMERIC):
            for wrapper in wrappers.replace("np.", f"{scope.library}.").split("; "):
                yield cost + inner, wrapper.format(atom(node))
    for name in scope.functions_taking(1) if role == "value" else ():
        yield (1.5 if name in scope.uncalled else 2.8) + inner, f"{name}({text(node)})"


def _larger_changes(scope: Scope, node: ast.expr) -> Options:
    """Bring in a term that is made of the function's own names."""
    kind = scope.kind(node)
    if not kind or isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
        return
    old, role, parent = atom(node), _role(scope, node), scope.function.parents[node][0]
    base = 3 if _is_whole(scope, node) else 3.5
    forms = _arithmetic_forms(node, parent, role) if kind & NUMERIC else []
    for cost, term, term_kind in terms(scope, node):
        cost += base
        # Of all that a term can do, to stand in the place of another is the likeliest.
        if not term_kind or kind & term_kind or (kind <= NUMBERS and term_kind <= NUMBERS):
            yield cost - 0.8, term
        if kind & (SEQUENCES | {"dict"}) and (not term_kind or term_kind & {"int", "array"}):
            is_index = term in scope.indices or term in scope.counters_at(node)
            yield cost + 0.3 - 1.3 * is_index, f"{old}[{term}]"
            if "matrix" in kind:
                yield cost + 0.6 - 1.3 * is_index, f"{old}[:, {term}]"
        if kind <= {"int", "array"} and term in scope.variables and scope.may_be(term, SEQUENCES):
            yield cost + 0.2 * ("array" in kind), f"{term}[{old}]"
        if not term_kind or term_kind & ({"int"} if role == "index" else NUMERIC):
            widens = kind <= NUMBERS and not term_kind <= NUMBERS
            cost += isinstance(node, ast.Constant) + 2 * widens
            cost += role == "value" and term in scope.counters_at(node)
            yield from ((cost + extra, form.format(old, term)) for extra, form in forms)
    if node is getattr(parent, "test", None) or node in getattr(parent, "ifs", ()):
        known = scope.known_at(node)
        alike = [
            (0.8, renamed(old, {name: other}))
            for name in names_in(node)
            for other in known
            if name in known and scope.kind(name) == scope.kind(other)
        ]
        for cost, condition in [*conditions(scope, node), *alike]:
            yield from ((cost + 1.6, f"{old} {word} {condition}") for word in ("and", "or"))
    if isinstance(node, ast.ListComp) and not (loop := node.generators[-1]).ifs:
        for cost, condition in conditions(scope, loop.target):
            yield cost + 2.8, f"{text(node)[:-1]} if {condition}]"


def _arithmetic_forms(node: ast.expr, parent: ast.AST, role: str) -> list[tuple[float, str]]:
    """Return the ways to bring in a term, but for those that do the same one level further out."""
    sums, products = [(0.1, "{} + {}"), (0.1, "{} - {}")], [(0.0, "{} * {}"), (0.0, "{} / {}")]
    rare = [
        (1.0, f) for f in ("{1} - {0}", "{0} ** {1}", "{1} / {0}", "min({}, {})", "max({}, {})")
    ]
    if role != "value":
        return [(0.7, form) for _, form in sums] if role == "index" else []
    match parent:
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            return products + rare
        case ast.BinOp(op=ast.Mult() | ast.Div() | ast.MatMult()):
            return sums + rare
    return products + sums + rare


def _role(scope: Scope, node: ast.expr) -> str:
    """Arithmetic on a container does no more than on its entries, and an index takes little."""
    match scope.function.parents[node]:
        case (ast.Subscript(), "value") | (ast.For() | ast.comprehension(), "iter"):
            return "container"
        case (ast.Attribute(_, "shape" | "T" | "astype"), _) | (ast.Call(ast.Name("len")), _):
            return "container"
        case (ast.Subscript() | ast.Slice() | ast.Call(ast.Name("range")), _):
            return "index"
        case (ast.Tuple() as parts, _):
            return _role(scope, parts)
    return "value"


def terms(scope: Scope, node: ast.expr | ast.stmt) -> list[tuple[float, str, set[Kind]]]:
    """Return what could be written at a node, each with a cost and its kinds of value."""
    statement = node if isinstance(node, ast.stmt) else scope.function.statement_of(node)
    known, counters = scope.known_at(node), scope.counters_at(node)
    if (found := scope.terms.get((statement, len(known), len(counters)))) is not None:
        return found
    found = scope.terms[statement, len(known), len(counters)] = []
    for name in known:
        cost, kind = -1.5 * (name in scope.unused), scope.kind(name)
        found.append((cost - 0.7 * (name in scope.settings), name, kind))
        if scope.may_be(name, SEQUENCES | {"dict"}):
            found.append((cost + 0.3, f"len({name})", {"int"}))
            entry: set[Kind] = {"array"} if "matrix" in kind else {"float", "int"}
            found += [(cost + 0.5, f"{name}[{counter}]", entry) for counter in counters]
            found += [(cost + 1, f"{name}[0]", entry), (cost + 1.3, f"sum({name})", entry)]
        if "matrix" in kind:
            pairs = [f"{i}, {j}" for i in counters for j in counters if i != j]
            found += [(cost + 0.6, f"{name}[{pair}]", {"float"}) for pair in pairs]
            found += [(cost + 1, f"{name}[:, {counter}]", {"array"}) for counter in counters]
            found.append((cost + 1, f"{name}.shape[1]", {"int"}))
    sized = [name for name in known if scope.kind(name) & SEQUENCES]
    found += [(1, f"(len({a}) / len({b}))", {"float"}) for a in sized for b in sized if a != b]
    plain = [name for name in known if scope.kind(name) == {"float"}][-5:]
    found += [(1.2, f"({a} * {b})", {"float"}) for a in plain for b in plain if a < b]
    found += [(0.8, index, scope.kind(index)) for index in scope.indices if index not in known]
    signed = [name for name in known if name in scope.parameters and scope.kind(name) & NUMERIC]
    found += [(2, f"{scope.library}.sign({name})", scope.kind(name)) for name in signed]
    written = {term for _, term, _ in found}
    for other in scope.expressions:
        is_term = isinstance(other, ast.Subscript | ast.Call | ast.BinOp) and len(text(other)) < 30
        if is_term and scope.kind(other) & NUMERIC and atom(other) not in written:
            written.add(atom(other))
            found.append((1.1, atom(other), scope.kind(other)))
    return found


def conditions(scope: Scope, node: ast.expr | ast.stmt) -> Options:
    """Yield the tests that tell a special case."""
    for name in scope.known_at(node):
        cost = 1.0 - 1.5 * (name in scope.unused)
        if scope.may_be(name, NUMBERS):
            yield from ((cost, f"{name} {sign} 0") for sign in ("==", "!="))
        if scope.may_be(name, SEQUENCES | {"dict"}):
            tests = [f"len({name}) == 0", f"len({name}) > 0", f"len({name}) > 1"]
            tests += [f"len(set({name})) == 1", f"len(set({name})) > 1"]
            yield from ((cost + 0.2, test) for test in tests)
        if "none" in scope.kind(name):
            yield from ((cost, f"{name} {sign} None") for sign in ("is", "is not"))
    counters = scope.counters_at(node)
    yield from ((0.5, f"{a} != {b}") for a in counters for b in counters if a < b)
    holders = [name for name in scope.known_at(node) if scope.kind(name) & {"list", "dict"}]
    yield from ((0.8, f"{item} not in {name}") for item in counters[:1] for name in holders)
    yield from ((0.4, text(other)) for other in scope.expressions if isinstance(other, ast.Compare))


def _is_whole(scope: Scope, node: ast.expr) -> bool:
    parent = scope.function.parents[node][0]
    is_appended = isinstance(parent, ast.Call) and text(parent.func).endswith(".append")
    return isinstance(parent, ast.stmt) or is_appended


def _by_form(scope: Scope, node: ast.expr) -> Options:
    match node:
        case ast.Name() | ast.Attribute(ast.Name("self")):
            yield from _other_names(scope, node)
        case ast.Attribute(value, "inf"):
            yield from [(1.5, f"-{text(node)}"), (2, "0")]
        case ast.Attribute(value, name):
            for other, cost in ALTERNATIVES.get(name, {}).items():
                yield cost, f"{atom(value)}.{other}"
        case ast.Constant():
            yield from _other_constants(scope, node)
        case ast.BinOp():
            yield from _other_arithmetic(node, "list" in scope.kind(node))
        case ast.Compare(left, [operator], [right]):
            for sign, cost in ALTERNATIVES[SIGNS[type(operator)]].items():
                yield cost, f"{atom(left)} {sign.replace('_', ' ')} {atom(right)}"
        case ast.BoolOp(operator, values):
            yield 1, (" or " if isinstance(operator, ast.And) else " and ").join(map(atom, values))
            if isinstance(first := values[0], ast.Compare):  # as in `x == 1 or 2`
                start = f"{atom(first.left)} {SIGNS[type(first.ops[0])].replace('_', ' ')}"
                yield 2, f"{text(node).removesuffix(text(values[-1]))} {start} {atom(values[-1])}"
            yield 2, (" & " if isinstance(operator, ast.And) else " | ").join(map(atom, values))
        case ast.IfExp(test, body, orelse):
            yield 1.5, f"{atom(orelse)} if {atom(test)} else {atom(body)}"
        case ast.List([]):
            yield from ((2.5, start) for start in ("[0]", "[1]", "[[]]", "[{}]", "{}"))
        case ast.Tuple(parts) | ast.List(parts):
            form = "[{}]" if isinstance(node, ast.List) else "{},"
            if not any(isinstance(part, ast.Slice) for part in parts):
                yield from ((cost, form.format(new)) for cost, new in _rearranged(parts))
        case ast.Subscript():
            yield from _other_indices(node)
        case ast.Call():
            yield from _other_calls(scope, node)


def _other_names(scope: Scope, node: ast.expr) -> Options:
    old, kind = text(node), scope.kind(node)
    if isinstance(getattr(node, "ctx", None), ast.Store):
        yield from ((2.5, name) for name in scope.variables if scope.may_be(name, kind))
        return
    yield from ((0.5, name) for name in scope.spellings("", old))
    loops = (loop for loop in scope.statements if isinstance(loop, ast.For))
    is_counter = any(old in names_in(loop.target, ast.Store) for loop in loops)
    is_stale = is_counter and old not in scope.counters_at(node)  # its loop has ended
    for name in scope.known_at(node):
        if name in scope.unused or (is_stale and scope.may_be(name, kind)):
            yield 0.8, name
        elif scope.may_be(name, kind):
            yield 1.6 - 0.3 * (name in scope.counters_at(node)), name
        else:
            yield 2.2 if kind | scope.kind(name) <= NUMBERS else 3.2, name
    if kind & NUMBERS:
        yield from ((3, number) for number in "012")
    for name in scope.functions_taking(1) if old in scope.functions_taking(1) else ():
        yield 1.5, name


def _other_constants(scope: Scope, node: ast.Constant) -> Options:
    value = node.value
    if isinstance(value, bool):
        yield 1, str(not value)
    elif isinstance(value, int | float):
        yield from ((1.3, str(number)) for number in (value + 1, value - 1, 0, 1))
        yield from ((2.2, str(number)) for number in (2, -1, -value, 0.5, float(value), 100))
        yield from ((2.2, f"float('{sign}inf')") for sign in ("", "-"))
        if isinstance(value, float) or value >= 10:  # a tolerance, a rate or a count of steps
            yield from ((3, f"{value * factor:g}") for factor in (10, 0.1, 1e-3, 1e-6))
    elif isinstance(value, str):
        yield from ((1.8, repr(other)) for other in scope.strings)
        yield 2, repr(value[1:] if value.startswith("-") else f"-{value}")  # as in float("inf")
    for name in scope.known_at(node):
        if scope.may_be(name, NUMBERS if scope.kind(node) & NUMBERS else scope.kind(node)):
            yield 1 if name in scope.unused else 2.6, name


def _other_arithmetic(node: ast.BinOp, joins_lists: bool) -> Options:
    left, sign, right = atom(node.left), SIGNS.get(type(node.op), ""), atom(node.right)
    for other, cost in ALTERNATIVES.get(sign, {}).items():
        yield cost, f"{left} {other} {right}"
    if sign not in "+*" or joins_lists:
        yield 1.2, f"{right} {sign} {left}"
    if sign in "+-" and isinstance(node.right, ast.Constant):
        yield 1.2, left
    # Brackets that are missing or misplaced.
    if isinstance(inner := node.left, ast.BinOp) and type(inner.op) in SIGNS:
        yield (
            1.8,
            f"{atom(inner.left)} {SIGNS[type(inner.op)]} ({atom(inner.right)} {sign} {right})",
        )
        yield (
            2.8,
            f"({atom(inner.left)} {sign} {right}) {SIGNS[type(inner.op)]} {atom(inner.right)}",
        )
    if isinstance(inner := node.right, ast.BinOp) and type(inner.op) in SIGNS:
        yield 1.8, f"({left} {sign} {atom(inner.left)}) {SIGNS[type(inner.op)]} {atom(inner.right)}"
    if isinstance(call := node.left, ast.Call) and len(call.args) == 1:
        yield 2, _call(call, [f"{atom(call.args[0])} {sign} {right}"])
    if isinstance(node.left, ast.List) and len(node.left.elts) == 1:  # its rows are one list
        yield 2, f"[{text(node.left.elts[0])} for _ in range({right})]"


def _other_indices(node: ast.Subscript) -> Options:
    value = atom(node.value)
    match node.slice:
        case ast.Slice():
            yield from ((2, f"{value}[{bounds}]") for bounds in _other_bounds(node.slice))
        case ast.Tuple([first, second]):
            yield 1.4, f"{value}[{text(second)}, {text(first)}]"
            for bounds in _other_bounds(second) if isinstance(second, ast.Slice) else ():
                yield 2, f"{value}[{text(first)}, {bounds}]"
        case index:
            yield from ((2.4, f"{value}[{form % text(index)}]") for form in (":, %s", ":%s", "%s:"))
            if isinstance(inner := node.value, ast.Subscript):
                yield 1.4, f"{atom(inner.value)}[{text(index)}][{text(inner.slice)}]"


def _other_bounds(bounds: ast.Slice) -> list[str]:
    lower, upper = (text(part) if part else "" for part in (bounds.lower, bounds.upper))
    return [
        f"{upper}:{lower}",
        f"{lower}:",
        f":{upper}",
        f"1:{upper}",
        f"{lower}:-1",
        lower or upper,
    ]


def _other_calls(scope: Scope, node: ast.Call) -> Options:
    arguments = [text(argument) for argument in node.args]
    owner, dot, name = text(node.func).rpartition(".")
    for other, cost in ALTERNATIVES.get(name, {}).items():
        yield cost, _call(node, arguments, f"{owner}{dot}{other}")
        if not owner:
            yield cost + 0.1, _call(node, arguments, f"{scope.library}.{other}")
    for other in scope.spellings(owner, name):
        yield 0.5, _call(node, arguments, f"{owner}{dot}{other}")
    for other in scope.functions_taking(len(arguments)) if not owner else ():
        yield 1.7, _call(node, arguments, other)
    for other in scope.functions_taking(len(arguments) + 1) if not owner else ():
        yield from ((2, _call(node, [*arguments, unused], other)) for unused in scope.unused)
    yield from ((cost, _call(node, [new])) for cost, new in _rearranged(node.args))
    for keyword in node.keywords:
        kept = [text(other) for other in node.keywords if other is not keyword]
        yield 2, f"{text(node.func)}({', '.join(arguments + kept)})"
    added = [
        (2.0, k) for names, ks in _KEYWORDS.items() if name in names.split() for k in ks.split()
    ]
    if name in ("min", "max", "sorted") and arguments:
        added.append((2, f"key={arguments[0]}.get"))
    for variable in scope.known_at(node):
        cost = 1.5 if variable in scope.unused else 3.4
        added += [(cost, variable), (cost, f"{variable}={variable}")]
    yield from ((cost, _call(node, [*arguments, new])) for cost, new in added)
    if name == "range" and len(arguments) == 1:
        yield 1.6, f"range(1, {arguments[0]})"
        yield 2, f"range(1, {arguments[0]} + 1)"
        for counter in scope.counters_at(node)[1:]:
            yield from ((2.4, f"range({counter}{more}, {arguments[0]})") for more in ("", " + 1"))
    if len(arguments) == 1 and isinstance(inner := node.args[0], ast.BinOp):
        sign = SIGNS.get(type(inner.op), "+")
        yield 2, f"{_call(node, [text(inner.left)])} {sign} {atom(inner.right)}"
        yield 2.6, f"{atom(inner.left)} {sign} {_call(node, [text(inner.right)])}"


def _call(node: ast.Call, arguments: list[str], function: str = "") -> str:
    listed = ", ".join(filter(None, [*arguments, *map(text, node.keywords)]))
    return f"{function or text(node.func)}({listed})"


def _rearranged(nodes: Sequence[ast.expr]) -> Options:
    """Exchange two parts of a list, or drop one."""
    parts = [text(node) for node in nodes[:10]] if len(nodes) <= 10 else []
    for i, part in enumerate(parts):
        yield 1.8, ", ".join(parts[:i] + parts[i + 1 :])
        for j in range(i + 1, len(parts)):
            swapped = [*parts[:i], parts[j], *parts[i + 1 : j], part, *parts[j + 1 :]]
            yield 1.4 if j == i + 1 else 2.4, ", ".join(swapped)
