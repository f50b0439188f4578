"""Which statements of a module give each name its value."""

import ast
from bisect import bisect_left
from collections import defaultdict
from functools import cached_property

from mlgrade.source.modules import DEFINITIONS, Module, Statement
from mlgrade.source.names import SETTINGS, root

IMPORTS = (ast.Import, ast.ImportFrom)
LOOPS = (ast.For, ast.While)


class Bindings:
    def __init__(self, module: Module) -> None:
        self.statements = module.statements
        self.makers: dict[str, list[Statement]] = defaultdict(list)  # that bind it or change it
        self._binder: dict[str, Statement] = {}
        self.imports: dict[str, set[str]] = defaultdict(set)  # np: numpy
        for statement in self.statements:
            for name in statement.binds:
                if not self._only_reuses(statement, name):
                    self.makers[name].append(statement)
                    self._binder[name] = statement
                if not isinstance(statement.node, DEFINITIONS) and name in statement.names.imports:
                    self.imports[name] |= statement.names.imports[name]
            for name in set() if _is_inert(statement) else statement.names.changes:
                self._add_change(statement, name)

    def _add_change(self, statement: Statement, name: str) -> None:
        binder = self._binder.get(name)
        if binder and name in binder.names.imports:
            match binder.node, statement.node:
                case ast.Import(), ast.Expr(ast.Call(ast.Attribute(ast.Name()))):
                    return  # `np.sort(x)` does not sort np
            name = SETTINGS  # as in `pd.options.mode.copy_on_write = True`
        if name not in statement.binds and not (
            name == SETTINGS and isinstance(statement.node, LOOPS + DEFINITIONS)
        ):
            self.makers[name].append(statement)

    def _only_reuses(self, statement: Statement, name: str) -> bool:
        """Tell `mse = mse(y, p)` from a statement that gives a function's name a new function."""
        before = self._binder.get(name)
        if not before or not isinstance(before.node, DEFINITIONS) or before.is_unwritten:
            return False
        match statement.node:
            case None:
                return True  # it never ran
            case ast.Assign(value=ast.Lambda() | ast.Name() | ast.Attribute()):
                return False
            case ast.Assign(value=ast.Call(function, arguments)):
                wraps = any(getattr(argument, "id", "") == name for argument in arguments)
                return not wraps and getattr(function, "id", "") == name
            case node:
                return not any(isinstance(n, DEFINITIONS + IMPORTS) for n in ast.walk(node))

    def before(self, name: str, moment: int) -> Statement | None:
        """Return the last statement before position `moment` that binds or changes a name."""
        makers = self.makers.get(name, [])
        count = bisect_left(makers, moment, key=lambda maker: maker.position)
        return makers[count - 1] if count else None

    def definition(self, name: str) -> Statement | None:
        """Return the student's last definition of a name, or else whatever gives it its value."""
        binders = [maker for maker in self.makers.get(name, []) if name in maker.binds]
        own = [b for b in binders if isinstance(b.node, DEFINITIONS) or b.error]
        if own and not own[-1].is_unwritten:
            return own[-1]
        return binders[-1] if binders else None

    def finished(self, name: str) -> int:
        """Return the moment at which a task was last checked, or else written."""
        if not (definition := self.definition(name)):
            return len(self.statements)
        # An import under its name is there to compare with, unless the task fails without it.
        own = [m.position for m in self.makers[name] if not isinstance(m.node, IMPORTS)]
        return max(definition.position, self._checks.get(name, 0), *own) + 1

    @cached_property
    def _checks(self) -> dict[str, int]:
        return {
            name: statement.position
            for statement in self.running
            if statement.names.reads & {"mlgrade.check", "check"}
            for name in statement.names.reads
        }

    @cached_property
    def running(self) -> list[Statement]:
        """The statements that do more than import or define."""
        return [statement for statement in self.statements if not _is_inert(statement)]

    @cached_property
    def readers(self) -> dict[str, list[Statement]]:
        """The statements that read each name as they run."""
        readers = defaultdict(list)
        for statement in self.running:
            for name in set(map(root, statement.names.reads)):
                readers[name].append(statement)
        return readers

    @cached_property
    def callers(self) -> dict[str, list[Statement]]:
        """The statements that hold a function which reads each name."""
        callers = defaultdict(list)
        for statement in self.statements if self.readers else ():
            for name in set(map(root, statement.names.reads_later)):
                callers[name].append(statement)
        return callers

    @cached_property
    def changers(self) -> dict[str, list[Statement]]:
        """The statements that hold a function which changes each name."""
        changers = defaultdict(list)
        for statement in self.statements if self.readers else ():
            for name in statement.names.changes_later:
                changers[name].append(statement)
        return changers


def _is_inert(statement: Statement) -> bool:
    match statement.node:
        case ast.FunctionDef(decorator_list=[]) | ast.Import() | ast.ImportFrom() | None:
            return True
    return statement.does_nothing
