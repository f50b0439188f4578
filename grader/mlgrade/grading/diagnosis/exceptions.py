"""A plain sentence for the exceptions that beginners meet most."""

import re

from mlgrade.sandbox.protocol import Raised

_REMOVED_FROM_NUMPY = {
    "mat": "np.array, with @ for products and np.linalg.inv for .I",
    "float_": "float",
    "NaN": "np.nan",
    "NAN": "np.nan",
    "Inf": "np.inf",
    "Infinity": "np.inf",
    "infty": "np.inf",
    "PINF": "np.inf",
    "NINF": "-np.inf",
    "product": "np.prod",
    "cumproduct": "np.cumprod",
    "alltrue": "np.all",
    "sometrue": "np.any",
    "round_": "np.round",
    "asfarray": "np.asarray(..., dtype=float)",
    "trapz": "np.trapezoid",
    "in1d": "np.isin",
    "row_stack": "np.vstack",
    "math": "Python's own math module",
}
_OLD_NAME = re.compile(
    r"(?:`np\.|module 'numpy' has no attribute '|cannot import name '(?=\w+' from 'numpy'))(\w+)"
    r"|name '(mat|asfarray|NaN|Inf|infty|alltrue|sometrue|cumproduct)' is not defined"
)

# What the exception says, what its line must hold, and the sentence. The first that fits is used.
_ADVICE = [
    (r"bitwise_xor|for \^=?:|'xor'", r"\^", "In Python ^ is not a power: write ** for that."),
    (
        r"bitwise_(and|or)|for [&|]:",
        r"[<>=].*[&|]|[&|].*[<>=]",
        "& and | bind more tightly than a comparison. Write (a > 0) & (b > 0), with parentheses.",
    ),
    (
        r"name '(np|pd|math)' is not defined",
        "",
        "The module is not imported. Put its import line at the top of your file.",
    ),
    (
        r"^NameError(?!.*Did you)",
        "",
        "Nothing here has that name. Check its spelling, and that it gets a value in this "
        "function, or is defined or imported in this file.",
    ),
    (
        r"^UnboundLocalError",
        "",
        "The variable is read before anything is assigned to it. It may need a starting value, "
        "or the loop or branch that sets it did not run.",
    ),
    (
        r"truth value of an? (array with more|Series|DataFrame)",
        "",
        "`if`, `and`, `or`, max() and min() need single values, and got a whole array. Pick one "
        "entry, or use .any(), .all(), &, | or np.maximum.",
    ),
    (
        r"only (length-1|size-1|0-dimensional) arrays can be converted",
        "",
        "A single number is needed here, and an array was given. math.exp and the like take one "
        "number; np.exp and the like take arrays.",
    ),
    (
        r"could not be broadcast|non-broadcastable|could not broadcast",
        "",
        "The two arrays have shapes that do not fit together. Compare their .shape.",
    ),
    (
        r"matmul: Input operand \d has a mismatch|shapes .* not aligned",
        "",
        "In a product A @ B, A needs as many columns as B has rows. Compare their .shape.",
    ),
    (
        r"Cannot cast ufunc .* from dtype\('float\d+'\) to dtype\('u?int",
        "",
        "An operator such as += cannot put floats into an array of integers. Write a = a + b, "
        "which makes a new array.",
    ),
    (
        r"index (\d+) is out of bounds .* size \1\b|(list|tuple) index out of range",
        "",
        "Indices start at 0, so the last one is the length minus 1.",
    ),
    (
        r"assignment index out of range",
        "",
        "A list does not grow when you assign past its end. Use append, or make it long enough.",
    ),
    (
        r"float\d*' object cannot be interpreted as an integer|integers or slices, not \S*float"
        r"|slice indices must be integers",
        "",
        "A whole number is needed here. / always gives a float; // and int() give whole numbers.",
    ),
    (
        r"list indices must be integers or slices, not tuple|'list' object has no attribute "
        r"'(shape|T|mean|sum)'|multiply sequence by non-int|for [-*/ ]+(or pow\(\))?: .*'list'",
        "",
        "This is a Python list, which does not compute as an array does. np.array(...) turns it "
        "into one.",
    ),
    (
        r"'numpy.ndarray' object has no attribute '(append|count|index|remove|pop)'",
        "",
        "This is a NumPy array, and that is a method of lists. list(...) turns it into one.",
    ),
    (
        r"NoneType",
        "",
        "A value here is None. It may be an argument that is allowed to be, a variable that was "
        "never given another value, or the result of a function without a return or of a method "
        "that works in place, such as sort().",
    ),
    (
        r"'(int|float|tuple|list|numpy\.\w+)' object is not callable",
        "",
        "Parentheses after a value call it. Look for a missing *, for ( ) in place of [ ], or for "
        "a variable with the name of a function, such as sum.",
    ),
    (
        r"'(builtin_function_or_method|method|function)'",
        "",
        "A function is used as if it were its result. A call needs its parentheses.",
    ),
    (
        r"'(int|numpy\.int\d+)' object is not iterable",
        r"\bfor\b",
        "A loop cannot go through a number. To count up to it, use range(...).",
    ),
    (
        r"^KeyError",
        r"\] *[-+]=",
        "A dict has no value for a key until you store one. d.get(key, 0) gives 0 for a new key.",
    ),
    (
        r"math domain error|expected a (positive|nonnegative) input",
        "",
        "A function of math got a number outside its range, such as 0 for a logarithm or a "
        "negative one for a root.",
    ),
]


def advice(raised: Raised) -> str:
    """Return the sentence for an exception, or nothing."""
    if raised.kind not in ("error", "fatal"):
        return ""
    if (old := _OLD_NAME.search(raised.message)) and (
        name := old[1] or old[2]
    ) in _REMOVED_FROM_NUMPY:
        return f"NumPy 2 removed {name}. Use {_REMOVED_FROM_NUMPY[name]}."
    line = raised.trace.rpartition("\n")[2]
    for says, holds, sentence in _ADVICE:
        if re.search(says, raised.message) and re.search(holds, line[:200]):
            return sentence
    return ""
