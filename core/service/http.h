#pragma once

#include <QJsonObject>

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace waypost {

struct HttpRequest {
    std::string method;
    std::string path;                           ///< without its query
    std::map<std::string, std::string> headers; ///< by name in lower case
    std::string body;

    /// Empty if there is none.
    std::string header(const std::string& name) const
    {
        const auto at = headers.find(name);
        return at == headers.end() ? std::string() : at->second;
    }
};

enum class HttpStatus {
    Ok = 200,
    NotModified = 304,
    BadRequest = 400,
    Unauthorized = 401,
    Forbidden = 403,
    NotFound = 404,
    MethodNotAllowed = 405,
    RequestTimeout = 408,
    Conflict = 409,
    PayloadTooLarge = 413,
    UnsupportedMediaType = 415,
    Unprocessable = 422,
    TooManyRequests = 429,
    HeadersTooLarge = 431,
    InternalError = 500,
    Unavailable = 503,
};

struct HttpFile {
    QByteArray bytes;
    std::string tag; ///< for ETag, with its quotes
};

/// It goes out as FIND3's clients expect: `{"success": true, "message": "..."}`.
struct HttpAnswer {
    HttpStatus status = HttpStatus::Ok;
    std::string message;
    QJsonObject details;          ///< further members
    std::optional<HttpFile> file; ///< goes in place of the JSON
};

/// Call it once, now or later. If the client has gone by then, nothing happens.
using Respond = std::function<void(const HttpAnswer&)>;
using HttpHandler = std::function<void(const HttpRequest&, const Respond&)>;

struct HttpLimits {
    size_t headerBytes = 8 << 10;
    size_t bodyBytes = 256 << 10;
    int connections = 512;
    int connectionsPerAddress = 256;
    int requestsPerSecond = 10'000;                ///< from one address
    std::chrono::milliseconds requestTime{10'000}; ///< from a request's first byte to its last
    std::chrono::milliseconds idleTime{60'000};
};

} // namespace waypost
