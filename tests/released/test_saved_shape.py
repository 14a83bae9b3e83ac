"""A released format never changes. Freezing one means copying tests/snapshots/saved-shape.txt here as shape-N.txt."""

from dataclasses import make_dataclass

import pytest

from bot.rules.state.bounds import Amount, Count
from bot.store.upgrades import FORMAT

from ..tools.saved_shape import saved_shape
from ..tools.snapshots import FOLDER
from .test_format_1 import SAMPLES

ADVICE = "This format is released. Undo the change, or append an upgrade in store/upgrades.py to open a new format."


def require_unchanged_if_frozen(number, shape, folder=SAMPLES):
    frozen = folder / f"shape-{number}.txt"
    if frozen.exists():
        assert shape == frozen.read_text("utf-8"), ADVICE


def test_the_current_format_is_unchanged_if_it_is_frozen():
    assert max(int(path.stem.removeprefix("shape-")) for path in SAMPLES.glob("shape-*.txt")) in (FORMAT - 1, FORMAT)
    require_unchanged_if_frozen(FORMAT, saved_shape())


def test_the_saved_shape_changes_only_on_purpose():
    assert saved_shape() == (FOLDER / "saved-shape.txt").read_text("utf-8"), "run make snapshots, and read the diff"


@pytest.mark.parametrize(
    "fields",
    [
        [("stress", Amount, 1)],
        [("stress", Count, 0)],
        [("strain", Amount, 0)],
        [("stress", Amount, 0), ("rads", Amount, 0)],
    ],
    ids=["default", "bounds", "name", "one more"],
)
def test_the_guard_notices_a_change(tmp_path, fields):
    (tmp_path / "shape-9.txt").write_text(saved_shape(make_dataclass("Old", [("stress", Amount, 0)])), "utf-8")
    require_unchanged_if_frozen(9, saved_shape(make_dataclass("Renamed", [("stress", Amount, 0)])), tmp_path)
    with pytest.raises(AssertionError, match="released"):
        require_unchanged_if_frozen(9, saved_shape(make_dataclass("New", fields)), tmp_path)
