#include "app/cli/method_options.h"

#include "core/methods/registry.h"
#include "core/storage/project_file.h"

namespace waypost::cli {

std::vector<Option> withMethodFlags(std::vector<Option> options)
{
    options.insert(options.end(), {{"--method", "M", "The method; by default the most accurate"},
                                   {"--set", "KEY=VALUE", "A setting, which is then not tuned", false, true},
                                   {"--seed", "N", "The seed of all that is random; by default 1"}});
    return options;
}

const Method& methodFrom(const Arguments& arguments)
{
    return arguments.has("--method") ? methodNamed(arguments.text("--method")) : allMethods().front();
}

TrainingOptions trainingOptionsFrom(const Arguments& arguments)
{
    Settings settings;
    for (const std::string& assignment : arguments.all("--set")) {
        settings.assign(assignment);
    }
    return {settings.checked(methodFrom(arguments).parameters),
            static_cast<uint64_t>(arguments.integer("--seed", 1))};
}

Model modelFrom(const Arguments& arguments)
{
    const Path path = arguments.text("MODEL");
    if (ProjectFile::isDatabase(path)) {
        fail("{} is a project, not a model: make one of it with `waypost-cli train`", path.string());
    }
    return Model::load(path);
}

} // namespace waypost::cli
