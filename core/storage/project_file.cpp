#include "core/storage/project_file.h"

#include "core/storage/consistency.h"
#include "core/storage/record_store.h"
#include "core/storage/writer_lock.h"

#include <SQLiteCpp/VariadicBind.h>
#include <sqlite3.h>

namespace waypost {
namespace {

constexpr int applicationId = 0x57505354; // "WPST"
constexpr int formatVersion = 2;
constexpr int busyMilliseconds = 30'000; // a reader of a million scans holds up a commit for seconds

std::string causeOf(const SQLite::Exception& error)
{
    switch (error.getErrorCode()) {
    case SQLITE_NOTADB:
        return "it is not a Waypost project";
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
        return fmt::format("it is damaged ({})", error.what());
    case SQLITE_FULL:
        return "the disk is full";
    case SQLITE_READONLY:
        return "it or its folder is read-only";
    default:
        return error.what();
    }
}

std::shared_ptr<const Names> loadTransmitters(SQLite::Database& database)
{
    auto names = std::make_shared<Names>();
    SQLite::Statement rows(database, "SELECT number, name FROM transmitter ORDER BY number");
    while (rows.executeStep()) {
        packing::require(names->intern(rows.getColumn(1).getString()) == rows.getColumn(0).getInt64());
    }
    return names;
}

} // namespace

template <class Work>
auto ProjectFile::guarded(std::string_view verb, Work work) const
{
    const std::scoped_lock lock(m_mutex);
    try {
        return work();
    } catch (const SQLite::Exception& error) {
        fail("Cannot {} {}: {}", verb, m_path.string(), causeOf(error));
    } catch (const Error& error) {
        fail("Cannot {} {}: {}", verb, m_path.string(), error.what());
    }
}

ProjectFile::ProjectFile(Path path, Access access) : m_path(std::move(path))
{
    if (access == Access::Read) {
        readFile(m_path, 1); // for the system's own words on a missing file
    }
    guarded("open", [&] {
        if (access != Access::Read) {
            m_lock = std::make_unique<WriterLock>(m_path, access == Access::Create);
        }
        // Even a reader asks to write, to roll back what a killed writer left. SQLite settles for less.
        // The default rollback journal, unlike WAL, leaves nothing beside the file between commits.
        m_database = std::make_unique<SQLite::Database>(std::filesystem::absolute(m_path).string(),
                                                        SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX,
                                                        busyMilliseconds);
        m_database->exec("PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA");
        if (access == Access::Create && m_database->execAndGet("PRAGMA page_count").getInt64() == 0) {
            try {
                createTables();
            } catch (const SQLite::Exception&) {
                std::error_code ignored;
                std::filesystem::remove(m_path,
                                        ignored); // an empty file would stand in the way of the next try
                throw;
            }
        }
        if (checkedFormat() == 1) {
            upgradeFromFirstFormat();
        }
    });
}

ProjectFile::~ProjectFile() = default;

bool ProjectFile::isDatabase(const Path& path)
{
    constexpr std::string_view magic = "SQLite format 3";
    return std::filesystem::is_regular_file(path) && readFile(path, magic.size()) == magic;
}

int ProjectFile::checkedFormat() const
{
    if (m_database->execAndGet("PRAGMA application_id").getInt() != applicationId) {
        fail("it is not a Waypost project");
    }
    const int version = m_database->execAndGet("PRAGMA user_version").getInt();
    if (version > formatVersion) {
        fail("it is from a newer Waypost (project format {}; this release reads up to {})", version,
             formatVersion);
    }
    // Writing to a damaged file could spread the damage. A reader meets only what it reads.
    if (m_lock && m_database->execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
        fail("it is damaged");
    }
    return version;
}

/// A writer upgrades the file. A reader must leave it alone, so it lays the same additions over it in memory.
void ProjectFile::upgradeFromFirstFormat()
{
    constexpr auto noSteps = "x'0000000000000000'";
    m_database->exec("PRAGMA temp_store = MEMORY");
    SQLite::Transaction transaction(*m_database);
    if (m_lock) {
        m_database->exec(
            fmt::format("ALTER TABLE walk ADD steps BLOB DEFAULT {}; PRAGMA user_version = 2", noSteps));
    } else {
        m_database->exec(
            fmt::format("CREATE TEMP VIEW walk AS SELECT *, {} AS steps FROM main.walk", noSteps));
    }
    const Project empty;
    const auto create = [&](const auto&... kinds) {
        (sql::create(*m_database, kinds, m_lock ? "main" : "temp"), ...);
    };
    create(empty.strokes, empty.zones, empty.links, empty.visits);
    transaction.commit();
}

void ProjectFile::createTables()
{
    m_database->exec("PRAGMA page_size = 16384");
    SQLite::Transaction transaction(*m_database);
    m_database->exec(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, formatVersion));
    m_database->exec(
        "CREATE TABLE project (unit TEXT) STRICT; INSERT INTO project VALUES ('dbm');"
        "CREATE TABLE transmitter (number INTEGER PRIMARY KEY, name TEXT) STRICT;"
        "CREATE TABLE run (id INTEGER PRIMARY KEY, kind TEXT, created INTEGER, description TEXT, "
        "results BLOB, model BLOB) STRICT");
    Project::forEachKind([&](auto kind) { sql::create(*m_database, Project().*kind); });
    transaction.commit();
}

