/* Included in each module's C. translate.py says which of Cython's helpers these stand in for.

   Each does what the helper does, for any object: it only has a quicker way for the usual ones. */

#include <structmember.h>

#define APART static __attribute__((noinline, unused))
#define INLINE static inline __attribute__((always_inline))
#define NO_VERSION UINT_MAX
#define CACHE_HERE(Cache) ({ static Cache cache = {NO_VERSION, NO_VERSION}; &cache; })

#include "entry.h"
#include "values.h"
#include "attributes.h"
#include "instances.h"
#include "calls.h"
