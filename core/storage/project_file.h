#pragma once

#include "core/base/files.h"
#include "core/site/project.h"

#include <mutex>

namespace SQLite {
class Database;
}

namespace waypost {

class WriterLock;

/// The heading of something computed and kept: a comparison's run, say, or a model's version.
/// Its results and its model may be large, so they are read only when asked for.
struct KeptRun {
    Uid id = Uid::None;
    std::string kind;
    Timestamp created = 0;
    std::string description; ///< JSON
};

/// A `.waypost` file. Each write is one transaction, on disk before the call returns. Any thread may call.
/// Every failure is an Error that names the file.
class ProjectFile {
public:
    enum class Access {
        Read,   ///< alongside a writer, if there is one
        Write,  ///< as the only writer
        Create, ///< as Write, and starts a project if the file is missing or empty
    };

    /// A damaged, foreign or newer file is refused and left untouched.
    ProjectFile(Path path, Access access);
    ~ProjectFile();

    /// Whether the file begins as SQLite's do. It may yet be another program's.
    static bool isDatabase(const Path& path);

    const Path& path() const { return m_path; }

    Project load() const;
    /// Stores what differs. `before` is what the file holds.
    void save(const Project& before, const Project& after);

    /// Oldest first.
    std::vector<KeptRun> runs(const std::string& kind) const;
    /// Replaces the run with the same id. A run with no id gets a new one.
    Uid putRun(KeptRun run, const std::string& results, const std::string& model);
    std::string runResults(Uid id) const;
    std::string runModel(Uid id) const;
    void eraseRun(Uid id);

private:
    template <class Work>
    auto guarded(std::string_view verb, Work work) const;
    int checkedFormat() const;
    void upgradeFromFirstFormat();
    void createTables();
    std::string runColumn(Uid id, std::string_view column) const;

    Path m_path;
    mutable std::mutex m_mutex;
    std::unique_ptr<WriterLock> m_lock; // outlives the database: closing it would drop SQLite's own locks
    std::unique_ptr<SQLite::Database> m_database;
};

} // namespace waypost
