"""Plans and rules become Python functions, once, when they are first needed.

A variable becomes a Python local. It gets a `Var` only if it is used before it has a value, so most
unification is plain assignment. No text of the program reaches the generated source except
through `repr`.
"""
