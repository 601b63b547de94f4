/* Calls that go straight to the machine code of a function or of a method. */

typedef PyObject *(*FastCall)(PyObject *, PyObject *const *, Py_ssize_t);
typedef PyObject *(*KeywordCall)(PyObject *, PyObject *const *, Py_ssize_t, PyObject *);

#define DEFINITION(function) (((PyCFunctionObject *)(function))->m_ml)

INLINE int is_built_in(PyObject *function) {
    return PyCFunction_CheckExact(function)
        && DEFINITION(function)->ml_flags == (METH_FASTCALL | METH_KEYWORDS);
}

/* Only dtom's: another package's may be laid out, and called, in another way. */
static int is_compiled_method(PyObject *function) {
    if (!strstr(Py_TYPE(function)->tp_name, "cython_function_or_method")) return 0;
    PyObject *module = PyObject_GetAttrString(function, "__module__");
    const char *name = module ? PyUnicode_AsUTF8(module) : NULL;
    int is_ours = name && !strncmp(name, "dtom.", 5);
    if (!name) PyErr_Clear();
    Py_XDECREF(module);
    return is_ours && DEFINITION(function)->ml_flags == (METH_FASTCALL | METH_KEYWORDS);
}

INLINE int makes_blanks(PyObject *class) {
    PyTypeObject *type = (PyTypeObject *)class;
    return PyType_CheckExact(class) && type->tp_new == PyBaseObject_Type.tp_new && !has_dict(type)
        && !PyType_HasFeature(type, Py_TPFLAGS_IS_ABSTRACT);
}

INLINE PyObject *blank(PyObject *class) {
    return ((PyTypeObject *)class)->tp_alloc((PyTypeObject *)class, 0);
}

static PyObject *named_tuple(PyTypeObject *type, PyObject *items) {
    PyObject *tuple = type->tp_alloc(type, Py_SIZE(items));
    for (Py_ssize_t at = 0; tuple && at < Py_SIZE(items); at++)
        PyTuple_SET_ITEM(tuple, at, Py_NewRef(PyTuple_GET_ITEM(items, at)));
#if PY_VERSION_HEX >= 0x030E0000
    if (tuple) ((PyTupleObject *)tuple)->ob_hash = -1; /* not yet known */
#endif
    return tuple;
}

/* `Frame()`, `object.__new__(Literal)` and `tuple.__new__(Message, fields)` need none of the steps
   by which Python calls a class. */
APART PyObject *call_other(PyObject *function, PyObject *const *args, size_t count) {
    static PyObject *object_new, *tuple_new;
    if (!object_new) {
        object_new = PyObject_GetAttrString((PyObject *)&PyBaseObject_Type, "__new__");
        tuple_new = PyObject_GetAttrString((PyObject *)&PyTuple_Type, "__new__");
    }
    Py_ssize_t given = PyVectorcall_NARGS(count);
    if (function == object_new && given == 1 && makes_blanks(args[0])) return blank(args[0]);
    if (function == tuple_new && given == 2 && PyType_CheckExact(args[0])
        && ((PyTypeObject *)args[0])->tp_base == &PyTuple_Type && PyTuple_CheckExact(args[1]))
        return named_tuple((PyTypeObject *)args[0], args[1]);
    if (!given && makes_blanks(function)
        && ((PyTypeObject *)function)->tp_init == PyBaseObject_Type.tp_init)
        return blank(function);
    vectorcallfunc code = PyVectorcall_Function(function);
    return (code ? code : PyObject_Vectorcall)(function, args, count, NULL);
}

APART PyObject *call(PyObject *function, PyObject *const *args, size_t count) {
    if (!is_built_in(function)) return call_other(function, args, count);
    KeywordCall code = (KeywordCall)DEFINITION(function)->ml_meth;
    return code(((PyCFunctionObject *)function)->m_self, args, PyVectorcall_NARGS(count), NULL);
}

enum { COMPILED_METHOD = -1 };