Project ProjectFile::load() const
{
    return guarded("open", [&] {
        const SQLite::Transaction oneView(*m_database);
        Project project;
        const bool linear =
            m_database->execAndGet("SELECT unit FROM project").getString() == unitName(SignalUnit::Linear);
        project.unit = linear ? SignalUnit::Linear : SignalUnit::Dbm;
        project.transmitters = loadTransmitters(*m_database);
        Project::forEachKind([&](auto kind) { sql::load(*m_database, project.*kind); });
        if (const auto flaw = findInconsistency({}, project)) {
            fail("it is damaged ({})", *flaw);
        }
        return project;
    });
}

void ProjectFile::save(const Project& before, const Project& after)
{
    guarded("save to", [&] {
        if (const auto flaw = findInconsistency(before, after)) {
            fail("{}", *flaw);
        }
        SQLite::Transaction transaction(*m_database);
        if (before.unit != after.unit) {
            sql::run(*m_database, "UPDATE project SET unit = ?", std::string(unitName(after.unit)));
        }
        for (size_t number = before.transmitters->size(); number < after.transmitters->size(); ++number) {
            sql::run(*m_database, "INSERT INTO transmitter VALUES (?, ?)", number,
                     (*after.transmitters)[number]);
        }
        Project::forEachKind([&](auto kind) { sql::save(*m_database, before.*kind, after.*kind); });
        transaction.commit();
    });
}

std::vector<KeptRun> ProjectFile::runs(const std::string& kind) const
{
    return guarded("read", [&] {
        SQLite::Statement rows(*m_database,
                               "SELECT id, created, description FROM run WHERE kind = ? ORDER BY id");
        rows.bind(1, kind);
        std::vector<KeptRun> runs;
        while (rows.executeStep()) {
            runs.push_back({Uid{rows.getColumn(0).getInt64()}, kind, rows.getColumn(1).getInt64(),
                            rows.getColumn(2).getString()});
        }
        return runs;
    });
}

Uid ProjectFile::putRun(KeptRun run, const std::string& results, const std::string& model)
{
    run.id = run.id == Uid::None ? newUid() : run.id;
    guarded("save to", [&] {
        SQLite::Statement put(*m_database, "REPLACE INTO run VALUES (?, ?, ?, ?, ?, ?)");
        SQLite::bind(put, static_cast<int64_t>(run.id), run.kind, run.created, run.description);
        sql::bindBlob(put, 5, results);
        sql::bindBlob(put, 6, model);
        put.exec();
    });
    return run.id;
}

std::string ProjectFile::runColumn(Uid id, std::string_view column) const
{
    return guarded("read", [&] {
        SQLite::Statement row(*m_database, fmt::format("SELECT {} FROM run WHERE id = ?", column));
        sql::bind(row, 1, id);
        if (!row.executeStep()) {
            fail("it has no run {}", static_cast<int64_t>(id));
        }
        return row.getColumn(0).getString();
    });
}

std::string ProjectFile::runResults(Uid id) const
{
    return runColumn(id, "results");
}

std::string ProjectFile::runModel(Uid id) const
{
    return runColumn(id, "model");
}

void ProjectFile::eraseRun(Uid id)
{
    guarded("save to", [&] { sql::run(*m_database, "DELETE FROM run WHERE id = ?", id); });
}

} // namespace waypost
