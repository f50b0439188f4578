"""Simulates a class with disguised copies. benchmarks/review.py reports where they are ranked.

An honest student takes each task from one of the model-written answers in tests/answers/, and
writes it in a style of their own. There are only some twenty answers to a task, so honest students
are more alike than in a real class. A copier takes a classmate's files, writes a fifth of the
tasks anew, and disguises the rest.
"""

import ast
import copy
import random
import re
from functools import cache
from pathlib import Path

from mlgrade.classroom.gradebook.store import AssignedExercise
from mlgrade.classroom.similarity.evidence import own_code
from mlgrade.classroom.similarity.ranking import Ranking
from mlgrade.source.submission import Submission

ANSWERS = Path(__file__).parent / "answers"
IMPORTS = "import itertools, math, statistics\n\nimport numpy as np\nimport pandas as pd\n"


def tasks_of(exercise):
    stub = ast.parse(exercise.stub.read_bytes())
    return [node.name for node in stub.body if isinstance(node, ast.FunctionDef)]


@cache
def answers_to(name, task, sets="*/*"):
    """Each answer's text, with the helpers that it needs under names of their own."""
    found = []
    for path in sorted(ANSWERS.glob(f"{sets}/{name}.py")):
        body = ast.parse(path.read_bytes()).body
        texts = {n.name: ast.unparse(n) for n in body if isinstance(n, ast.FunctionDef)}
        for start in (key for key in texts if key.startswith(f"{task}__")):
            needed = [start]
            for function in needed:
                words = dict.fromkeys(re.findall(r"\w+", texts[function]))
                needed += [word for word in words if word in texts and word not in needed]
            text = "\n\n".join(texts[function] for function in reversed(needed))
            for helper in needed:
                renamed = task if helper == start else f"{helper}_for_{task}"
                text = re.sub(rf"(?<![.\w]){helper}\b", renamed, text)
            found.append(text)
    return found


def parsed(text, **parts):
    """Parse statements, with the given nodes in place of their $names."""
    for name, node in parts.items():
        text = text.replace(f"${name}", ast.unparse(node))
    return ast.parse(text).body


class Rewrite(ast.NodeTransformer):
    """Makes each small rewrite that applies with the given chance."""

    def __init__(self, rng, chance):
        self.rng, self.chance = rng, chance

    def fresh(self):
        return ast.Name(f"{self.rng.choice(['tmp', 'val', 'aux'])}{self.rng.randrange(10**4)}")

    def visit(self, node):
        node = self.generic_visit(node)
        return self.rewritten(node) if self.rng.random() < self.chance else node

    def rewritten(self, node):
        new = self.fresh()
        match node:
            case ast.BinOp(left, ast.Pow(), ast.Constant(2)):
                return ast.BinOp(left, ast.Mult(), copy.deepcopy(left))
            case ast.BinOp(left, ast.Mult(), right):
                return ast.BinOp(right, ast.Mult(), left)
            case ast.BinOp(left, ast.MatMult(), right):
                return parsed("np.dot($a, $b)", a=left, b=right)[0].value
            case ast.Compare(left, [ast.Lt()], [right]):
                return ast.Compare(right, [ast.Gt()], [left])
            case ast.Call(ast.Name("len"), [value]):
                return parsed("($a).shape[0]", a=value)[0].value
            case ast.Call(ast.Attribute(ast.Name("np"), "sum" | "mean" as name), [value]):
                return ast.Call(ast.Attribute(value, name), [], node.keywords)
            case ast.AugAssign(target, op, value):
                return parsed("$a = $b", a=target, b=ast.BinOp(target, op, value))
            case ast.If(test, body, [_, *_] as otherwise):
                return ast.If(ast.UnaryOp(ast.Not(), test), otherwise, body)
            case ast.Return(ast.ListComp(item, [ast.comprehension(target, source, [])])):
                text = "$n = []\nfor $t in $s:\n    $n.append($i)\nreturn $n"
                return parsed(text, n=new, t=target, s=source, i=item)
            case ast.Return(ast.expr() as value):
                return parsed("$n = $v\nreturn $n", n=new, v=value)
            case ast.Assign([target], ast.BinOp(left, op, right)):
                rest = ast.BinOp(new, op, right)
                return parsed("$n = $l\n$t = $r", n=new, l=left, t=target, r=rest)
            case ast.For(ast.Name() as index, ast.Call(ast.Name("range"), [stop]), body, []):
                start, loop = parsed("$i = 0\nwhile $i < $s:\n    $i += 1", i=index, s=stop)
                loop.body[:0] = body
                return [start, loop]
        return node


