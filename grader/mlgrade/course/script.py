"""What is done with a student's function or class on one case."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple


class Script(NamedTuple):
    name: str
    parameters: Sequence[str]
    steps: Sequence[tuple[str, Sequence[str] | None]] = ()  # a method and its arguments, or a field
    repeat: int = 0  # if set, the answer is a list of this many results

    def names(self) -> list[str]:
        """Return the names of the inputs that the student's code is given."""
        later = (name for _, names in self.steps for name in names or ())
        return list(dict.fromkeys([*self.parameters, *later]))

    def perform(self, subject: Callable[..., Any], inputs: Mapping[str, Any]) -> Any:
        if self.repeat:
            return [self._replace(repeat=0).perform(subject, inputs) for _ in range(self.repeat)]
        made = answer = subject(*[inputs[name] for name in self.parameters])
        for attribute, names in self.steps:
            answer = getattr(made, attribute)
            if names is not None:
                answer = answer(*[inputs[name] for name in names])
        return answer

    def source(self, inputs: Mapping[str, str]) -> str:
        """Return the same as Python source, given the source of each input."""
        arguments = ", ".join(f"{name}={inputs[name]}" for name in self.parameters)
        call = f"{self.name}({arguments})"
        if self.repeat:
            lines = [f"{name} = {inputs[name]}" for name in self.parameters]
            call = f"{self.name}({', '.join(self.parameters)})"
            return "\n".join([*lines, f"[{call} for _ in range({self.repeat})]"])
        if not self.steps:
            return call
        lines = [f"model = {call}"]
        for attribute, names in self.steps:
            given = "" if names is None else f"({', '.join(inputs[name] for name in names)})"
            lines.append(f"model.{attribute}{given}")
        return "\n".join(lines)
