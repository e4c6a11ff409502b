#pragma once

#include <cstdint>
#include <string_view>

namespace waypost {

/// A record's identity. It is the same in every copy of a project, which is what makes merging safe.
enum class Uid : long long { None = 0 }; // not int64_t, which Qt cannot pass in a signal

/// Later ids sort after earlier ones: 42 bits of time, then 21 random bits.
Uid newUid();

/// The id of a record that its name identifies, such as a device or a setting.
Uid uidOfName(std::string_view name);

} // namespace waypost
