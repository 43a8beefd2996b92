"""Prints each figure beside its target."""


class Report:
    def __init__(self) -> None:
        self.missed = False

    def figure(self, what: str, value: float, unit: str, at_most: float) -> None:
        self.missed |= value > at_most
        print(
            f"{what:58}{float(format(value, '.3g')):9g} {unit:11} target {at_most:<5g} {'MISSED' * (value > at_most)}",
            flush=True,
        )
