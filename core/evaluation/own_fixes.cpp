#include "core/evaluation/own_fixes.h"

#include "core/base/plural.h"
#include "core/base/text.h"
#include "core/formats/plain_table.h"
#include "core/formats/small_table.h"

#include <numeric>

namespace waypost {
namespace {

Trial onlyTrialOf(const Experiment& experiment)
{
    if (experiment.folds.size() > 1) {
        fail("Another program can be scored on one fold and one seed, but this split has {} in all",
             experiment.folds.size());
    }
    return experiment.trial(0);
}

class FixReader {
public:
    FixReader(const Path& path, const ScanTable& train)
        : m_file(path), m_floors(train.floors), m_heights(m_floors.size())
    {
        if (!m_file.column("x") || !m_file.column("y")) {
            fail("{} needs the columns x and y", path.string());
        }
        if (m_floors.size() > 1 && !m_file.column("floor") && !m_file.column("z")) {
            fail("{} needs a column floor or z, because the site has {} floors", path.string(),
                 m_floors.size());
        }
        std::vector<double> counts(m_floors.size());
        std::ranges::transform(m_floors, m_heights.begin(), &Floor::z);
        for (const Scan& scan : train.scans) {
            if (const auto& at = scan.position) {
                m_heights[at->floor] = std::lerp(m_heights[at->floor], at->z, 1 / ++counts[at->floor]);
            }
        }
    }

    const SmallTable& file() const { return m_file; }

    std::optional<double> number(size_t row, std::string_view name) const
    {
        const auto column = m_file.column(name);
        return column ? m_file.number(row, *column) : std::nullopt;
    }

    Fix fix(size_t row) const
    {
        const auto x = number(row, "x");
        const auto y = number(row, "y");
        if (x.has_value() != y.has_value()) {
            fail("{}: a fix needs both x and y, or neither", m_file.where(row));
        }
        if (!x) {
            return {};
        }
        const uint32_t floor = floorOf(row);
        const bool isOutside = lowerCase(text(row, "status")) == statusName(FixStatus::Outside);
        return {isOutside ? FixStatus::Outside : FixStatus::Ok,
                {*x, *y, number(row, "z").value_or(m_heights[floor]), floor},
                number(row, "radius")};
    }

private:
    std::string text(size_t row, std::string_view name) const
    {
        const auto column = m_file.column(name);
        return column ? m_file.text(row, *column) : "";
    }

    uint32_t floorOf(size_t row) const
    {
        const std::string name = text(row, "floor");
        if (name.empty()) {
            const auto z = number(row, "z");
            if (!z && m_floors.size() > 1) {
                fail("{}: the fix has neither a floor nor a z", m_file.where(row));
            }
            const auto gap = [&](double height) { return std::abs(height - z.value_or(0)); };
            return std::ranges::min_element(m_heights, {}, gap) - m_heights.begin();
        }
        // A program that holds floors as numbers writes floor 2 as 2.0.
        const auto floor = std::ranges::find_if(m_floors, [&](const Floor& known) {
            return lowerCase(known.name) == lowerCase(name) ||
                   (parseNumber(known.name) && parseNumber(known.name) == parseNumber(name));
        });
        if (floor == m_floors.end()) {
            fail("{}: the site has no floor \"{}\"", m_file.where(row), name);
        }
        return floor - m_floors.begin();
    }

    SmallTable m_file;
    std::vector<Floor> m_floors;
    std::vector<double> m_heights; ///< by floor: the mean z of its training scans
};

std::vector<Fix> readOwnFixes(const Path& path, const Trial& trial)
{
    const FixReader reader(path, trial.train);
    const SmallTable& file = reader.file();
    const size_t count = trial.test.size();
    const bool isNumbered = file.column("scan").has_value();
    // An empty row is a scan with no fix, unless the count shows that it is a spreadsheet's filling.
    std::vector<size_t> rows(file.size());
    std::iota(rows.begin(), rows.end(), 0);
    while (rows.size() > count && file.isEmpty(rows.back())) {
        rows.pop_back();
    }
    if (isNumbered || rows.size() > count) {
        std::erase_if(rows, [&](size_t row) { return file.isEmpty(row); });
    }
    if (!isNumbered && rows.size() != count) {
        fail("{} has {} for {}: give one row a scan, or number them in a column scan", path.string(),
             counted(rows.size(), "row"), counted(count, "test scan"));
    }
    std::vector<Fix> fixes(count);
    std::vector<bool> isGiven(count);
    for (size_t place = 1; const size_t row : rows) {
        const double scan =
            isNumbered ? reader.number(row, "scan").value_or(0) : static_cast<double>(place++);
        if (scan < 1 || scan > static_cast<double>(count) || scan != std::round(scan)) {
            fail("{}: scan is {}, but must count the test scans from 1 to {}", file.where(row), scan, count);
        }
        const auto index = static_cast<size_t>(scan) - 1;
        if (isGiven[index]) {
            fail("{}: scan {} has a fix already", file.where(row), scan);
        }
        isGiven[index] = true;
        fixes[index] = reader.fix(row);
    }
    return fixes;
}

} // namespace

std::array<Path, 2> splitFilesIn(const Path& folder)
{
    return {folder / "train.csv", folder / "test.csv"};
}

void writeSplit(const Experiment& experiment, const Path& folder)
{
    Trial trial = onlyTrialOf(experiment);
    for (const Path& file : splitFilesIn(folder)) {
        if (std::filesystem::exists(file) && !isExportedTable(file)) {
            fail("{} is not from Waypost, and is not written over: choose another folder", file.string());
        }
    }
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(folder, reportedByTheWrite);
    const auto [trainFile, testFile] = splitFilesIn(folder);
    for (const auto& [file, table] : {std::pair(trainFile, &trial.train), std::pair(testFile, &trial.test)}) {
        // The file's name says which part it is, and a mark would make `train` leave scans out.
        std::ranges::for_each(table->surveys, [](Survey& survey) { survey.test = false; });
        writeFile(file, plainTable(*table));
    }
}

Run runOwnFixes(const Experiment& experiment, const Path& path)
{
    const Trial trial = onlyTrialOf(experiment);
    Scoring scoring = scoreFixes(readOwnFixes(path, trial), trial.train.floors,
                                 trainingSet(trial.train).frame.origin, trial.test);
    for (Outcome& outcome : scoring.outcomes) {
        outcome.row = experiment.folds.front().test[outcome.row];
    }
    return runOf(experiment, {.label = path.filename().string()}, untimedResult(std::move(scoring)));
}

} // namespace waypost
