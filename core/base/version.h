#pragma once

namespace waypost {

/// This release's number, such as "1.2.0".
const char* releaseNumber();

} // namespace waypost
