"""Lab: comparing regressors

No regressor is best everywhere. Linear models win when the truth is close to a
plane or the rows are few. Trees find bends and interactions, but one tree alone
is noisy, which forests and boosting repair. The way to find out is to train them
all on the same rows and score them all on the same unseen rows.

Scaling matters to Lasso and Ridge, whose penalties would otherwise fall hardest
on features whose numbers happen to be small. It also makes weights comparable:
each is then the change in the prediction per standard deviation of its feature.
That gives a rough ranking of the features, though correlated ones share credit.

`frame` is a DataFrame of numbers with no missing values and any index. Its column
`target`, which need not be the last, is to be predicted. All the other columns
are the features, in their given order. Both tasks prepare the data alike:

1. Split the rows with scikit-learn's `train_test_split`, with
   `test_size=0.3, random_state=42`.
2. Fit a `StandardScaler` on the training features alone, and transform both parts
   with it, for every model, trees included. The target is not scaled.

Leave the arguments unchanged, and do not round your answers: unless a task says
otherwise, they must be right within a relative 1e-6 or an absolute 1e-9.

You may import the standard library, NumPy, pandas, scikit-learn and your own
other files.
Check your work with:  mlgrade check exercise_37
"""

import pandas as pd


def compare_regressors(frame: pd.DataFrame) -> pd.DataFrame:
    """Return a 6 × 3 table of the test scores of models fitted on the training part.

    The index holds these names, in this order. Settings not shown are the defaults.

        linear      LinearRegression()
        lasso       Lasso()
        ridge       Ridge()
        tree        DecisionTreeRegressor(random_state=0)
        forest      RandomForestRegressor(n_estimators=20, random_state=0)
        boosting    GradientBoostingRegressor(n_estimators=20, random_state=0)

    The columns are `mae`, `rmse` and `r2`, in this order, as in exercise 07 and not
    rounded. R² may be negative. The test targets are never constant. Only the
    labels and the numbers count, not the dtype or the name of an axis.

    >>> frame = pd.DataFrame({"x": range(20), "target": range(0, 60, 3)})
    >>> compare_regressors(frame).loc["linear", "r2"]
    1.0
    """
    raise NotImplementedError


def rank_features(frame: pd.DataFrame) -> list[str]:
    """Return the names of all the features, the largest absolute weight first.

    The weights are those of `Ridge()` fitted on the scaled training part: the model
    `ridge` of `compare_regressors`. Neither the intercept nor `target` is listed.
    Features with equal absolute weights may come in any order.

    >>> frame = pd.DataFrame({"a": [0, 1] * 10, "b": [0, 0, 1, 1] * 5})
    >>> frame["target"] = frame["a"] - 5 * frame["b"]
    >>> rank_features(frame)
    ['b', 'a']
    """
    raise NotImplementedError
