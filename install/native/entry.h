/* What Python does on entering a function, and Cython leaves out: it stops a recursion before the
   stack is full, as for a term that contains itself, and it heeds Ctrl-C and other threads. */

#include <pthread.h>

#define MOST_STACK (4 << 20)
#define CALLS_IN_A_TURN 100000

/* The part of the last thread's stack that compiled code may use. */
static uintptr_t stack_floor, stack_room;
static int calls_left;

typedef struct {
    uintptr_t top, size;
} Stack;

static Stack this_threads_stack(void) {
#ifdef __APPLE__
    pthread_t self = pthread_self();
    return (Stack){(uintptr_t)pthread_get_stackaddr_np(self), pthread_get_stacksize_np(self)};
#else
    void *bottom;
    size_t size;
    pthread_attr_t attributes;
    if (pthread_getattr_np(pthread_self(), &attributes)) /* as when there is no /proc */
        return (Stack){(uintptr_t)__builtin_frame_address(0), MOST_STACK};
    pthread_attr_getstack(&attributes, &bottom, &size);
    pthread_attr_destroy(&attributes);
    return (Stack){(uintptr_t)bottom + size, size};
#endif
}

APART int may_enter_slowly(uintptr_t here) {
    static __thread Stack stack;
    if (calls_left < 0) {
        calls_left = CALLS_IN_A_TURN;
        PyEval_RestoreThread(PyEval_SaveThread());
        if (PyErr_CheckSignals()) return 0;
    }
    if (!stack.size) stack = this_threads_stack();
    /* Half is left for what the deepest function calls. */
    stack_room = stack.size / 2 < MOST_STACK ? stack.size / 2 : MOST_STACK;
    stack_floor = stack.top - stack_room;
    if (here >= stack_floor || here < stack.top - stack.size) return 1; /* or on a stack of its own */
    PyErr_SetString(PyExc_RecursionError, "maximum recursion depth exceeded");
    return 0;
}

INLINE int may_enter(void) {
    char local;
    uintptr_t here = (uintptr_t)&local;
    return likely(--calls_left >= 0 && here - stack_floor < stack_room) || may_enter_slowly(here);
}
