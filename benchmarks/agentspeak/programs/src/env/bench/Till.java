package bench;

import cartago.*;

/** The same as till.py. */
public class Till extends Artifact {
    void init() {
        defineObsProperty("takings", 0);
    }

    @OPERATION
    void sell(int price, OpFeedbackParam<Integer> change) {
        if (price % 11 == 0) {
            failed("out of stock");
        }
        ObsProperty takings = getObsProperty("takings");
        takings.updateValue(takings.intValue() + price);
        change.set(1000 - price);
    }

    @OPERATION
    void close() {
        signal("closed", getObsProperty("takings").intValue());
        getObsProperty("takings").updateValue(0);
    }
}
