"""Which statements of a module give each name its value."""

import ast
from bisect import bisect_left
from collections import defaultdict
from functools import cached_property

from mlgrade.source.modules import BLOCKS, DEFINITIONS, IMPORTS, LOOPS, Module, Statement
from mlgrade.source.names import SETTINGS, root


class Bindings:
    """A module in one of two readings: as its author ran it, or from the top to the end."""

    def __init__(self, module: Module, to_the_end: bool) -> None:
        self.statements, self.to_the_end = module.statements, to_the_end
        self.makers: dict[str, list[Statement]] = defaultdict(list)  # that bind it or change it
        self._binder: dict[str, Statement] = {}
        self._reused: set[str] = set()  # names of functions, for something else
        self.imports: dict[str, set[str]] = defaultdict(set)  # np: numpy
        for statement in self.statements:
            for name in statement.binds:
                if self._counts(statement, name):
                    self.makers[name].append(statement)
                    self._binder[name] = statement
                    self._reused.discard(name)
                else:
                    self._reused.add(name)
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
        skipped = LOOPS + DEFINITIONS + (() if self.to_the_end else BLOCKS)
        if name not in statement.binds and not (
            name == SETTINGS and isinstance(statement.node, skipped)
        ):
            self.makers[name].append(statement)

    def _counts(self, statement: Statement, name: str) -> bool:
        """Tell a statement that gives a name a new value from one that is left over."""
        before = self._binder.get(name)
        if not before or before.is_unwritten:
            return True
        if not self.to_the_end and statement.run < before.run and name in before.names.replaces:
            return name not in statement.names.replaces  # the cell above was run after it
        return not before.is_function or self._gives_function(statement, name)

    def _gives_function(self, statement: Statement, name: str) -> bool:
        """Tell `mse = timed(mse)` from `mse = mse(y, p)` and `mse = mean_squared_error(y, p)`."""
        match statement.node:
            case None:
                return False  # it never ran
            case _ if statement.is_function:
                return not statement.is_unwritten
            case ast.Assign(value=ast.Call(args=[ast.Name(first), *_])) if first == name:
                return name not in self._reused
            case ast.Assign(value=ast.Call()):
                used = (self._binder.get(root(other)) for other in statement.names.reads - {name})
                return self.to_the_end and any(other and other.is_function for other in used)
            case ast.Assign(value=ast.Name() | ast.Attribute()):
                return self.to_the_end
            case node:
                defined = (n.name for n in ast.walk(node) if isinstance(n, DEFINITIONS))
                return name in statement.names.imports or name in defined

    def before(self, name: str, moment: int) -> Statement | None:
        """Return the last statement before position `moment` that binds or changes a name."""
        makers = self.makers.get(name, [])
        count = bisect_left(makers, moment, key=lambda maker: maker.position)
        return makers[count - 1] if count else None

    def definition(self, name: str, moment: int | None = None) -> Statement | None:
        """Return the student's last definition of a name, or else whatever gives it its value."""
        binders = [maker for maker in self.makers.get(name, []) if name in maker.binds]
        binders = [b for b in binders if moment is None or b.position < moment] or binders
        own = [b for b in binders if b.is_function or b.error]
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

    def turning_points(self, task: str, needed: set[str]) -> list[int]:
        """Return the moments at which a task may have worked, before a needed name was reused."""
        makers = (self.makers.get(name, []) for name in needed)
        reused = [m for same in makers if len({m.text for m in same}) > 1 for m in same]
        if not (reused and (definition := self.definition(task))):
            return []
        written, run = definition.position, definition.run
        moments = {written + 1, self._checks.get(task, written) + 1}
        for maker in reused:
            if maker.position > written:
                moments.add(maker.position + 1)
            elif 0 < run < maker.run:  # it stands above the task, but was run after it
                moments.add(maker.position)
        return sorted(moments)

    @cached_property
    def _checks(self) -> dict[str, int]:
        """Where each name was last given to `mlgrade.check`."""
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
