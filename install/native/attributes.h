/* Reading and writing __slots__. Each place in the code remembers where the slot was in the last
   class that it saw, as Python's own interpreter does. A class gets a new version when it changes. */

typedef struct {
    unsigned int version, version_without;
    Py_ssize_t offset;
} SlotCache;

#define SLOT(object, offset) (*(PyObject **)((char *)(object) + (offset)))

/* 0 unless the name is that of a plain slot. */
static Py_ssize_t slot_offset(PyTypeObject *type, PyObject *name) {
    PyObject *found = _PyType_Lookup(type, name);
    if (!found || !Py_IS_TYPE(found, &PyMemberDescr_Type)) return 0;
    if (type->tp_getattro != PyObject_GenericGetAttr) return 0;
    if (type->tp_setattro != PyObject_GenericSetAttr) return 0;
    PyMemberDef *member = ((PyMemberDescrObject *)found)->d_member;
    int is_plain = member->type == T_OBJECT_EX && !member->flags;
    return is_plain && PyType_IsSubtype(type, PyDescr_TYPE(found)) ? member->offset : 0;
}

static void remember_slot(PyTypeObject *type, PyObject *name, SlotCache *cache) {
    if (type->tp_version_tag == cache->version_without) return;
    Py_ssize_t offset = slot_offset(type, name);
    if (!type->tp_version_tag) return;
    if (offset) *cache = (SlotCache){type->tp_version_tag, cache->version_without, offset};
    else cache->version_without = type->tp_version_tag;
}

APART PyObject *read_slowly(PyObject *object, PyObject *name, SlotCache *cache) {
    if (PyModule_CheckExact(object)) {
        PyObject *value = PyDict_GetItemWithError(PyModule_GetDict(object), name);
        if (value) return Py_NewRef(value);
    }
    remember_slot(Py_TYPE(object), name, cache);
    return PyObject_GetAttr(object, name);
}

APART int write_slowly(PyObject *object, PyObject *name, PyObject *value, SlotCache *cache) {
    remember_slot(Py_TYPE(object), name, cache);
    return PyObject_SetAttr(object, name, value);
}

INLINE PyObject *read_attribute(PyObject *object, PyObject *name, SlotCache *cache) {
    if (likely(Py_TYPE(object)->tp_version_tag == cache->version && SLOT(object, cache->offset)))
        return Py_NewRef(SLOT(object, cache->offset));
    return read_slowly(object, name, cache);
}

INLINE int write_attribute(PyObject *object, PyObject *name, PyObject *value, SlotCache *cache) {
    if (unlikely(Py_TYPE(object)->tp_version_tag != cache->version))
        return write_slowly(object, name, value, cache);
    Py_XSETREF(SLOT(object, cache->offset), Py_NewRef(value));
    return 0;
}

#define READ_ATTRIBUTE(...) read_attribute(__VA_ARGS__, CACHE_HERE(SlotCache))
#define WRITE_ATTRIBUTE(...) write_attribute(__VA_ARGS__, CACHE_HERE(SlotCache))
