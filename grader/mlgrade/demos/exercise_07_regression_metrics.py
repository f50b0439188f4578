"""Five metrics for three forecasts."""

import numpy as np
from sklearn.linear_model import LinearRegression

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X, y, X_new, truth = data.split(*data.load("diabetes"))
    fitted = LinearRegression().fit(X, y).predict(X_new)
    forecasts = {
        "Linear model": fitted,
        "Always 150": np.full(len(truth), 150.0),
        "Three wild errors": np.r_[fitted[:3] + 600, fitted[3:]],
    }
    page.say(
        f"Three forecasts of the progress of diabetes, for {len(truth)} patients. The third is the "
        "linear model again, with only three values spoiled. A perfect forecast lies on the line."
    )
    for name, forecast in forecasts.items():
        ax = page.plot(
            f"{name}: R² = {your.r2(truth, forecast):z.2f}", "true", "forecast", ylim=(0, 900)
        )
        ax.plot(truth, forecast, ".")
        ax.axline((100, 100), slope=1, color="k", linewidth=1)
    page.say("R² is near 0 for a constant near the mean. It falls below 0 for anything worse.")
    for title, metric in {"MAE": your.mae, "RMSE": your.rmse, "MAPE, in %": your.mape}.items():
        errors = {name: metric(truth, forecast) for name, forecast in forecasts.items()}
        plots.bars(page.plot(title), errors, "{:.0f}")
    page.say(
        "The metrics disagree. By MAE and MAPE, the spoiled forecast still beats the constant. By "
        "RMSE it is the worst, because squaring makes a few large errors count most. Choose the "
        "metric by what an error really costs."
    )
