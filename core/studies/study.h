#pragma once

#include "core/base/task.h"
#include "core/methods/parameter.h"

#include <QCoreApplication>

#include <optional>

// The experiments of five papers, run again on the simulators. All their figures are simulated.

namespace waypost {

/// One figure of one method, over all the seeds.
struct StudyRow {
    std::string method;
    std::string metric;
    std::string unit;
    double value = 0;
    std::optional<double> paper;
    Settings settings; ///< "part", which names the experiment, and what it varies
};

/// What a chart shows, apart from how it is drawn.
struct StudyFigure {
    enum class Kind {
        Bars,   ///< one y a curve
        Sweep,  ///< a few values of x
        Course, ///< many values of x
        Cdf,    ///< y holds the sorted errors, and `yLabel` their unit
    };

    struct Curve {
        std::string method;
        std::vector<double> x;
        std::vector<double> y;
        std::vector<double> paper; ///< beside y, NaN where there is none; or empty
    };

    Kind kind = Kind::Bars;
    QString title;
    QString xLabel;
    QString yLabel;
    std::vector<Curve> curves;
};

/// Something that the paper says, and whether this run agrees.
struct StudyClaim {
    QString text;
    bool reproduced = false;
};

struct StudyResult {
    std::vector<StudyRow> rows;
    std::vector<StudyFigure> figures;
    std::vector<StudyClaim> claims;
};

class Notebook;

struct Study {
    static constexpr int mostSeeds = 100;

    std::string name;
    QString title;
    QString summary;
    QString paper;
    int seeds = 3; ///< unless the user says otherwise
    void (*conduct)(Notebook&) = nullptr;

    StudyResult run(int seedCount, const Task& task = {}) const;

    Q_DECLARE_TR_FUNCTIONS(Study)
};

std::vector<Study> allStudies();

/// Throws an Error that lists the names there are.
Study studyNamed(std::string_view name);

/// "planes=3 power=5": all but the part.
std::string settingsText(const StudyRow& row);

} // namespace waypost
