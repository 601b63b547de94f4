from dtom import Artifact, Literal, OperationFailed, operation


class Auction(Artifact):
    """Sells an item to whoever has bid most when the time is up."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds

    @operation
    def open(self, item: Literal) -> None:
        self.best = self.define("best", item, Literal("nobody"), 0)
        self.after(self.seconds, self.close)

    @operation
    def bid(self, price: float) -> None:
        item, _, highest = self.best.values
        if price <= highest:
            raise OperationFailed(f"the best bid is {highest}")
        self.best.update(item, Literal(str(self.caller)), price)

    def close(self) -> None:
        self.signal("sold", *self.best.values)
        self.best.remove()
