#include "core/base/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <memory>

#ifdef WAYPOST_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace waypost {
namespace {

void runOnAllCores(size_t count, const std::function<void(size_t)>& body)
{
    // Isolated, a waiting thread takes no unrelated work, which could reuse its thread-local buffers.
    // With its own context, a failure in an outer loop cannot end this one early and in silence.
    tbb::this_task_arena::isolate([&] {
        tbb::task_group_context context(tbb::task_group_context::isolated);
        tbb::parallel_for(size_t{0}, count, body, context);
    });
}

} // namespace

void parallelBlocks(size_t count, size_t block, const std::function<void(size_t, size_t)>& body)
{
    parallelFor((count + block - 1) / block,
                [&](size_t i) { body(i * block, std::min(count, (i + 1) * block)); });
}

void parallelFor(size_t count, const std::function<void(size_t)>& body)
{
    if (count == 1) {
        body(0);
        return;
    }
#ifdef WAYPOST_THREAD_SANITIZER // it cannot see that each body runs after the call, and before the return
    using AtExit = std::unique_ptr<void, void (*)(void*)>;
    char called = 0;
    char returned = 0;
    const AtExit afterAll(&returned, __tsan_acquire);
    __tsan_release(&called);
    runOnAllCores(count, [&](size_t i) {
        __tsan_acquire(&called);
        const AtExit afterThis(&returned, __tsan_release);
        body(i);
    });
#else
    runOnAllCores(count, body);
#endif
}

} // namespace waypost
