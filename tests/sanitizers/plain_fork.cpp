// QProcess starts a child that shares our memory until it calls exec, which the thread sanitizer cannot
// follow. Qt's call comes here, and the child gets a copy.

#include <linux/sched.h>

#include <cstdarg>

using ChildMain = int (*)(void*);

int sanitizersClone(ChildMain, void* stack, int flags, void* argument, int* descriptor, void* storage,
                    int* childId) asm("__interceptor_clone");

extern "C" int clone(ChildMain childMain, void* stack, int flags, void* argument, ...) noexcept
{
    va_list more;
    va_start(more, argument);
    int* descriptor = va_arg(more, int*);
    va_end(more);
    return sanitizersClone(childMain, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr,
                           nullptr);
}
