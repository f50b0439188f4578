"""Sorts mistakes by the idea behind them, since each exercise has names of its own for them."""

import re
from functools import cache

# Each theme, and what the names of its mistakes hold. The first that fits counts.
_THEMES = {
    "A denominator of 0 is not handled": r"unguarded|divide[sd]_by_zero",
    "A small number is added to avoid 0": r"epsilon|padded|guarded_denominator",
    "The intercept is left out or misused": r"intercept|through_the_origin",
    "Dividing by n - 1 in place of n": r"sample_(deviation|variance)",
    "Sums and means are mixed up": r"sum_not_mean|mean_not_sum|not_averaged|averaged_twice",
    "Parts are not weighted by their size": r"unweighted|parts_not_weighted|of_cluster_means",
    "The logarithm has another base": r"natural_logarithm|in_nats|mixed_logarithms",
    "A square or a root is missing": r"not_squared|(without|no)_root$|roots?_(missing|forgot)",
    "Variance and deviation are mixed up": r"(deviation|variance)s?_(for|as|not)_(var|dev)",
    "Fractions are cut to whole numbers": r"integer_(centers|result|start)|integers$|truncated",
    "Labels and positions are mixed up": r"_as_(positions|indices)|positions?_(not|for)_label",
    "Ties and equal values go the wrong way": r"(^|_)ties(_|$)|^equal_(goes|is|counts|sent)",
    "Test rows and training rows are mixed": (
        r"scaler_(saw|refitted)|(fitted|trained)_on_(all|new)_rows|chosen_on_test_rows"
        r"|(tested|scored)_on_training_rows"
    ),
    "The gradient or the step has the wrong sign": r"uphill|downhill",
    "An absolute value is missing": r"^signed_(?!targets)|signs_kept|keep_signs",
    "Rows and columns are mixed up": r"for_all_columns|across_rows|correlates_rows",
}


@cache
def theme_of(mistake: str) -> str | None:
    return next((theme for theme, names in _THEMES.items() if re.search(names, mistake)), None)
