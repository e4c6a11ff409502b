#include "core/plans/json_object.h"

#include "core/base/error.h"

#include <QJsonDocument>

namespace waypost {

QJsonObject parseJsonObject(std::string_view json)
{
    QJsonParseError error;
    const auto document =
        QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), std::ssize(json)), &error);
    if (error.error != QJsonParseError::NoError) {
        fail("it is not JSON: {} at byte {}", error.errorString().toStdString(), error.offset);
    }
    return document.object();
}

} // namespace waypost
