from mlgrade import Array, sealed_mistake


@sealed_mistake("trimmed_error")
def smallest_dropped(y_true: Array, y_pred: Array) -> float:
    """You leave out the smallest error. It is the largest that an outlier makes."""
    return sum(sorted(abs(y_true - y_pred))[1:]) / (len(y_true) - 1)
