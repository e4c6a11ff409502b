#pragma once

#include "core/site/fingerprints.h"
#include "core/site/floor.h"
#include "core/site/names.h"
#include "core/site/walk.h"

namespace waypost {

/// A named batch of scans.
struct Survey {
    Uid id = Uid::None;
    std::string name;
    bool test = false;      ///< kept out of training, and used to judge it
    bool simulated = false; ///< must be marked so wherever it shows
    bool enabled = true;

    bool operator==(const Survey&) const = default;
};

/// All that is known of a scan beside what it heard. The numbers index its table's lists.
struct Scan {
    std::optional<Position> position; ///< none for a crowd scan
    std::optional<Timestamp> time;
    uint32_t survey = 0;
    uint32_t device = 0;
    uint32_t building = 0;
    std::optional<uint32_t> walk;
    Uid id = Uid::None; ///< None outside a project

    bool operator==(const Scan&) const = default;
};

/// Scans as readers produce them and as methods take them: flat, sparse and complete in themselves.
struct ScanTable {
    SignalUnit unit = SignalUnit::Dbm;
    Names transmitters;
    Names devices{{""}}; ///< the first, "", is "not known"
    Names buildings{{""}};
    std::vector<Floor> floors;
    std::vector<Survey> surveys; ///< at least one, if there are scans
    std::vector<Walk> walks;

    std::vector<Scan> scans;
    Fingerprints fingerprints; ///< one a scan

    size_t size() const { return scans.size(); }
    bool isSimulated() const;
    /// All but those of test surveys.
    std::vector<uint32_t> rowsToLearn() const;

    /// `readings` may come in any order.
    void append(const Scan& scan, std::vector<Reading> readings);
    /// Adds another table's scans, matching everything by name. Throws if the units differ.
    void append(const ScanTable& other);
    /// These rows alone. The lists, and so all numbering, stay as they are.
    ScanTable select(std::span<const uint32_t> rows) const;

    /// The rows for which `matches(const Scan&)` holds.
    std::vector<uint32_t> rowsWhere(auto matches) const
    {
        std::vector<uint32_t> rows;
        for (uint32_t row = 0; row < size(); ++row) {
            if (matches(scans[row])) {
                rows.push_back(row);
            }
        }
        return rows;
    }
};

/// From one list's numbers to another's. Names that `to` lacks are dropped.
Renumbering renumbering(const Names& from, const Names& to);

/// For each name in `from`, its number in `to`, which gains those it lacks.
std::vector<uint32_t> internAll(const Names& from, Names& to);

/// For each floor in `from`, the index of its namesake in `to`, which gains those it lacks.
std::vector<uint32_t> internAll(std::span<const Floor> from, std::vector<Floor>& to);

/// Throws unless scans in the unit `given` can join those in the unit `held`.
void requireSameUnit(SignalUnit held, SignalUnit given);

} // namespace waypost
