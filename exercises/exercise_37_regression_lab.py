"""Lab: comparing regressors

No regressor is best everywhere. Linear models win when the truth is close to a
plane or the rows are few. Trees find bends and interactions, but one tree alone
is noisy, which forests and boosting repair. The way to find out is to train them
all on the same rows and score them all on the same unseen rows.

Scaling matters to Lasso and Ridge, whose penalties would otherwise fall hardest
on features whose numbers happen to be small. It also makes weights comparable:
each is then the change in the prediction per standard deviation of its feature.
That gives a rough ranking of the features, though correlated ones share credit.

A worked example
----------------
A price rises by 2 for each square metre, and by 10 for each room. The rooms seem to
matter more. But the area has the deviation 30, and the number of rooms only 1.5:

    weight of the scaled area = 2 · 30 = 60
    weight of the scaled rooms = 10 · 1.5 = 15

So the area ranks first. Models are used as in exercise 36, and a fitted linear model
has its weights in `coef_`. A scaler learns with `fit(X_train)`, and is applied with
`transform(X)`. This is where things live in `sklearn`:

    linear_model      LinearRegression, Lasso, Ridge
    tree              DecisionTreeRegressor
    ensemble          RandomForestRegressor, GradientBoostingRegressor
    preprocessing     StandardScaler
    model_selection   train_test_split
    metrics           mean_absolute_error, root_mean_squared_error, r2_score

Details
-------
`frame` is a DataFrame of numbers with no missing values and any index. Its column
`target`, which need not be the last, is to be predicted. The other columns are the
features, in their given order. You may import scikit-learn. Both tasks prepare the
data alike:

1. Split the rows with `train_test_split`, with `test_size=0.3, random_state=42`.
2. Fit a `StandardScaler` on the training features alone, and transform both parts
   with it, for every model, trees included. The target is not scaled.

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
    >>> result = compare_regressors(frame).loc["linear", "r2"]
    >>> round(float(result), 4)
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
    >>> [str(name) for name in rank_features(frame)]
    ['b', 'a']
    """
    raise NotImplementedError
