import pytest
import student
from comparisons import CASES, agrees


@pytest.mark.parametrize("name", CASES)
def test_task(name):
    assert agrees(name, getattr(student, name))
