"""Lab: comparing classifiers

You have built these classifiers by hand; now use the library's. In scikit-learn
every model learns with `fit` and answers with `predict`, so one loop can compare
them all. The comparison is fair only if they share one split and the test rows
play no part in training. That covers preprocessing: a scaler learns its means
and deviations from the training rows, and applies those same numbers to the test
rows. It also covers tuning, which must cross-validate within the training part.

Look at more than accuracy. When one class is rare, a model can be right most of
the time and still miss most of the cases that matter.

A worked example
----------------
Every library model is used in the same few steps. Here is one that the tasks do not
ask for:

    from sklearn.ensemble import RandomForestClassifier
    from sklearn.metrics import recall_score
    from sklearn.model_selection import train_test_split

    X, y = frame.drop(columns="Outcome"), frame["Outcome"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.5)
    model = RandomForestClassifier().fit(X_train, y_train)
    recall = recall_score(y_test, model.predict(X_test))    # the truth comes first

`make_pipeline(scaler, model)` joins two steps into one model, which fits its scaler on
the training rows alone. `GridSearchCV(model, grid, cv=5)` is a model too: after `fit`
it has `best_params_`, and predicts with the winner. `pd.DataFrame(rows, index=row_names,
columns=column_names)` makes a table. This is where things live in `sklearn`:

    tree              DecisionTreeClassifier
    linear_model      LogisticRegression
    neighbors         KNeighborsClassifier
    svm               SVC
    naive_bayes       GaussianNB
    preprocessing     StandardScaler
    pipeline          make_pipeline
    model_selection   train_test_split, GridSearchCV
    metrics           accuracy_score, precision_score, recall_score, f1_score

Details
-------
`frame` is a DataFrame of numbers with no missing values and any index. Its column
`Outcome`, which need not be the last, holds the labels 0 and 1. The other columns are
the features, in their given order. Both tasks split the rows with `train_test_split`,
with `test_size=0.3, random_state=42` and no stratification. Both classes occur in
both parts. You may import scikit-learn.

Check your work with:  mlgrade check exercise_36
"""

import pandas as pd


def compare_classifiers(frame: pd.DataFrame) -> pd.DataFrame:
    """Return a 6 × 4 table of the test scores of models fitted on the training part.

    The index holds these names, in this order. Settings not shown are the defaults.

        tree               DecisionTreeClassifier(random_state=0)
        logistic           LogisticRegression()
        logistic_scaled    LogisticRegression(), after a StandardScaler
        knn                KNeighborsClassifier()
        svm                SVC()
        naive_bayes        GaussianNB()

    Only `logistic_scaled` is scaled. Its scaler is fitted on the training part
    alone, and never again on the test rows. `logistic` may warn that it did not
    converge: that is no failure, so leave its settings alone.

    The columns are `accuracy`, `precision`, `recall` and `f1`, in this order, as
    unrounded fractions. Class 1 is positive, and a zero denominator gives 0.
    Only the labels and the numbers count, not the dtype or the name of an axis.

    >>> frame = pd.DataFrame({"x": [0, 9, 1, 8] * 5, "Outcome": [0, 1] * 10})
    >>> result = compare_classifiers(frame).loc["tree", "recall"]
    >>> round(float(result), 4)
    1.0
    """
    raise NotImplementedError


def tune_tree(frame: pd.DataFrame, grid: dict[str, list]) -> tuple[dict, float]:
    """Return `(best_params, test_accuracy)` of a grid search over decision trees.

    `grid` maps parameters of `DecisionTreeClassifier(random_state=0)` to lists of
    values. Run `GridSearchCV` with `cv=5` and its default scoring, accuracy, on the
    unscaled training part alone.

    `best_params` is a dict with the keys of `grid`; of equally good settings, any
    is right. `test_accuracy` is the accuracy on the test part of the tree with
    those settings, refitted on the whole training part. It is not the search's
    cross-validation score.

    >>> frame = pd.DataFrame({"x": [0, 1, 2] * 20, "Outcome": [0, 1, 0] * 20})
    >>> best_params, accuracy = tune_tree(frame, {"max_depth": [1, 2]})
    >>> best_params, float(accuracy)
    ({'max_depth': 2}, 1.0)
    """
    raise NotImplementedError
