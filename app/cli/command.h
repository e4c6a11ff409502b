#pragma once

#include "core/base/task.h"
#include "core/base/text.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace waypost::cli {

struct Option {
    enum class File : uint8_t { None, Read, Written };
    /// "--method", "-o,--output", or a bare word such as "SOURCE" for a positional argument.
    std::string names;
    std::string valueName; ///< empty for a flag
    std::string help;
    bool required = false;
    bool repeated = false;
    File file = File::None;

    /// The first of its names.
    std::string name() const { return names.substr(0, names.find(',')); }
    bool isPositional() const { return !names.starts_with('-'); }
};

/// The option names files, which `checkOutputs` keeps apart.
Option reading(Option option);
Option writing(Option option);

/// What the user typed, by the first of each option's names.
class Arguments {
public:
    using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

    explicit Arguments(Values values) : m_values(std::move(values)) {}

    bool has(std::string_view name) const { return !all(name).empty(); }
    /// How many of these were given.
    size_t countOf(std::initializer_list<std::string_view> names) const;
    const std::vector<std::string>& all(std::string_view name) const;
    std::string text(std::string_view name, std::string_view otherwise = {}) const;
    std::optional<double> number(std::string_view name) const;
    std::optional<double> positive(std::string_view name) const;
    /// A whole number from `low` to `high`.
    int64_t integer(std::string_view name, int64_t otherwise, int64_t low = 0,
                    int64_t high = INT32_MAX) const;

    /// The enumerator whose name was given, or else the first. `names` are in the enumerators' order.
    template <class Enum>
    Enum choice(std::string_view name, const auto& names) const
    {
        return enumNamed<Enum>(names, text(name, names.front()), name);
    }

private:
    Values m_values;
};

struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    /// Results go to stdout and messages to stderr. To fail, throw. The task draws the progress bar.
    std::function<void(const Arguments&, const Task&)> run;
};

} // namespace waypost::cli
