#include "core/studies/study.h"

#include "core/base/text.h"
#include "core/studies/notebook.h"
#include "core/studies/papers.h"

namespace waypost {

StudyResult Study::run(int seedCount, const Task& task) const
{
    Notebook notebook(seedCount, task);
    conduct(notebook);
    return notebook.result();
}

std::vector<Study> allStudies()
{
    return {lightStudy(), tunnelStudy(), wolvesStudy(), fewLabelsStudy(), churnStudy()};
}

Study studyNamed(std::string_view name)
{
    std::vector<std::string> names;
    for (const Study& study : allStudies()) {
        if (study.name == lowerCase(trimmed(name))) {
            return study;
        }
        names.push_back(study.name);
    }
    fail("There is no study \"{}\". The studies are: {}", name, joined(names));
}

std::string settingsText(const StudyRow& row)
{
    std::vector<std::string> words;
    for (const auto& [name, value] : row.settings.values()) {
        if (name != "part") {
            words.push_back(fmt::format("{}={}", name, value));
        }
    }
    return joined(words, " ");
}

} // namespace waypost
