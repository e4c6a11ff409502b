#include "core/evaluation/descriptions.h"

#include "core/methods/registry.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace waypost {
namespace {

using Description = nlohmann::json;

constexpr const char* setupSetting = "compare";

constexpr std::array<std::pair<const char*, double Costs::*>, 5> costKeys{
    {{"tune_seconds", &Costs::tuneSeconds},
     {"train_seconds", &Costs::trainSeconds},
     {"batch_seconds", &Costs::batchSeconds},
     {"fix_seconds", &Costs::fixSeconds},
     {"model_bytes", &Costs::modelBytes}}};

Description describeContender(const Contender& contender)
{
    return {{"method", contender.method},
            {"settings", contender.settings.values()},
            {"tuner", contender.tuner},
            {"label", contender.label}};
}

Contender describedContender(const Description& json)
{
    Contender contender{.method = json.at("method"), .tuner = json.at("tuner"), .label = json.at("label")};
    for (const auto& setting : json.at("settings").items()) {
        contender.settings.set(setting.key(), setting.value().get<std::string>());
    }
    return contender;
}

Description describeSplit(const SplitOptions& split)
{
    return {{"by", splitName(split.by)},
            {"test_share", split.testShare},
            {"folds", split.folds},
            {"seed", split.seed},
            {"seeds", split.seeds}};
}

SplitOptions describedSplit(const Description& json)
{
    return {splitNamed(json.at("by").get<std::string>()), json.at("test_share"), json.at("folds"),
            json.at("seed"), json.at("seeds")};
}

std::string descriptionText(const Description& json)
{
    return json.dump(-1, ' ', false, Description::error_handler_t::replace);
}

auto parseDescription(std::string_view text, auto read)
{
    try {
        return read(Description::parse(text));
    } catch (const Description::exception&) {
        fail("the stored comparison is damaged");
    }
}

Setup describedSetup(const Description& json)
{
    Setup setup{.openRuns = json.at("open_runs").get<std::vector<Uid>>(),
                .split = describedSplit(json.at("split"))};
    for (const Description& method : json.at("methods")) {
        Contender contender = describedContender(method);
        contender.settings = contender.settings.checked(methodNamed(contender.method).parameters);
        setup.methods.push_back({std::move(contender), method.at("ticked")});
    }
    return setup;
}

} // namespace

Setup setupOf(const Project& project)
{
    try {
        return parseDescription(project.setting(setupSetting).value_or(""), describedSetup);
    } catch (const Error&) {
        Setup setup;
        for (const std::string& name : startingMethods()) {
            setup.methods.push_back({{name}});
        }
        return setup;
    }
}

void storeSetup(Project& project, const Setup& setup)
{
    Description methods = Description::array();
    for (const auto& [contender, ticked] : setup.methods) {
        methods.push_back(describeContender(contender));
        methods.back()["ticked"] = ticked;
    }
    const Description json{
        {"methods", methods}, {"open_runs", setup.openRuns}, {"split", describeSplit(setup.split)}};
    project.setSetting(setupSetting, descriptionText(json));
}

std::string describeRun(const Run& run)
{
    Description json = describeContender(run.contender);
    json["split"] = describeSplit(run.split);
    json["data_hash"] = hashText(run.hash);
    json["release"] = run.release;
    json["simulated"] = run.simulated;
    json["pinned"] = run.pinned;
    json["scans"] = run.metrics.scans;
    json["mean"] = run.metrics.mean;
    json["p75"] = run.metrics.p75;
    for (const auto& [key, cost] : costKeys) {
        json[key] = run.result.costs.*cost;
    }
    if (run.fairMean) {
        json["mean_by_point"] = *run.fairMean;
    }
    return descriptionText(json);
}

Run describedRun(std::string_view description)
{
    return parseDescription(description, [](const Description& json) {
        Run run{.contender = describedContender(json),
                .split = describedSplit(json.at("split")),
                .simulated = json.at("simulated"),
                .pinned = json.at("pinned"),
                .metrics = {.scans = json.at("scans"), .mean = json.at("mean"), .p75 = json.at("p75")}};
        run.release = json.value("release", "0.1.0");
        const std::string hash = json.at("data_hash");
        std::from_chars(hash.data(), hash.data() + hash.size(), run.hash, 16);
        for (const auto& [key, cost] : costKeys) {
            run.result.costs.*cost = json.at(key);
        }
        if (json.contains("mean_by_point")) {
            run.fairMean = json.at("mean_by_point").get<double>();
        }
        return run;
    });
}

} // namespace waypost
