#include "core/formats/source.h"

#include "core/base/plural.h"
#include "core/base/text.h"
#include "core/formats/cells.h"
#include "core/formats/grid_reader.h"
#include "core/formats/json_lines.h"
#include "core/formats/traces.h"
#include "core/formats/workbook.h"
#include "core/plans/plan_file.h"
#include "core/storage/project_file.h"

#include <numeric>
#include <set>

namespace waypost {
namespace {

Path uncompressedName(Path name)
{
    while (isAmong(lowerCase(name.extension().string()), ".gz .xz .bz2 .zst .tar .tgz .zip")) {
        name.replace_extension();
    }
    return name;
}

std::string endingOf(const Path& name)
{
    return lowerCase(uncompressedName(name).extension().string());
}

/// What gives one survey or a part of one: a file, or row-aligned files.
struct Item {
    enum class Layout : uint8_t { Table, Parallel, Workbook, Trace, Find3 };

    Layout layout = Layout::Table;
    const NamedFile* file = nullptr;
    std::map<ParallelName::Kind, const NamedFile*> fellows;
    Path place; ///< what the survey is named after
    Survey survey;
};

std::optional<Item> loneItem(const NamedFile& file, bool amongOthers)
{
    const Text start(std::string_view(file.bytes).substr(0, 131'072));
    Item item{.file = &file, .place = uncompressedName(file.name).replace_extension()};
    if (isWorkbook(file.name)) {
        item.layout = Item::Layout::Workbook;
    } else if (isTrace(start.view())) {
        item.layout = Item::Layout::Trace;
        const Path folder = file.name.parent_path();
        item.place = !amongOthers                             ? item.place
                     : folder.filename() == "path_data_files" ? folder.parent_path()
                                                              : folder;
    } else if (isFind3Dump(start.view())) {
        item.layout = Item::Layout::Find3;
    } else if (endingOf(file.name).find("json") != std::string::npos) {
        return std::nullopt;
    }
    return item;
}

std::vector<Item> itemsAmong(std::span<const NamedFile> files)
{
    std::vector<const NamedFile*> candidates;
    std::map<Path, Item> groups;
    for (const NamedFile& file : files) {
        if (files.size() > 1 && !hasSurveyEnding(file.name)) {
            continue;
        }
        candidates.push_back(&file);
        if (const auto name = parallelName(uncompressedName(file.name).stem().string())) {
            Item& group = groups[file.name.parent_path() / (name->before + '*' + name->after)];
            group.fellows.emplace(name->kind, &file);
            // trn01 and trn02 are parts of one survey.
            const std::string part =
                name->before.substr(0, name->before.find_last_not_of("0123456789_- .") + 1);
            group.place = part.empty() ? file.name.parent_path() : file.name.parent_path() / part;
        }
    }
    std::vector<Item> items;
    std::vector<const NamedFile*> grouped;
    for (auto& [key, group] : groups) {
        if (group.fellows.size() > 1 && group.fellows.contains(ParallelName::Kind::Signals)) {
            std::ranges::transform(group.fellows, std::back_inserter(grouped),
                                   [](const auto& fellow) { return fellow.second; });
            group.layout = Item::Layout::Parallel;
            group.file = group.fellows.at(ParallelName::Kind::Signals);
            group.fellows.erase(ParallelName::Kind::Unused);
            items.push_back(std::move(group));
        }
    }
    std::ranges::sort(grouped);
    for (const NamedFile* file : candidates) {
        if (auto item = std::ranges::binary_search(grouped, file) ? std::nullopt
                                                                  : loneItem(*file, files.size() > 1)) {
            items.push_back(std::move(*item));
        }
    }
    return items;
}

/// Each survey is named by the part of its path that not all share. Test surveys go last.
void nameSurveys(std::vector<Item>& items)
{
    Path shared = items.front().place.parent_path();
    for (const Item& item : items) {
        while (shared.has_relative_path() && !item.place.native().starts_with(shared.native() + '/')) {
            shared = shared.parent_path();
        }
    }
    for (Item& item : items) {
        const std::string name = item.place.native().substr(shared.native().size());
        item.survey.name = uncompressedName(Path(name).relative_path()).string();
        item.survey.test = isNamedAsTest(item.survey.name);
    }
    if (std::ranges::all_of(items, [](const Item& item) { return item.survey.test; })) {
        std::ranges::for_each(items, [](Item& item) { item.survey.test = false; });
    }
    std::ranges::stable_partition(items, [](const Item& item) { return !item.survey.test; });
}

class SourceReader {
public:
    SourceReader(const Path& path, const ReadOptions& options, Source& source)
        : m_path(path), m_source(source), m_collector(source, options)
    {
    }

    void read(std::span<const NamedFile> files, const Task& task)
    {
        std::vector<Item> items = itemsAmong(files);
        if (items.empty()) {
            fail("{} holds no survey table, phone trace or FIND3 scan", m_path.string());
        }
        nameSurveys(items);
        m_isLone = items.size() == 1;
        for (size_t i = 0; i < items.size(); ++i) {
            task.progress(static_cast<double>(i) / items.size());
            readItem(items[i], task);
        }
        requireUsable();
        m_collector.finish();
        if (m_staleReadings > 0) {
            m_collector.warn(fmt::format("Dropped {} as over {} s old, or from an earlier scan",
                                         counted(m_staleReadings, "reading"), oldestReading / 1000));
        }
        findLonePlan(files);
    }

private:
    void readItem(const Item& item, const Task& task)
    {
        const NamedFile& file = *item.file;
        switch (item.layout) {
        case Item::Layout::Table:
            return readTable(file.name, file.bytes, item.survey, task);
        case Item::Layout::Workbook:
            return readTable(file.name, chosenSheet(file, task), item.survey, task);
        case Item::Layout::Find3:
            return readFind3Dump(file.name, Text(file.bytes).view(), item.survey, m_collector);
        case Item::Layout::Trace: {
            const TraceSummary summary =
                readTrace(uncompressedName(file.name), Text(file.bytes).view(), item.survey, m_collector);
            m_staleReadings += summary.staleReadings;
            return findFloorImage(file.name, summary.floor.empty() ? "0" : summary.floor);
        }
        case Item::Layout::Parallel: {
            std::map<ParallelName::Kind, Sheet> sheets;
            for (const auto& [kind, fellow] : item.fellows) {
                sheets.try_emplace(kind, fellow->name.string(), fellow->bytes);
            }
            return readScans(parallelGrid(std::move(sheets), m_collector), item.survey, task);
        }
        }
    }

    std::string chosenSheet(const NamedFile& file, const Task& task)
    {
        std::vector<WorkbookSheet> sheets = readWorkbook(file, task);
        m_source.sheets.clear();
        std::ranges::transform(sheets, std::back_inserter(m_source.sheets), &WorkbookSheet::name);
        const std::string& wanted = m_collector.options().sheet;
        for (WorkbookSheet& sheet : sheets) {
            if (wanted.empty() ? sheets.size() == 1
                               : lowerCase(trimmed(sheet.name)) == lowerCase(trimmed(wanted))) {
                return std::move(sheet.csv);
            }
        }
        if (sheets.empty()) {
            fail("{} is empty", file.name.string());
        }
        fail("{} has the sheets {}: say which of them to read (--sheet)", file.name.string(),
             joined(m_source.sheets));
    }

    void readTable(const Path& name, std::string_view bytes, const Survey& survey, const Task& task)
    {
        Sheet sheet(name.string(), bytes);
        if (!m_isLone && endingOf(name) == ".txt" && (sheet.separator == ' ' || !sheet.findHeader())) {
            m_collector.warn(fmt::format("Skipped {}, which is not a table with a header", name.string()));
            return;
        }
        readScans(tableGrid(std::move(sheet), m_collector.options()), survey, task);
    }

    void readScans(Grid grid, const Survey& survey, const Task& task)
    {
        grid.survey = survey;
        const GridPlan plan = planGrid(grid, m_collector);
        std::ranges::transform(grid.names, std::inserter(m_columnNames, m_columnNames.end()), lowerCase);
        if (plan.hasSignals()) {
            readGrid(grid, plan, m_collector, task);
        } else if (!m_isLone) {
            m_collector.warn(fmt::format("Skipped {}, which has no column of signals", grid.name()));
        } else if (grid.size() > 0) {
            fail("{} has no column of signals: say which they are (--column NAME=signal)", grid.name());
        }
    }

    void requireUsable() const
    {
        for (const auto& [name, role] : m_collector.options().roles) {
            if (!m_columnNames.contains(name)) {
                fail("{} has no column \"{}\" (--column)", m_path.string(), name);
            }
        }
        if (m_source.rowsRefused() > m_source.rowsTaken) {
            const Refusal& commonest = *std::ranges::max_element(m_source.refusals, {}, &Refusal::rows);
            fail("{} of {} cannot be read, as {}. The first is {}", m_source.rowsRefused(),
                 counted(m_source.rowsRefused() + m_source.rowsTaken, "row"), commonest.reason,
                 commonest.first);
        }
        if (m_source.table.scans.empty()) {
            fail("{} holds no scans", m_path.string());
        }
    }

    /// The competition keeps it beside a floor's traces, or beside their folder or archive.
    void findFloorImage(const Path& trace, const std::string& floor)
    {
        Path folder = trace;
        for (int up = 0; up < 3 && std::ranges::count(m_source.plans, floor, &PlanBeside::floor) == 0; ++up) {
            folder = folder.parent_path();
            if (std::error_code absent; std::filesystem::exists(folder / "floor_image.png", absent)) {
                m_source.plans.push_back({folder / "floor_image.png", floor});
            }
        }
    }

    /// A folder of one floor's tables, with one image that has a world file.
    void findLonePlan(std::span<const NamedFile> files)
    {
        const auto stemOf = [](Path name) { return lowerCase(name.replace_extension().string()); };
        std::set<std::string> worldStems; // or each of a folder's photos would cost a listing of it
        for (const NamedFile& file : files) {
            if (const std::string ending = endingOf(file.name); ending.ends_with('w') || ending == ".wld") {
                worldStems.insert(stemOf(file.name));
            }
        }
        std::vector<Path> images;
        for (const NamedFile& file : files) {
            if (worldStems.contains(stemOf(file.name)) && isPlanFile(file.name) && hasWorldFile(file.name)) {
                images.push_back(file.name);
            }
        }
        if (m_source.plans.empty() && images.size() == 1 && m_source.table.floors.size() == 1) {
            m_source.plans.push_back({images.front(), m_source.table.floors.front().name});
        }
    }

    const Path& m_path;
    Source& m_source;
    Collector m_collector;
    bool m_isLone = true;
    size_t m_staleReadings = 0;
    std::set<std::string> m_columnNames;
};

} // namespace

size_t Source::rowsRefused() const
{
    return std::transform_reduce(refusals.begin(), refusals.end(), size_t{0}, std::plus(),
                                 std::mem_fn(&Refusal::rows));
}

bool hasSurveyEnding(const Path& name)
{
    return isAmong(endingOf(name), ".csv .tsv .txt .dat .xlsx .json .jsonl .ndjson");
}

bool isNamedAsTest(std::string_view name)
{
    return std::ranges::any_of(wordsOf(name), [](const std::string& word) {
        return isAmong(word, "test testing tst validation val evaluation eval testdata validationdata");
    });
}

void readFiles(const Path& path, std::span<const NamedFile> files, const ReadOptions& options, Source& source,
               const Task& task)
{
    SourceReader(path, options, source).read(files, task);
}

Source readSource(const Path& path, const ReadOptions& options, const Task& task)
{
    Source source;
    if (!ProjectFile::isDatabase(path)) {
        readFiles(path, unpackFiles(path, task), options, source, task);
        return source;
    }
    source.site = ProjectFile(path, ProjectFile::Access::Read).load();
    source.table = scanTable(*source.site, options.view);
    source.site->scans = {};
    source.rowsTaken = source.table.size();
    if (source.rowsTaken == 0) {
        fail("{} holds no scans that are switched on", path.string());
    }
    requireSameUnit(options.unit.value_or(source.table.unit), source.table.unit);
    return source;
}

} // namespace waypost
