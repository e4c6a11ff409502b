#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace waypost::cli {

using Json = nlohmann::ordered_json;

inline void printJson(const Json& value)
{
    // A network's name may be any bytes, and JSON must be UTF-8.
    fmt::print("{}\n", value.dump(2, ' ', false, Json::error_handler_t::replace));
}

} // namespace waypost::cli
