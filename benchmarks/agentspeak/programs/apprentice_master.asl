// The master only has know-how to share.
@leg     +!make(leg)     <- !use(saw); !use(lathe).
@board   +!make(board)   <- !use(saw); !use(plane).
@drawer  +!make(drawer)  <- !obtain(3, board); !use(glue).
@door    +!make(door)    <- !obtain(board); !use(screwdriver).
@stool   +!make(stool)   <- !obtain(3, leg); !obtain(board); !use(glue).
@table   +!make(table)   <- !obtain(4, leg); !obtain(2, board); !use(screwdriver).
@shelf   +!make(shelf)   <- !obtain(5, board); !use(hammer).
@chair   +!make(chair)   <- !obtain(stool); !obtain(leg); !obtain(board); !use(glue).
@desk    +!make(desk)    <- !obtain(table); !obtain(2, drawer); !use(brush).
@bench   +!make(bench)   <- !obtain(6, leg); !obtain(3, board); !use(hammer).
@cabinet +!make(cabinet) <- !obtain(shelf); !obtain(2, door); !obtain(drawer); !use(brush).
