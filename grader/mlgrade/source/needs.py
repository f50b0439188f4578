"""Follows a task's names to the statements that give them their values.

A name is read at a moment, which is a position in its module. A top-level statement reads names at
its own position. A function reads them when it is called: by the checks, at the moment that is
chosen for the task, or else by a top-level statement.
"""

import ast
import builtins
from collections.abc import Iterator
from heapq import heappop, heappush
from typing import TYPE_CHECKING, Literal

from mlgrade.errors import UnreadableFile
from mlgrade.source.bindings import Bindings
from mlgrade.source.modules import DEFINITIONS, IMPORTS, LOOPS, Module, Statement
from mlgrade.source.names import DYNAMIC, SETTINGS, root

if TYPE_CHECKING:
    from mlgrade.source.index import Program

Needs = dict[Module, set[Statement]]
ReadBy = Literal["task", "statement", "function called by a statement"]

# Beside a position in its file, a task's moment may be one of these.
FINISHED = 0  # when it was last written or checked
END = -1  # after a run from the top to the end, which leaves out less
WHOLE = -2  # the same with nothing left out, for what no reading of names can see

MAX_STEPS = 300_000

_BUILTINS = frozenset(vars(builtins))


def find_needs(program: "Program", name: str, moment: int) -> Needs:
    return _Search(program, moment).run(name)


