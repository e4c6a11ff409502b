#pragma once

#include "core/service/http.h"
#include "core/site/live_scan.h"
#include "core/site/project.h"

#include <QObject>

namespace waypost {

/// Where posted scans go.
struct ScanKeeper {
    using Change = std::function<void(Project&)>;
    /// Given why the change is not on disk, or nothing if it is.
    using Stored = std::function<void(const std::optional<std::string>& failure)>;
    /// Makes the change to the project, on any thread, and reports on this one, now or later.
    using Store = std::function<void(Change, Stored)>;

    /// Returns whether the scan joined what is being recorded, once it is on disk. Throws an Error if it
    /// cannot be saved. May be left empty.
    std::function<bool(const LiveScan&)> record;
    Store store;

    /// A `store` that waits for `save`, which throws an Error if it fails.
    static Store atOnce(std::function<void(const Change&)> save);
};

/// Adds posted scans to the survey "Crowd", and answers each post once its scans are on disk.
class CrowdStore : public QObject {
    Q_OBJECT

public:
    static constexpr size_t mostTransmitters = 200'000; ///< in a project that takes posts

    struct Post {
        std::vector<LiveScan> scans; ///< at least one
        HttpAnswer answer;           ///< if they are stored
        Respond respond;
    };

    explicit CrowdStore(ScanKeeper::Store store) : m_store(std::move(store)) {}

    void add(Post post);

signals:
    /// `failure` is empty if all went well.
    void committed(const QString& failure);

private:
    void commit();
    static void addPosts(Project& project, std::vector<Post>& posts);
    void answer(const std::vector<Post>& posts, const std::optional<std::string>& failure);

    ScanKeeper::Store m_store;
    std::vector<Post> m_waiting; ///< for the next commit
    bool m_isStoring = false;
};

} // namespace waypost
