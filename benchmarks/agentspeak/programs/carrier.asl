+!carry(parcel(Id, Weight), Route, Price) : next(Agent) & .my_name(Me) <-
    !charge(Weight, Fee); .send(Agent, achieve, carry(parcel(Id, Weight), [Me|Route], Price + Fee)).
+!carry(parcel(Id, Weight), Route, Price) <-
    !charge(Weight, Fee); .send(courier, tell, receipt(Id, Route, Price + Fee)).
+!charge(Weight, 2) : Weight < 3.
+!charge(Weight, Fee) <- Fee = Weight * 2.
