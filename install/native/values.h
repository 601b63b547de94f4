/* The truth, length, members and equality of the usual values, with no call into Python. */

APART int is_true_otherwise(PyObject *object) {
    PyTypeObject *type = Py_TYPE(object);
    if (type == &PyTuple_Type || type == &PyList_Type) return Py_SIZE(object) != 0;
    if (type == &PyLong_Type) return !__Pyx_PyLong_IsZero(object);
    if (type->tp_as_number && type->tp_as_number->nb_bool) return PyObject_IsTrue(object);
    if (type->tp_as_mapping && type->tp_as_mapping->mp_length) return PyObject_IsTrue(object);
    if (!type->tp_as_sequence || !type->tp_as_sequence->sq_length) return 1;
    Py_ssize_t length = type->tp_as_sequence->sq_length(object);
    return length > 0 ? 1 : length;
}

INLINE int is_true(PyObject *object) {
    if (object == Py_True) return 1;
    return object == Py_False || object == Py_None ? 0 : is_true_otherwise(object);
}

APART int contains(PyObject *item, PyObject *whole, int wanted) {
    int is_set = PyAnySet_CheckExact(whole) && !PySet_CheckExact(item);
    int found = !is_set ? PySequence_Contains(whole, item)
        : PySet_GET_SIZE(whole) ? PySet_Contains(whole, item) : 0;
    return found < 0 ? found : found == (wanted == Py_EQ);
}

INLINE int is_interned(PyObject *object) {
    return PyUnicode_CheckExact(object) && PyUnicode_CHECK_INTERNED(object);
}

#define EQUALITY(compare, left, right, wanted) (is_interned(left) && is_interned(right) \
    ? ((left) == (right)) == ((wanted) == Py_EQ) : compare(left, right, wanted))

INLINE Py_ssize_t length_of(PyObject *object) {
    int is_plain = PyTuple_CheckExact(object) || PyList_CheckExact(object);
    return is_plain ? Py_SIZE(object) : PyObject_Size(object);
}
