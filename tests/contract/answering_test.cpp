#include "core/base/hash.h"
#include "core/methods/area_cache.h"
#include "tests/contract/enrolment.h"

using namespace waypost;
using namespace waypost::testing;

class AnsweringTest : public EveryMethod {
    Q_OBJECT

    /// A model file taken apart, so that a part can be changed under a checksum that still holds.
    struct OpenFile {
        explicit OpenFile(std::string_view bytes) : header(bytes.substr(0, 12))
        {
            bytes.remove_prefix(header.size() + 16);
            for (const auto& [name, size, checksum] : packing::take<Directory>(bytes)) {
                parts.emplace(name, bytes.substr(0, size));
                bytes.remove_prefix(size);
            }
        }

        std::string with(const std::string& changed, const std::string& content) const
        {
            Directory entries;
            std::string body;
            for (const auto& [name, original] : parts) {
                const std::string& part = name == changed ? content : original;
                entries.emplace_back(name, part.size(), stableHash(part));
                body += part;
            }
            const std::string directory = pack(entries);
            return header + pack(uint64_t{directory.size()}, stableHash(directory)) + directory + body;
        }

        using Directory = std::vector<std::tuple<std::string, uint64_t, uint64_t>>;
        std::string header;
        std::map<std::string, std::string> parts;
    };

    /// Some are read only for an update.
    static void readEveryPart(const std::string& bytes)
    {
        const Model loaded = Model::fromBytes(bytes);
        if (method().online) {
            loaded.updated(twoFloors.survey(2));
        }
    }

    static bool isRefusedOrSound(const std::string& bytes, const ScanTable& scans)
    {
        try {
            return areSound(Model::fromBytes(bytes), scans);
        } catch (const Error&) {
            return true;
        }
    }

private slots:
    void initTestCase_data() { enrolMethods(); }

    void savingAndLoadingChangesNoFix()
    {
        const Model loaded = Model::fromBytes(model().toBytes());
        QVERIFY(loaded.locate(twoFloors.survey(2)) == model().locate(twoFloors.survey(2)));
        QVERIFY(loaded.toBytes() == model().toBytes());
    }

    void aCacheChangesNoFix()
    {
        const Scratch scratch;
        writeFile(scratch / "model.wpm", model().toBytes());
        const Model opened = Model::open(scratch / "model.wpm", std::make_shared<AreaCache>(5000));
        const ScanTable test = twoFloors.survey(2);
        QVERIFY(opened.locate(test) == model().locate(test));
        const Fingerprints scans = model().fingerprintsOf(test);
        QVERIFY(opened.locateWithBelief(scans[0]).first == model().locate(scans[0]));
        QVERIFY(opened.toBytes() == model().toBytes());
    }

    void aBatchEqualsItsScansOneByOne()
    {
        const ScanTable test = twoFloors.survey(2);
        const Fingerprints scans = model().fingerprintsOf(test);
        const std::vector<Fix> fixes = model().locate(test);
        for (size_t row = 0; row < test.size(); ++row) {
            QVERIFY(model().locate(scans[row]) == fixes[row]);
        }
    }

    void handlesUnknownTransmittersAndEmptyScans()
    {
        ScanTable test = twoFloors.survey(2).select(std::array{0U});
        const uint32_t stranger = test.transmitters.intern("stranger");
        std::vector<Reading> readings(test.fingerprints[0].begin(), test.fingerprints[0].end());
        readings.push_back({stranger, -70});
        test.append({}, readings);
        test.append({}, {{stranger, -70}});
        test.append({}, {});
        const std::vector<Fix> fixes = model().locate(test);
        QVERIFY(fixes[1].position == fixes[0].position);
        QVERIFY(fixes[2].status == FixStatus::NoSignal);
        QVERIFY(fixes[3].status == FixStatus::NoSignal);
    }

    void answersAtAnyLevel()
    {
        for (const float level : {-1e30F, -200.F, 0.F, 1e30F}) {
            QVERIFY(isSound(model().locate(std::array{Reading{0, level}, Reading{5, level}}), model()));
        }
    }

    void refusesPartsThatAreCutShortOrOverlong()
    {
        const OpenFile file(model().toBytes());
        QVERIFY(file.with({}, {}) == model().toBytes());
        for (const auto& entry : file.parts) {
            const std::string& part = entry.second;
            for (const std::string& content : {std::string(), part.substr(0, part.size() / 2), part + '\0'}) {
                VERIFY_FAILS(readEveryPart(file.with(entry.first, content)), "damaged");
            }
        }
    }

    void noDamageGivesAnUnsoundFix()
    {
        const OpenFile file(model().toBytes());
        const OpenFile other(
            trained(ToySite{.side = 2, .layers = 3, .transmitters = 20}.survey(1)).toBytes());
        const ScanTable scans = twoFloors.survey(2).select(std::array{0U, 50U, 140U});
        Random random(1);
        for (const auto& [name, part] : file.parts) {
            QVERIFY2(!other.parts.contains(name) ||
                         isRefusedOrSound(file.with(name, other.parts.at(name)), scans),
                     name.c_str());
            for (int trial = 0; trial < 40; ++trial) {
                // Counts and scales lie near the ends of a part.
                const size_t depth =
                    random.below(std::min<size_t>(part.size(), trial % 4 == 0 ? SIZE_MAX : 64));
                const size_t at = random.chance(0.7) ? depth : part.size() - 1 - depth;
                std::string damaged = part;
                std::fill_n(damaged.begin() + at, std::min(1 + random.below(2), part.size() - at),
                            std::array{'\0', '\x7f', '\xff'}[random.below(3)]);
                QVERIFY2(isRefusedOrSound(file.with(name, damaged), scans),
                         fmt::format("{} at {}", name, at).c_str());
            }
        }
    }
};

WAYPOST_SUITE(AnsweringTest)
#include "answering_test.moc"
