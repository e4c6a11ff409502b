#include "core/base/version.h"

namespace waypost {

const char* releaseNumber()
{
    return WAYPOST_VERSION;
}

} // namespace waypost
