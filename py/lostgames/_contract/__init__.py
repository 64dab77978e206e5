"""The checks behind `lostgames.kit.contract`."""
