#pragma once

#include "core/service/http.h"

#include <QHostAddress>
#include <QStringList>

#include <variant>

namespace waypost {

/// Who can reach the service.
struct Access {
    QHostAddress address = QHostAddress::LocalHost;
    quint16 port = 8005; ///< as FIND3's
    std::string token;   ///< may be empty only on a loopback address

    /// Throws unless this is safe to listen with.
    void check() const;
    /// The request's path without the token, or else the refusal.
    std::variant<std::string, HttpAnswer> admit(const HttpRequest& request) const;
    /// What to give a client as the server's address: one for each network that it may be on.
    QStringList urls() const;
};

/// This user's token. It is kept, since phones and boards are set up with it, but never in a project.
std::string userToken();
/// Replaces it.
std::string renewUserToken();

} // namespace waypost
