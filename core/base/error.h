#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace waypost {

/// A failure to show to the user. The message names the thing, its value and the rule.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args)
{
    throw Error(fmt::format(message, std::forward<Args>(args)...));
}

} // namespace waypost