class _Search:
    def __init__(self, program: "Program", moment: int) -> None:
        self.program, self.moment, self.to_the_end = program, moment, moment == END
        self.needs: Needs = {}
        self._seen: set[object] = set()
        self._waiting: list[tuple[int, int, Module, str, ReadBy]] = []  # the latest moment first
        self._entries: list[tuple[Module, str]] = []  # names needed from outside their module
        self._steps = 0

    def run(self, name: str) -> Needs:
        self._entries.append((self.program.main, name))
        while self._entries:
            self._enter(*self._entries.pop())
            while self._waiting:
                moment, _, module, dotted, reader = heappop(self._waiting)
                self._read(module, dotted, -moment, reader)
        return self.needs

    def _bindings(self, module: Module) -> Bindings:
        return self.program.bindings(module, self.to_the_end)

    def _count_step(self) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise UnreadableFile(
                "A task needs more definitions than can be followed. Make it smaller."
            )

    def _is_new(self, *key: object) -> bool:
        self._count_step()
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new

    def _want(self, module: Module, dotted: str, moment: int, reader: ReadBy) -> None:
        if dotted.endswith(".__subclasses__") or (self.to_the_end and dotted == "sys.modules"):
            self._want_everything(module, moment, reader)
        imports = self._bindings(module).imports
        if root(dotted) not in imports and "*" not in imports:
            dotted = root(dotted)
        # A function's names are followed once, for the latest call, so that the work is linear.
        if self._is_new(module, dotted, reader, moment if reader == "statement" else None):
            heappush(self._waiting, (-moment, self._steps, module, dotted, reader))

    def _want_everything(self, module: Module, moment: int, reader: ReadBy) -> None:
        if self._is_new("everything", module):
            for name, makers in self._bindings(module).makers.items():
                last = makers[-1].node
                if isinstance(last, DEFINITIONS + IMPORTS) or (
                    self.to_the_end and not isinstance(last, LOOPS)
                ):
                    self._want(module, name, moment, reader)

    def _enter(self, module: Module, dotted: str) -> None:
        if not self._is_new("entered", module, dotted):
            return
        bindings = self._bindings(module)
        if self.to_the_end:
            moment = len(module.statements)
        elif self.moment != FINISHED and module is self.program.main:
            moment = self.moment
        else:
            moment = bindings.finished(root(dotted))
        if module not in self.needs:
            self.needs[module] = set()
            self._want(module, SETTINGS, moment, "task")
            for statement in bindings.running if self.to_the_end else ():
                if self._may_change_anything(bindings, statement):
                    self._keep(statement, "", moment, "task")
        if dotted:
            self._want(module, dotted, moment, "task")
        else:
            self._want_everything(module, moment, "task")

    def _read(self, module: Module, dotted: str, moment: int, reader: ReadBy) -> None:
        bindings, name = self._bindings(module), root(dotted)
        if name in DYNAMIC:
            self._want_everything(module, moment, reader)
        is_made = False
        for maker in self._makers(bindings, name, moment, reader):
            is_made = True
            if not self._is_new(maker, dotted, reader):
                break
            self._keep(maker, dotted, moment, reader)
        for star in bindings.makers.get("*", ()):
            if star.position < moment or not (is_made or name in _BUILTINS):
                self._keep(star, dotted, moment, reader)
        is_library = name == SETTINGS or name in bindings.imports
        if (self.to_the_end or not is_library) and self._is_new("changes", module, name):
            for statement in self._indirect_changes(bindings, name):
                if statement.position < moment or not is_made:
                    self._keep(statement, "", moment, reader)

    def _makers(
        self, bindings: Bindings, name: str, moment: int, reader: ReadBy
    ) -> Iterator[Statement]:
        """Yield, from the moment backwards, the statements that a name's value rests on."""
        maker = bindings.before(name, moment)
        if not maker and reader == "task" and name not in _BUILTINS and name != SETTINGS:
            below = bindings.makers.get(name, [])[:1]
            yield from (first for first in below if self.to_the_end or not self._is_trial(first))
        while maker:
            if name in _BUILTINS:  # as in `sum = 0`
                is_trial = not (maker.is_function or isinstance(maker.node, IMPORTS))
            else:  # as in `log.append(mae(y, p))`
                is_plain = (
                    isinstance(maker.node, ast.Assign | ast.AnnAssign) and name in maker.binds
                )
                is_trial = not is_plain and self._is_trial(maker)
            if self.to_the_end or not is_trial:
                yield maker
                if name in maker.names.replaces and reader != "function called by a statement":
                    return
            self._count_step()
            maker = bindings.before(name, maker.position)

    def _indirect_changes(self, bindings: Bindings, name: str) -> Iterator[Statement]:
        """Yield the statements that change a name by calling something, such as `setup()`."""
        waiting = list(bindings.changers.get(name, ()))
        while waiting:
            function = waiting.pop()
            for called in function.binds if self._is_new("changer", function) else ():
                if called not in self.program.tasks:  # to call a task is to try it out
                    waiting += bindings.callers.get(called, ())
                    for call in bindings.readers.get(called, ()):
                        is_trial = self._is_trial(call) or isinstance(call.node, LOOPS)
                        if self.to_the_end or not is_trial:
                            yield call
        makers = bindings.makers.get(name, ()) if self.to_the_end else ()
        if any(not isinstance(maker.node, (ast.FunctionDef, *IMPORTS)) for maker in makers):
            # Whatever is given an object may change it, as `fill(TABLE)` does.
            yield from (r for r in bindings.readers.get(name, ()) if not self._is_trial(r))

    def _is_trial(self, statement: Statement) -> bool:
        if isinstance(statement.node, ast.Expr) and statement.names.reads & {"print", "display"}:
            return True
        return statement in self.program.calls_to_tasks and not isinstance(
            statement.node, DEFINITIONS
        )

    def _may_change_anything(self, bindings: Bindings, statement: Statement) -> bool:
        """Tell whether it runs text as code, or is a bare call into another own module."""
        reads = statement.names.reads
        if reads & DYNAMIC:
            return True
        origins = (origin for name in reads for origin in bindings.imports.get(root(name), ()))
        return (
            isinstance(statement.node, ast.Expr)
            and not self._is_trial(statement)
            and any(any(self.program.own_modules(origin)) for origin in origins)
        )

    def _keep(self, statement: Statement, dotted: str, moment: int, reader: ReadBy) -> None:
        """Keep a statement for the sake of the name `dotted`, which is read at `moment`."""
        module, names = statement.module, statement.names
        self._follow_imports(statement, dotted)
        caller: ReadBy = "task" if reader == "task" else "function called by a statement"
        for name in names.reads_later if self._is_new("called", statement, caller) else ():
            self._want(module, name, moment, caller)
        if self.to_the_end and self._is_new("called later", statement):
            for name in names.reads_later:  # an object or a closure may keep the function
                self._want(module, name, len(module.statements), "task")
        if statement in self.needs[module]:
            return
        self.needs[module].add(statement)
        for name in names.reads:
            self._want(module, name, statement.position, "statement")
        for name in () if isinstance(statement.node, DEFINITIONS) else names.reads_later:
            self._want(module, name, statement.position, "function called by a statement")
        for origins in () if isinstance(statement.node, IMPORTS) else names.imports.values():
            for origin in origins:
                self._entries += self.program.own_modules(origin)

    def _follow_imports(self, statement: Statement, dotted: str) -> None:
        name, _, attributes = dotted.partition(".")
        for origin in statement.names.imports.get(name, ()):
            is_spelt_out = root(origin) == name and dotted.startswith(origin)  # after `import a.b`
            full = dotted if is_spelt_out else f"{origin}.{attributes}".rstrip(".")
            self._entries += self.program.own_modules(full)
        for origin in statement.names.imports.get("*", ()):
            self._entries += self.program.own_modules(f"{origin}.{dotted}")
