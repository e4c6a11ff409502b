#pragma once

#include "core/base/packing.h"
#include "core/storage/schema.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include <cmath>

// Creates, writes and reads any table that schema.h describes.

namespace waypost::sql {

template <class T>
concept Whole = std::is_integral_v<T> || std::is_enum_v<T>;
using SharedBytes = std::shared_ptr<const std::string>;

template <class T>
constexpr std::string_view typeOf()
{
    if constexpr (packing::Optional<T>) {
        return typeOf<typename T::value_type>();
    } else {
        return Whole<T>                         ? "INTEGER"
               : std::is_floating_point_v<T>    ? "REAL"
               : std::is_same_v<T, std::string> ? "TEXT"
                                                : "BLOB";
    }
}

inline void bindBlob(SQLite::Statement& statement, int index, std::string_view bytes)
{
    if (bytes.size() > INT32_MAX) {
        fail("one item of {} bytes is more than a project can hold", bytes.size());
    }
    statement.bind(index, static_cast<const void*>(bytes.data()), static_cast<int>(bytes.size()));
}

template <class T>
void bind(SQLite::Statement& statement, int index, const T& value)
{
    if constexpr (packing::Optional<T>) {
        value ? sql::bind(statement, index, *value) : statement.bind(index);
    } else if constexpr (std::is_same_v<T, Uid>) {
        value == Uid::None ? statement.bind(index) : statement.bind(index, static_cast<int64_t>(value));
    } else if constexpr (Whole<T>) {
        statement.bind(index, static_cast<int64_t>(value));
    } else if constexpr (std::is_floating_point_v<T>) {
        if (!std::isfinite(value)) {
            fail("{} is not a number that a project can hold", value);
        }
        statement.bind(index, value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        statement.bind(index, value);
    } else if constexpr (std::is_same_v<T, SharedBytes>) {
        bindBlob(statement, index, *value);
    } else {
        bindBlob(statement, index, pack(value));
    }
}

template <class T>
void fetch(const SQLite::Column& column, T& value)
{
    if constexpr (packing::Optional<T>) {
        if (!column.isNull()) {
            fetch(column, value.emplace());
        }
    } else if constexpr (Whole<T>) {
        value = static_cast<T>(column.getInt64());
    } else if constexpr (std::is_floating_point_v<T>) {
        value = column.getDouble();
        packing::require(std::isfinite(value));
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = column.getString();
    } else if constexpr (std::is_same_v<T, SharedBytes>) {
        value = std::make_shared<const std::string>(column.getString());
    } else {
        const auto* bytes = static_cast<const char*>(column.getBlob());
        unpack({bytes, static_cast<size_t>(column.getBytes())}, value);
    }
}

/// Runs a statement once, with these values for its question marks.
template <class... T>
void run(SQLite::Database& database, const char* text, const T&... values)
{
    SQLite::Statement statement(database, text);
    int index = 0;
    (sql::bind(statement, ++index, values), ...);
    statement.exec();
}

/// `pattern`, given a column's name and type, for each column but the id.
template <class Record>
std::string eachColumn(std::string_view pattern)
{
    std::string text;
    const Record record;
    Table<Record>::columns(record, [&]<class T>(const char* name, const T&) {
        text += fmt::format(fmt::runtime(pattern), name, typeOf<T>());
    });
    return text;
}

template <class Record>
void create(SQLite::Database& database, const Records<Record>& /*kind*/, std::string_view schema = "main")
{
    database.exec(fmt::format("CREATE TABLE {}.{} (id INTEGER PRIMARY KEY{}) STRICT", schema,
                              Table<Record>::name, eachColumn<Record>(", {} {}")));
}

template <class Record>
void load(SQLite::Database& database, Records<Record>& records)
{
    SQLite::Statement rows(database, fmt::format("SELECT id{} FROM {} ORDER BY id",
                                                 eachColumn<Record>(", {}"), Table<Record>::name));
    while (rows.executeStep()) {
        Record record;
        int index = 0;
        fetch(rows.getColumn(index), record.id);
        Table<Record>::columns(record,
                               [&](const char*, auto& value) { fetch(rows.getColumn(++index), value); });
        records.put(std::move(record));
    }
}

/// Writes only the rows that differ.
template <class Record>
void save(SQLite::Database& database, const Records<Record>& before, const Records<Record>& after)
{
    std::optional<SQLite::Statement> put;
    std::optional<SQLite::Statement> erase;
    before.compare(after, [&](const Record* old, const Record* record) {
        if (!put) {
            const auto* table = Table<Record>::name;
            put.emplace(database,
                        fmt::format("REPLACE INTO {} VALUES (?{})", table, eachColumn<Record>(", ?")));
            erase.emplace(database, fmt::format("DELETE FROM {} WHERE id = ?", table));
        }
        SQLite::Statement& statement = record ? *put : *erase;
        int index = 1;
        sql::bind(statement, index, record ? record->id : old->id);
        if (record) {
            Table<Record>::columns(
                *record, [&](const char*, const auto& value) { sql::bind(statement, ++index, value); });
        }
        statement.exec();
        statement.reset();
    });
}

} // namespace waypost::sql