def rename(tree, rng, keep):
    own = [n.id for n in ast.walk(tree) if isinstance(getattr(n, "ctx", None), ast.Store)
           and isinstance(n, ast.Name)]  # fmt: skip
    own += [n.name for n in ast.walk(tree) if isinstance(n, ast.FunctionDef)]
    keep = keep | {n.arg for n in ast.walk(tree) if isinstance(n, ast.arg)}
    names = {name: f"v{rng.randrange(10**6)}" for name in own if name not in keep}
    for node in ast.walk(tree):
        for field in ("id", "name"):
            if getattr(node, field, None) in names:
                setattr(node, field, names[getattr(node, field)])


def reorder_and_pad(tree, rng):
    """Swap neighbouring assignments that share no name, and add code that does nothing."""
    for function in [n for n in ast.walk(tree) if isinstance(n, ast.FunctionDef)]:
        body = function.body
        for at in range(len(body) - 1):
            a, b = (set(re.findall(r"\w+", ast.unparse(line))) for line in body[at : at + 2])
            if all(isinstance(line, ast.Assign) for line in body[at : at + 2]) and not a & b:
                body[at], body[at + 1] = body[at + 1], body[at]
        for _ in range(rng.randrange(3)):
            n = rng.randrange(1000)
            dead = [f"spare{n} = [k * {n} for k in range(3)]", f"if {n} < 0:\n    print('{n}')"]
            body[:0] = parsed(rng.choice([*dead, f"steps{n} = 0\nsteps{n} += {n}"]))
    tree.body += parsed(f"def unused(a, b):\n    return sorted(a)[:b] + [{rng.random()}]")
    rng.shuffle(tree.body)


def restyled(text, rng, task, chance):
    tree = ast.parse(text)
    if chance:
        tree = ast.parse(ast.unparse(Rewrite(rng, chance).visit(tree)))
    rename(tree, rng, {task})
    return ast.unparse(tree)


def disguised(texts, rng):
    """Some copiers only rename; others do all that they can think of."""
    chance = rng.choice([0, 0.3, 0.6, 0.9])
    tree = ast.parse("\n".join(restyled(text, rng, task, chance) for task, text in texts.items()))
    if rng.random() < 0.8:
        reorder_and_pad(tree, rng)
    lines = ast.unparse(tree).splitlines()
    return "\n".join(line + "  # step" * (rng.random() < 0.2) for line in lines)


def simulate(exercises, students, seed, copiers=10, copied=None):
    """Return each student's file for each exercise, and the pairs of copier and source."""
    rng = random.Random(seed)

    def own(exercise, task):
        return restyled(rng.choice(answers_to(exercise.name, task)), rng, task, rng.random() / 2)

    written = {
        f"s{n:04}": {e.id: {task: own(e, task) for task in tasks_of(e)} for e in exercises}
        for n in range(students)
    }
    files = {
        who: {name: IMPORTS + "\n\n".join(texts.values()) for name, texts in work.items()}
        for who, work in written.items()
    }
    chosen = rng.sample(sorted(written), 2 * copiers)
    pairs = list(zip(chosen[:copiers], chosen[copiers:], strict=True))
    for copier, source in pairs:
        for exercise in rng.sample(exercises, copied or len(exercises)):
            texts = {
                task: own(exercise, task) if rng.random() < 0.2 else text
                for task, text in written[source][exercise.id].items()
            }
            files[copier][exercise.id] = IMPORTS + disguised(texts, rng)
    return files, {tuple(sorted(pair)) for pair in pairs}


def ranked(exercises, files):
    """Return the most similar pairs, by their code alone."""
    ranking = Ranking()
    for e in exercises:
        tasks, stub = dict.fromkeys(tasks_of(e), 4), e.stub.read_text("utf-8")
        assigned = AssignedExercise(e.id, e.title, "", tasks, "", e.file, stub)
        for who, work in files.items():
            for task, code in own_code(Submission({e.file: work[e.id].encode()}), assigned).items():
                ranking.add(who, (e.id, task), code.fingerprints, "", code.wording)
    return [(pair.first, pair.second) for pair in ranking.pairs(100)]
