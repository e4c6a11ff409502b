#pragma once

#include "core/engine/engine.h"
#include "core/sdk/include/waypost.h"

// What every C function shares.

struct waypost_engine : waypost::Engine {
    using Engine::Engine;
};

namespace waypost::boundary {

void keepError(const char* message) noexcept;

/// What `work` returns, or true if that is nothing. If it throws: null or false, and the error is kept.
template <class Work>
auto guarded(Work work) noexcept
{
    constexpr bool returnsNothing = std::is_void_v<decltype(work())>;
    using Result = std::conditional_t<returnsNothing, bool, decltype(work())>;
    try {
        if constexpr (returnsNothing) {
            work();
            return true;
        } else {
            return work();
        }
    } catch (const std::exception& error) {
        keepError(error.what());
    }
    return Result{};
}

/// `pointer`, unless it is null.
template <class T>
T* required(T* pointer, std::string_view name)
{
    if (!pointer) {
        fail("{} is NULL", name);
    }
    return pointer;
}

// These point into what they are given.

waypost_position positionFor(const Position& position, const Floor& floor);
waypost_zone zoneFor(const Venue::Zone& zone, const Floor& floor);

} // namespace waypost::boundary
