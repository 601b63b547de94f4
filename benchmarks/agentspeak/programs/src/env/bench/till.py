from dtom import Artifact, OperationFailed, operation


class Till(Artifact):
    def __init__(self):
        self.takings = self.define("takings", 0)

    @operation
    def sell(self, price):
        if price % 11 == 0:
            raise OperationFailed("out of stock")
        self.takings.value += price
        return 1000 - price

    @operation
    def close(self):
        self.signal("closed", self.takings.value)
        self.takings.value = 0
