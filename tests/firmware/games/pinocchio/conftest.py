import pytest


@pytest.fixture
def stacking(table):
    """Seat 1 has fooled seats 2, 3 and 4, who have two blocks each to stack."""
    table.start()
    table.fool_everyone()
    return table
