#pragma once

#include "core/base/files.h"
#include "core/service/http.h"

#include <QHostAddress>
#include <QStringList>

#include <variant>

namespace waypost {

/// What a request may do.
enum class Right : uint8_t {
    Post, ///< add scans, and learn nothing
    Use,  ///< also locate, route and fetch the model
};

struct Admission {
    std::string path; ///< without the token
    Right right = Right::Post;
};

/// Who can reach the service.
struct Access {
    QHostAddress address = QHostAddress::LocalHost;
    quint16 port = 8005;  ///< as FIND3's
    std::string token;    ///< may be empty only on a loopback address, where all may then do all
    std::string appToken; ///< for Right::Use; may be empty

    /// Throws unless this is safe to listen with.
    void check() const;
    std::variant<Admission, HttpAnswer> admit(const HttpRequest& request) const;
    /// What to give a client as the server's address: one for each network that it may be on.
    QStringList urls() const;
};

/// This user's token. It is kept, since phones and boards are set up with it, but never in a project.
std::string userToken(Right right = Right::Post);
Path userTokenFile(Right right);
/// Replaces it.
std::string renewUserToken(Right right = Right::Post);

} // namespace waypost
