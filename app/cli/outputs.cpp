#include "app/cli/outputs.h"

#include "core/base/error.h"
#include "core/formats/result_file.h"
#include "core/formats/source.h"

namespace waypost::cli {
namespace {

namespace fs = std::filesystem;

bool isSameFile(const Path& a, const Path& b)
{
    std::error_code absent;
    return fs::equivalent(a, b, absent) ||
           fs::absolute(a).lexically_normal() == fs::absolute(b).lexically_normal();
}

bool isSurveyIn(const Path& folder, const Path& file)
{
    return fs::is_directory(folder) && fs::exists(file) && hasSurveyEnding(file) &&
           fs::canonical(file).native().starts_with((fs::canonical(folder) / "").native());
}

void requireWritablePlace(const std::string& option, const Path& output)
{
    if (output.empty() || output == "-") {
        fail("{} needs the name of a file. To print it, give /dev/stdout", option);
    }
    if (fs::is_directory(output)) {
        fail("Cannot write {}: it is a folder", output.string());
    }
    if (output.has_parent_path() && !fs::is_directory(output.parent_path())) {
        fail("Cannot write {}: there is no folder {}", output.string(), output.parent_path().string());
    }
    requireNoProjectAt(output);
}

} // namespace

void checkOutputs(std::span<const Option> options, const Arguments& arguments)
{
    for (const Option& written : options) {
        if (written.file != Option::File::Written || !arguments.has(written.name())) {
            continue;
        }
        const Path output = arguments.text(written.name());
        requireWritablePlace(written.name(), output);
        for (const Option& other : options) {
            if (&other != &written && other.file != Option::File::None) {
                requireNotGivenAs(other.name(), output, arguments);
            }
        }
    }
}

void requireNotGivenAs(std::string_view name, const Path& output, const Arguments& arguments)
{
    for (const std::string& given : arguments.all(name)) {
        if (!given.empty() && !fs::is_other(output) && isSameFile(given, output)) {
            fail("{} is also given as {}, and is not written over: give another name", output.string(), name);
        }
        if (isSurveyIn(given, output)) {
            fail("{} is read as a part of {}, and is not written over: write outside that folder",
                 output.string(), given);
        }
    }
}

} // namespace waypost::cli
