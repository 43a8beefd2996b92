"""Prints each figure beside its target."""


class Report:
    def __init__(self) -> None:
        self.missed = False

    def figure(self, what: str, value: float, unit: str, at_most: float) -> None:
        """Prints a figure that must not be above its target."""
        self._print(what, value, unit, at_most, is_missed=value > at_most)

    def floor(self, what: str, value: float, unit: str, at_least: float) -> None:
        """Prints a figure that must not be below its target."""
        self._print(what, value, unit, at_least, is_missed=value < at_least)

    def _print(self, what: str, value: float, unit: str, target: float, is_missed: bool) -> None:
        self.missed |= is_missed
        rounded = float(format(value, ".3g"))
        print(f"{what:58}{rounded:9g} {unit:11} target {target:<5g} {'MISSED' if is_missed else ''}", flush=True)
