#pragma once

#include <QJsonObject>

#include <string_view>

namespace waypost {

/// Throws an Error that says where the text stops being JSON. Anything but an object gives an empty one.
QJsonObject parseJsonObject(std::string_view json);

} // namespace waypost