typedef struct {
    unsigned int version, version_without;
    int convention; /* COMPILED_METHOD, or the flags of a built-in one */
    int may_be_hidden; /* by an attribute of the instance */
    PyObject *method;
    PyCFunction code;
    Py_ssize_t offset; /* in `version_without`, of a slot that holds the function */
} MethodCache;

static void remember_method(PyTypeObject *type, PyObject *name, MethodCache *cache) {
    PyObject *found = _PyType_Lookup(type, name);
    if (!type->tp_version_tag) return;
    int is_usual = found && type->tp_getattro == PyObject_GenericGetAttr;
    if (is_usual && is_compiled_method(found)) {
        cache->convention = COMPILED_METHOD;
        cache->code = DEFINITION(found)->ml_meth;
    } else if (is_usual && Py_IS_TYPE(found, &PyMethodDescr_Type) && !has_dict(type)
               && PyType_IsSubtype(type, PyDescr_TYPE(found))) {
        cache->convention = ((PyMethodDescrObject *)found)->d_method->ml_flags & ~METH_COEXIST;
        cache->code = ((PyMethodDescrObject *)found)->d_method->ml_meth;
    } else {
        cache->version_without = type->tp_version_tag;
        cache->offset = slot_offset(type, name);
        return;
    }
    cache->version = type->tp_version_tag;
    cache->may_be_hidden = has_dict(type);
    cache->method = found;
}

/* The function may also be in a slot, or in a module. */
APART PyObject *call_method_slowly(
    PyObject *name, PyObject *const *args, size_t count, MethodCache *cache
) {
    PyObject *owner = args[0], *function = NULL;
    if (Py_TYPE(owner)->tp_version_tag != cache->version_without)
        remember_method(Py_TYPE(owner), name, cache);
    else if (cache->offset) function = SLOT(owner, cache->offset);
    else if (PyModule_CheckExact(owner))
        function = PyDict_GetItemWithError(PyModule_GetDict(owner), name);
    if (!function) return PyObject_VectorcallMethod(name, args, count, NULL);
    Py_INCREF(function);
    PyObject *result = call(function, args + 1, count - 1);
    Py_DECREF(function);
    return result;
}

APART int is_hidden(PyObject *object, PyObject *name) {
    PyObject **dict = _PyObject_GetDictPtr(object);
    return !dict || (*dict && PyDict_GET_SIZE(*dict) && PyDict_Contains(*dict, name));
}

APART PyObject *call_method(
    PyObject *name, PyObject *const *args, size_t count, MethodCache *cache
) {
    Py_ssize_t given = PyVectorcall_NARGS(count);
    if (unlikely(Py_TYPE(args[0])->tp_version_tag != cache->version))
        return call_method_slowly(name, args, count, cache);
    if (cache->convention == COMPILED_METHOD && !(cache->may_be_hidden && is_hidden(args[0], name))) {
        PyObject *method = Py_NewRef(cache->method);
        PyObject *result = ((KeywordCall)cache->code)(method, args, given, NULL);
        Py_DECREF(method);
        return result;
    }
    if (cache->convention == METH_FASTCALL)
        return ((FastCall)cache->code)(args[0], args + 1, given - 1);
    if (given == 1 && cache->convention == METH_NOARGS) return cache->code(args[0], NULL);
    if (given == 2 && cache->convention == METH_O) return cache->code(args[0], args[1]);
    return PyObject_VectorcallMethod(name, args, count, NULL);
}

#define CALL_METHOD(...) call_method(__VA_ARGS__, CACHE_HERE(MethodCache))

APART int append(PyObject *whole, PyObject *item, PyObject *name, MethodCache *cache) {
    if (PyList_CheckExact(whole)) return PyList_Append(whole, item);
    PyObject *args[] = {whole, item};
    PyObject *result = call_method(name, args, 2, cache);
    Py_XDECREF(result);
    return result ? 0 : -1;
}

#define APPEND(...) \
    append(__VA_ARGS__, __pyx_mstate_global->__pyx_n_u_append, CACHE_HERE(MethodCache))
