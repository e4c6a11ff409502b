#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

namespace waypost {

/// One setting of a method, described once for the form, the command line, the tuner and sweeps.
struct Parameter {
    enum class Kind { Integer, Real, Choice };

    std::string name;
    std::string help; ///< one line
    Kind kind = Kind::Real;
    std::string preset; ///< the default, and where tuning starts
    double low = 0;
    double high = 0;
    bool logarithmic = false; ///< best searched and plotted on a logarithmic scale
    std::string unit;
    std::vector<std::string> choices;
    bool tuned = false;                  ///< chosen on held-out places unless the user gives it
    std::vector<std::string> candidates; ///< worth trying, in a search or a sweep

    /// The value in its standard spelling. Throws an Error that names the parameter, value and rule.
    std::string checked(std::string_view value) const;
};

/// Values by parameter name, spelled as a user would type them.
class Settings {
public:
    using Values = std::map<std::string, std::string, std::less<>>;

    Settings() = default;
    Settings(std::initializer_list<Values::value_type> values) : m_values(values) {}

    bool contains(std::string_view name) const { return m_values.contains(name); }
    const std::string& text(std::string_view name) const;
    double number(std::string_view name) const;
    int integer(std::string_view name) const { return static_cast<int>(number(name)); }
    const Values& values() const { return m_values; }

    void set(const std::string& name, std::string value) { m_values[name] = std::move(value); }
    void set(const std::string& name, double value);
    void erase(const std::string& name) { m_values.erase(name); }
    /// Takes "KEY=VALUE".
    void assign(std::string_view assignment);

    /// In standard spelling. Throws on an unknown name or a bad value.
    Settings checked(std::span<const Parameter> parameters) const;
    /// With the preset of each parameter that has no value.
    Settings completed(std::span<const Parameter> parameters) const;

    bool operator==(const Settings&) const = default;
    static auto fields(auto& self) { return std::tie(self.m_values); }

private:
    Values m_values;
};

} // namespace waypost
