#include "ui/import/remembered_choices.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "ui/widgets/text.h"

#include <QSettings>

namespace waypost::ui {

QString kindOfSource(const Source& source)
{
    std::vector<std::string> names = source.sheets;
    std::ranges::transform(source.columns, std::back_inserter(names), &Column::name);
    return names.empty() ? QString() : "imports/" + QString::number(stableHash(joined(names)), 16);
}

void rememberChoices(const QString& kind, const ReadOptions& options)
{
    if (kind.isEmpty()) {
        return;
    }
    QVariantMap choices;
    const auto keep = [&](const char* key, const auto& value) {
        if (value) {
            choices[key] = static_cast<double>(*value);
        }
    };
    keep("unit", options.unit);
    keep("notHeard", options.notHeard ? NotHeard(options.notHeard->value_or(NAN)) : std::nullopt);
    keep("scale", options.scale);
    keep("headerLine", options.headerLine);
    keep("dateOrder", options.dateOrder);
    keep("decimalMark", options.decimalMark);
    choices["sheet"] = qString(options.sheet);
    QVariantMap roles;
    for (const auto& [name, role] : options.roles) {
        roles[qString(name)] = qString(roleName(role));
    }
    choices["roles"] = roles;
    QSettings().setValue(kind, choices);
}

ReadOptions rememberedChoices(const QString& kind)
{
    const QVariantMap choices = kind.isEmpty() ? QVariantMap() : QSettings().value(kind).toMap();
    ReadOptions options{.sheet = choices["sheet"].toString().toStdString()};
    const auto recall = [&]<class T>(const char* key, std::optional<T>& value) {
        if (choices.contains(key)) {
            value = static_cast<T>(choices[key].toDouble());
        }
    };
    recall("unit", options.unit);
    recall("scale", options.scale);
    recall("headerLine", options.headerLine);
    recall("dateOrder", options.dateOrder);
    recall("decimalMark", options.decimalMark);
    if (choices.contains("notHeard")) {
        const double marker = choices["notHeard"].toDouble();
        options.notHeard.emplace(std::isnan(marker) ? NotHeard() : marker);
    }
    const QVariantMap roles = choices["roles"].toMap();
    for (const auto& [name, role] : roles.asKeyValueRange()) {
        if (const auto* at = std::ranges::find(columnRoleNames, role.toString().toStdString());
            at != columnRoleNames.end()) {
            options.roles[name.toStdString()] = static_cast<ColumnRole>(at - columnRoleNames.begin());
        }
    }
    return options;
}

} // namespace waypost::ui
