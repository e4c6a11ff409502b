#include "tests/fuzz/harness.h"

#include "core/base/error.h"

#include <algorithm>

namespace waypost::fuzz {

std::vector<NamedFile> filesIn(std::string_view input)
{
    std::vector<NamedFile> files;
    while (input.starts_with("@@") && input.find('\n') != std::string_view::npos) {
        const size_t start = input.find('\n') + 1;
        const size_t end = std::min(input.size(), input.find("\n@@", start - 1));
        files.push_back(
            {input.substr(2, start - 3), std::string(input.substr(start, std::max(start, end) - start))});
        input.remove_prefix(std::min(input.size(), end + 1));
    }
    return files;
}

void expect(bool holds, const char* promise)
{
    if (!holds) {
        throw std::logic_error(fmt::format("Broken: {}", promise));
    }
}

bool accepts(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace waypost::fuzz
