"""Write a Python module as module.c, in the working folder: translate.py FILE MODULE

Cython is told no types, so every value and class stays what it is in Python. The speed comes from
direct calls among the module's functions, and from the helpers of runtime.h.
"""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from Cython.Compiler.Main import compile as cythonize

HELPERS = {
    "PyObject_Length": "length_of",
    "__Pyx_PyObject_Append": "APPEND",
    "__Pyx_PyObject_FastCall": "call",
    "__Pyx_PyObject_FastCallMethod": "CALL_METHOD",
    "__Pyx_PyObject_GetAttrStr": "READ_ATTRIBUTE",
    "__Pyx_PyObject_IsTrue": "is_true",
    "__Pyx_PyObject_SetAttrStr": "WRITE_ATTRIBUTE",
    "__Pyx_PySequence_ContainsTF": "contains",
}
DIRECTIVES = {"annotation_typing": False, "emit_code_comments": False}
CLOSURES = (ast.FunctionDef, ast.GeneratorExp, ast.Lambda, ast.Yield, ast.YieldFrom)
FUNCTIONS = re.compile(
    r"(?<=section: module_code ### \*/\n).*?(?=/\* #### Code section)", re.DOTALL
)
WRAPPER = re.compile(
    r"^(?P<start>PyObject \*__pyx_args, PyObject \*__pyx_kwds\n#endif\n\) \{)"
    r"(?P<body>(?:\n(?!\}).*)*?\n  __Pyx_RaiseArgtupleInvalid\(.*, (?P<most>\d+), __pyx_nargs\)"
    r".*(?:\n(?!\}).*)*?\n  __pyx_r = (?P<function>\w+)\(__pyx_self(?P<parameters>.*)\);)",
    re.MULTILINE,
)
EQUALITY = re.compile(r"(__Pyx_PyObject_CompareBool(?:Eq|Ne)_object_(?:object|str))\(")
FUNCTION_START = re.compile(r"^static PyObject \*__pyx_p?f_\w+\(.*\) \{$", re.MULTILINE)


def translate(source: Path, module: str) -> None:
    text = source.read_text(encoding="utf-8")
    copy = Path(f"{module.replace('.', '/')}.py")  # a traceback shows this path
    copy.parent.mkdir(parents=True)
    copy.write_text(text, encoding="utf-8")
    copy.with_suffix(".pxd").write_text("".join(declarations(ast.parse(text))), encoding="utf-8")
    for package in copy.parents[:-1]:
        (package / "__init__.py").touch()
    # A built-in function is quicker to call, but has no signature, as actions and dtom.show need.
    needs_signatures = "@standard.action" in text or module == "dtom.logic.printer"
    directives = DIRECTIVES | {"binding": needs_signatures}
    if cythonize(str(copy), language_level=3, compiler_directives=directives).num_errors:
        sys.exit(1)
    code = copy.with_suffix(".c").read_text(encoding="utf-8")
    code = FUNCTIONS.sub(lambda found: with_helpers(found[0]), code)
    code = code.replace("= __Pyx_Py3ClassCreate(", "= CREATE_CLASS(")
    Path("module.c").write_text(code, encoding="utf-8")


def declarations(module: ast.Module) -> Iterator[str]:
    """Of the functions that Cython can call directly."""
    for function in module.body:
        if isinstance(function, ast.FunctionDef) and is_plain(function):
            names = [each.arg for each in function.args.args]
            required = len(names) - len(function.args.defaults)
            parameters = [*names[:required], *(f"{name}=*" for name in names[required:])]
            yield f"cpdef {function.name}({', '.join(parameters)})\n"


def is_plain(function: ast.FunctionDef) -> bool:
    args = function.args
    if function.decorator_list or args.posonlyargs or args.vararg or args.kwonlyargs or args.kwarg:
        return False
    return not any(isinstance(part, CLOSURES) for step in function.body for part in ast.walk(step))


def with_helpers(functions: str) -> str:
    functions = re.sub(r"\w+(?=\()", lambda name: HELPERS.get(name[0], name[0]), functions)
    functions = EQUALITY.sub(r"EQUALITY(\1, ", functions)
    functions = FUNCTION_START.sub(r"\g<0> if (!may_enter()) return NULL;", functions)
    return f'#include "runtime.h"\n{WRAPPER.sub(with_short_cut, functions)}'


def with_short_cut(wrapper: re.Match[str]) -> str:
    """A call that gives every argument by position needs none of the wrapper's parsing."""
    count = wrapper["parameters"].count(",")
    if count != int(wrapper["most"]):  # some are taken only by keyword
        return wrapper[0]
    args = "".join(f", __pyx_args[{at}]" for at in range(count))
    call = f"{wrapper['function']}(__pyx_self{args})"
    short_cut = f"if (likely(!__pyx_kwds && __pyx_nargs == {count})) return {call};"
    return f"{wrapper['start']} {short_cut}{wrapper['body']}"


if __name__ == "__main__":
    translate(Path(sys.argv[1]), sys.argv[2])
