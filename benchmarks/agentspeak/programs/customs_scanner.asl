~allowed(ivory, _).
~allowed(seeds, Origin) :- Origin \== norway.
category(books, exempt). category(wine, excise). category(phones, electronics).

+parcel(Id, Goods, Origin, Value)[source(Desk)] : ~allowed(Goods, Origin) <-
    -parcel(Id, Goods, Origin, Value)[source(Desk)];
    .send(Desk, tell, seized(Id, Goods)).
+parcel(Id, Goods, Origin, Value)[source(Desk)] <-
    -parcel(Id, Goods, Origin, Value)[source(Desk)];
    ?category(Goods, Category);
    .send(customs_assessor, achieve, assess(Id, Category, Origin, Value, Desk)).

+?category(_, general).
