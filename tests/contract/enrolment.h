#pragma once

#include "core/methods/registry.h"
#include "core/methods/training.h"
#include "tests/support/testing.h"
#include "tests/support/toy_site.h"

namespace waypost::testing {

/// A suite whose every test runs once for each registered method.
class EveryMethod : public QObject {
protected:
    static void enrolMethods()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(allMethods()); ++index) {
            QTest::newRow(allMethods()[index].name.c_str()) << index;
        }
    }

    static const Method& method()
    {
        QFETCH_GLOBAL(int, index);
        return allMethods()[index];
    }

    /// The least candidate of each count that is not tuned, such as nodes or trees, to keep the tests quick.
    static Settings small()
    {
        Settings settings;
        for (const Parameter& parameter : method().parameters) {
            if (parameter.kind == Parameter::Kind::Integer && !parameter.tuned &&
                !parameter.candidates.empty()) {
                settings.set(parameter.name, parameter.candidates.front());
            }
        }
        return settings;
    }

    static Model trained(const ScanTable& table)
    {
        return train(method(), table, {.settings = small()}).model;
    }

    static constexpr ToySite twoFloors{.layers = 2};

    /// Of `twoFloors.survey(1)`.
    static const Model& model()
    {
        static std::map<std::string, Model> models;
        if (!models.contains(method().name)) {
            models.emplace(method().name, trained(twoFloors.survey(1)));
        }
        return models.at(method().name);
    }

    static bool isSound(const Fix& fix, const Model& model)
    {
        return fix.hasPosition() && std::isfinite(distance(fix.position, {})) &&
               fix.position.floor < model.floors().size();
    }

    static bool areSound(const Model& model, const ScanTable& table)
    {
        return std::ranges::all_of(model.locate(table),
                                   [&](const Fix& fix) { return !fix.hasPosition() || isSound(fix, model); });
    }
};

} // namespace waypost::testing
