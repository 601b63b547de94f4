/* Making and freeing the instances of classes that have __slots__ and nothing else: terms, events,
   frames and intentions. Their memory is used again, as Python does with that of tuples. */

#define MOST_SLOTS 16
#define MOST_SPARES 200
#define SLOTS_OF(object) ((PyObject **)((object) + 1))

static struct {
    int count;
    PyObject *objects[MOST_SPARES];
} spares[MOST_SLOTS + 1];

static PyObject *make_instance(PyTypeObject *type, Py_ssize_t items) {
    Py_ssize_t slots = Py_SIZE(type);
    if (!spares[slots].count) return PyType_GenericAlloc(type, items);
    PyObject *object = PyObject_Init(spares[slots].objects[--spares[slots].count], type);
    PyObject_GC_Track(object);
    return object;
}

/* For an instance of a subclass, Python calls this once it has cleared what the subclass adds. */
static void free_instance(PyObject *object) {
    PyTypeObject *type = Py_TYPE(object), *base = type;
    while (base->tp_dealloc != free_instance) base = base->tp_base;
    Py_ssize_t slots = Py_SIZE(base);
    PyObject_GC_UnTrack(object);
    Py_TRASHCAN_BEGIN(object, free_instance)
    for (Py_ssize_t at = 0; at < slots; at++) Py_CLEAR(SLOTS_OF(object)[at]);
    if (type == base && spares[slots].count < MOST_SPARES)
        spares[slots].objects[spares[slots].count++] = object;
    else type->tp_free(object);
    Py_DECREF(type);
    Py_TRASHCAN_END
}

INLINE int has_dict(PyTypeObject *type) {
    return type->tp_dictoffset || PyType_HasFeature(type, Py_TPFLAGS_MANAGED_DICT);
}

static int is_only_slots(PyTypeObject *type) {
    Py_ssize_t size = sizeof(PyObject) + Py_SIZE(type) * sizeof(PyObject *);
    return type->tp_base == &PyBaseObject_Type && PyType_IS_GC(type) && type->tp_basicsize == size
        && Py_SIZE(type) <= MOST_SLOTS && !has_dict(type) && !type->tp_weaklistoffset
        && !type->tp_finalize && !PyType_HasFeature(type, Py_TPFLAGS_IS_ABSTRACT);
}

/* Python reaches dict's own `[]` in a subclass by a look-up of `__getitem__` each time. */
static int reads_as_dict(PyTypeObject *type) {
    PyObject *name = PyUnicode_InternFromString("__getitem__");
    int does = name && _PyType_Lookup(type, name) == _PyType_Lookup(&PyDict_Type, name);
    Py_XDECREF(name);
    return does && type->tp_base == &PyDict_Type;
}

APART PyObject *quickened(PyObject *class) {
    if (!class || !PyType_CheckExact(class)) return class;
    PyTypeObject *type = (PyTypeObject *)class;
    if (is_only_slots(type)) {
        type->tp_alloc = make_instance;
        type->tp_dealloc = free_instance;
    } else if (reads_as_dict(type)) {
        type->tp_as_mapping->mp_subscript = PyDict_Type.tp_as_mapping->mp_subscript;
    }
    return class;
}

#define CREATE_CLASS(...) quickened(__Pyx_Py3ClassCreate(__VA_ARGS__))
