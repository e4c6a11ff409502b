#include "core/evaluation/groups.h"

#include "core/base/hash.h"
#include "core/base/packing.h"

#include <chrono>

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

GroupKeys groupsByStretch(const ScanTable& table)
{
    constexpr Timestamp stretch = 30'000;
    GroupKeys keys = groupsByWalk(table);
    for (size_t row = 0; row < keys.size(); ++row) {
        if (keys[row]) {
            const auto time = table.scans[row].time;
            keys[row] = time ? std::optional(stableHash(pack(*time / stretch), *keys[row])) : std::nullopt;
        }
    }
    return keys;
}

/// Union-find: groups that share a scan become one, under the least of their keys.
GroupKeys unitedGroups(GroupKeys keys, const GroupKeys& others)
{
    std::unordered_map<uint64_t, uint64_t> parents;
    const auto rootOf = [&](uint64_t key) {
        uint64_t root = key;
        for (auto at = parents.find(root); at != parents.end(); at = parents.find(root)) {
            root = at->second;
        }
        while (key != root) {
            key = std::exchange(parents[key], root);
        }
        return root;
    };
    for (size_t row = 0; row < keys.size(); ++row) {
        if (keys[row] && others[row]) {
            const uint64_t a = rootOf(*keys[row]);
            const uint64_t b = rootOf(*others[row]);
            if (a != b) {
                parents[std::max(a, b)] = std::min(a, b);
            }
        }
    }
    for (size_t row = 0; row < keys.size(); ++row) {
        if (const auto key = keys[row] ? keys[row] : others[row]) {
            keys[row] = rootOf(*key);
        }
    }
    return keys;
}

} // namespace

GroupKeys groupsByPoint(const ScanTable& table)
{
    constexpr size_t fewestGroups = 5;
    GroupKeys points = groupsByPosition(table);
    if (!table.walks.empty()) {
        for (const auto along : {groupsByWalk, groupsByStretch}) {
            GroupKeys keys = unitedGroups(points, along(table));
            if (labelledGroups(table, keys).size() >= fewestGroups) {
                return keys;
            }
        }
    }
    return points;
}

GroupKeys groupsByWalk(const ScanTable& table)
{
    return keysFrom(table, [&](const Scan& scan) {
        return scan.walk ? std::optional(stableHash(table.walks[*scan.walk].name)) : std::nullopt;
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
