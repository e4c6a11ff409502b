#include "core/evaluation/groups.h"

#include "core/base/hash.h"
#include "core/base/packing.h"
#include "core/base/partition.h"

#include <chrono>
#include <map>

namespace waypost {
namespace {

GroupKeys keysFrom(const ScanTable& table, auto keyOf)
{
    GroupKeys keys;
    keys.reserve(table.size());
    for (const Scan& scan : table.scans) {
        keys.push_back(keyOf(scan));
    }
    return keys;
}

GroupKeys groupsByPosition(const ScanTable& table)
{
    return keysFrom(table, [&](const Scan& scan) -> std::optional<uint64_t> {
        if (!scan.position) {
            return std::nullopt;
        }
        const Position& at = *scan.position;
        // Adding zero turns -0 into 0.
        return stableHash(pack(at.x + 0.0, at.y + 0.0, at.z + 0.0, table.floors[at.floor].name));
    });
}

GroupKeys groupsByStretch(const ScanTable& table, Timestamp stretch)
{
    GroupKeys keys = groupsByWalk(table);
    for (size_t row = 0; row < keys.size(); ++row) {
        if (keys[row]) {
            const auto time = table.scans[row].time;
            keys[row] = time ? std::optional(stableHash(pack(*time / stretch), *keys[row])) : std::nullopt;
        }
    }
    return keys;
}

/// Groups that share a scan become one, under the least of their keys.
GroupKeys unitedGroups(GroupKeys keys, const GroupKeys& others)
{
    GroupKeys all = keys;
    all.insert(all.end(), others.begin(), others.end());
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all).begin(), all.end());
    const auto numberOf = [&](std::optional<uint64_t> key) {
        return static_cast<uint32_t>(std::ranges::lower_bound(all, key) - all.begin());
    };
    Partition united(all.size());
    for (size_t row = 0; row < keys.size(); ++row) {
        if (keys[row] && others[row]) {
            united.join(numberOf(keys[row]), numberOf(others[row]));
        }
    }
    for (size_t row = 0; row < keys.size(); ++row) {
        keys[row] = all[united.groupOf(numberOf(keys[row] ? keys[row] : others[row]))];
    }
    return keys;
}

} // namespace

GroupKeys groupsByPoint(const ScanTable& table)
{
    constexpr size_t fewestGroups = 5;
    GroupKeys points = groupsByPosition(table);
    if (!table.walks.empty()) {
        for (const Timestamp stretch : {0, 30'000, 10'000, 3000}) {
            GroupKeys keys =
                unitedGroups(points, stretch == 0 ? groupsByWalk(table) : groupsByStretch(table, stretch));
            if (labelledGroups(table, keys).size() >= fewestGroups) {
                return keys;
            }
        }
    }
    return points;
}

GroupKeys groupsByWalk(const ScanTable& table)
{
    std::map<std::string_view, int> namesakes;
    for (const Walk& walk : table.walks) {
        ++namesakes[walk.name];
    }
    return keysFrom(table, [&](const Scan& scan) -> std::optional<uint64_t> {
        if (!scan.walk) {
            return std::nullopt;
        }
        const std::string& name = table.walks[*scan.walk].name;
        return stableHash(namesakes[name] > 1 ? pack(name, table.surveys[scan.survey].name) : name);
    });
}

GroupKeys groupsByDevice(const ScanTable& table)
{
    return keysFrom(table, [&](const Scan& scan) {
        const std::string& name = table.devices[scan.device];
        return name.empty() ? std::nullopt : std::optional(stableHash(name));
    });
}

GroupKeys groupsByDate(const ScanTable& table)
{
    return keysFrom(table, [](const Scan& scan) -> std::optional<uint64_t> {
        if (!scan.time) {
            return std::nullopt;
        }
        const auto day = std::chrono::floor<std::chrono::days>(std::chrono::milliseconds(*scan.time));
        return uint64_t{INT64_MAX} - day.count();
    });
}

GroupKeys groupsByScan(const ScanTable& table)
{
    return keysFrom(table, [row = uint64_t{0}](const Scan&) mutable { return row++; });
}

std::vector<uint64_t> labelledGroups(const ScanTable& table, const GroupKeys& keys)
{
    std::vector<uint64_t> groups;
    for (size_t row = 0; row < keys.size(); ++row) {
        if (keys[row] && table.scans[row].position) {
            groups.push_back(*keys[row]);
        }
    }
    std::ranges::sort(groups);
    groups.erase(std::ranges::unique(groups).begin(), groups.end());
    return groups;
}

} // namespace waypost
