#include "core/service/access.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QCryptographicHash>
#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QUrl>

namespace waypost {
namespace {

constexpr size_t tokenLength = 20;

/// Comparing hashes takes a time that says nothing of the token.
bool isSameToken(std::string_view given, std::string_view token)
{
    const auto hash = [](std::string_view text) {
        return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256);
    };
    return hash(given) == hash(token);
}

/// Browsers mark what a page sends. An address that the user opens by hand has the site "none".
bool comesFromWebPage(const HttpRequest& request)
{
    const std::string site = request.header("sec-fetch-site");
    return request.headers.contains("origin") || request.headers.contains("referer") ||
           !(site.empty() || site == "none");
}

/// A page can point its own name at 127.0.0.1, but it cannot hide that name.
bool namesThisComputer(const std::string& host)
{
    const QString name = QUrl("http://" + QString::fromStdString(host)).host();
    return host.empty() || name == "localhost" || QHostAddress(name).isLoopback();
}

} // namespace

void Access::check() const
{
    if (!address.isLoopback() && token.empty()) {
        fail("Listening on {} needs a token", address.toString().toStdString());
    }
}

std::variant<Admission, HttpAnswer> Access::admit(const HttpRequest& request) const
{
    if (comesFromWebPage(request)) {
        return HttpAnswer{HttpStatus::Forbidden, "Web pages may not use this service"};
    }
    if (token.empty()) {
        if (!namesThisComputer(request.header("host"))) {
            return HttpAnswer{HttpStatus::Forbidden, "Host must be localhost or 127.0.0.1"};
        }
        return Admission{request.path, Right::Use};
    }
    for (const auto& [known, right] : {std::pair(token, Right::Post), {appToken, Right::Use}}) {
        if (known.empty()) {
            continue;
        }
        const std::string prefix = '/' + known;
        if (isSameToken(lowerCase(request.path.substr(0, prefix.size())), prefix)) {
            return Admission{request.path.substr(prefix.size()), right};
        }
        if (isSameToken(lowerCase(request.header("authorization")), "bearer " + known)) {
            return Admission{request.path, right};
        }
    }
    return HttpAnswer{HttpStatus::Unauthorized, "The token is missing or wrong. Post to /TOKEN/data."};
}

QStringList Access::urls() const
{
    QList<QHostAddress> addresses{address};
    if (address == QHostAddress::AnyIPv4) {
        addresses = QNetworkInterface::allAddresses();
        addresses.removeIf(
            [](const QHostAddress& own) { return own.protocol() != QAbstractSocket::IPv4Protocol; });
        std::ranges::stable_partition(addresses, [](const QHostAddress& own) { return !own.isLoopback(); });
    }
    QStringList urls;
    for (const QHostAddress& own : addresses) {
        urls << QString("http://%1:%2").arg(own.toString()).arg(port) +
                    QString::fromStdString(token.empty() ? "" : '/' + token);
    }
    return urls;
}

Path userTokenFile(Right right)
{
    const Path config = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation).toStdString();
    return config / "waypost" / "private" / (right == Right::Post ? "token" : "app-token");
}

std::string userToken(Right right)
{
    std::string token(std::filesystem::exists(userTokenFile(right)) ? trimmed(readFile(userTokenFile(right)))
                                                                    : "");
    return token.size() >= tokenLength ? lowerCase(token) : renewUserToken(right);
}

std::string renewUserToken(Right right)
{
    // 100 bits, with no letters to confuse. FIND3's Android client lower-cases the whole address.
    constexpr std::string_view letters = "0123456789abcdefghjkmnpqrstvwxyz";
    std::string token(tokenLength, ' ');
    std::ranges::generate(token,
                          [&] { return letters[QRandomGenerator::system()->generate() % letters.size()]; });
    const Path folder = userTokenFile(right).parent_path();
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    if (error) {
        fail("Cannot keep the token in {}: {}", folder.string(), error.message());
    }
    writeFile(userTokenFile(right), token + '\n');
    return token;
}

} // namespace waypost
