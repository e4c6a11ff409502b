#include "core/methods/common/inputs.h"
#include "core/methods/elm/normal_equations.h"
#include "core/methods/tuning.h"
#include "tests/published/fitting.h"

using namespace waypost;
using namespace waypost::testing;

/// The ELM family and LP-LapRLS, against their formulas written out with dense matrices.
class LeastSquaresTest : public QObject {
    Q_OBJECT

    /// What a fit has stored.
    struct Solution {
        template <class... More>
        Solution(const Estimator& estimator, const Frame& frame, More... more)
            : parts(partsOf(estimator)), layer(HiddenLayer::load(parts, frame))
        {
            parts.read("outputs", outputs, weights, more...);
        }

        static Parts partsOf(const Estimator& estimator)
        {
            Parts parts;
            estimator.save(parts);
            return parts;
        }

        Matrix h(const Fingerprints& scans) const
        {
            return layer.activate(layer.featuresOf(scans)).cast<double>();
        }

        /// T, with rows of zeros for the crowd.
        Matrix t(const TrainingSet& set) const
        {
            const std::vector<double> values = outputs.encode(set.positions);
            Matrix targets = Matrix::Zero(set.scans.size() + set.crowd.size(), outputs.size());
            for (size_t i = 0; i < values.size(); ++i) {
                targets(i / outputs.size(), i % outputs.size()) = values[i];
            }
            return targets;
        }

        Parts parts;
        HiddenLayer layer;
        PositionOutputs outputs;
        Matrix weights;
    };

    static Matrix denseLaplacian(const Fingerprints& scans)
    {
        const Fingerprints sparse = scanLaplacian(scans, SignalUnit::Dbm, 10, {});
        Matrix laplacian = Matrix::Zero(scans.size(), scans.size());
        for (size_t row = 0; row < scans.size(); ++row) {
            for (const auto [column, value] : sparse[row]) {
                laplacian(row, column) = value;
            }
        }
        return laplacian;
    }

    static Matrix labelsOf(const TrainingSet& set)
    {
        Matrix j = Matrix::Zero(set.scans.size() + set.crowd.size(), set.scans.size() + set.crowd.size());
        j.diagonal().head(set.scans.size()).setOnes();
        return j;
    }

    static Matrix inner(const Matrix& a, const Matrix& b) { return a.transpose() * b; }
    static Matrix times(const Matrix& a, const Matrix& b) { return a * b; }
    static double residual(const Matrix& left, const Matrix& right)
    {
        return (left - right).norm() / right.norm();
    }

    const ToySite site{.layers = 2};
    const TrainingSet first = trainingSet(site.survey(1));
    const TrainingSet second = trainingSet(site.survey(2), first.frame);
    const TrainingSet few = trainingSet(partlyLabelled(site.survey(1), 5));
    const Settings common{{"nodes", "40"}, {"ridge", "0.5"}};

private slots:
    void elmSolvesItsNormalEquations()
    {
        for (const char* activation : {"sigmoid", "rbf"}) {
            const Solution elm(*fitted("elm", first, common + Settings{{"activation", activation}}),
                               first.frame);
            const Matrix h = elm.h(first.scans);
            VERIFY_NEAR(residual(inner(h, times(h, elm.weights)) + 0.5 * elm.weights, inner(h, elm.t(first))),
                        0, 1e-6);
        }
    }

    void oselmWithoutForgettingEqualsBatchElm()
    {
        // The first batch fixes the scales and the centre, so the second keeps them: it has the same
        // scans, but with their positions in reverse.
        TrainingSet later = first;
        std::ranges::reverse(later.positions);
        TrainingSet both = first;
        for (size_t row = 0; row < later.scans.size(); ++row) {
            both.scans.append(later.scans[row]);
            both.positions.push_back(later.positions[row]);
        }
        const auto elm = fitted("elm", both, common);
        QVERIFY(widestGap(*fitted("oselm", first, common), *elm, second.scans) > 1);
        for (const char* name : {"oselm", "r-oselm"}) {
            VERIFY_NEAR(widestGap(*fitted(name, first, common)->updated(later, {}), *elm, second.scans), 0,
                        1e-5);
        }
    }

    void forgettingWeighsTheOldBatchByMu()
    {
        const Solution next(*fitted("fr-oselm", first, common)->updated(second, {}), first.frame);
        const Matrix old = next.h(first.scans);
        const Matrix fresh = next.h(second.scans);
        const Matrix k = 0.7 * inner(old, old) + inner(fresh, fresh);
        VERIFY_NEAR(residual(times(k, next.weights) + 0.5 * next.weights,
                             0.7 * inner(old, next.t(first)) + inner(fresh, next.t(second))),
                    0, 1e-6);
    }

    void selmWithoutSmoothingEqualsElm()
    {
        VERIFY_NEAR(widestGap(*fitted("selm", few, common + Settings{{"smoothing", "0"}}),
                              *fitted("elm", few, common), second.scans),
                    0, 1e-9);
    }

    void selmsGradientVanishes()
    {
        const Solution selm(*fitted("selm", few, common + Settings{{"smoothing", "0.2"}}), few.frame);
        const Matrix h = selm.h(withCrowd(few));
        const Matrix pull = labelsOf(few) + 0.2 * denseLaplacian(withCrowd(few));
        VERIFY_NEAR(residual(inner(h, times(pull, times(h, selm.weights))) + 0.5 * selm.weights,
                             inner(h, selm.t(few))),
                    0, 1e-5);
    }

    void selmsPrintedFormIsItsLeastSquaresSolution()
    {
        const Solution selm(
            *fitted("selm", few, common + Settings{{"smoothing", "0.2"}, {"solution", "printed"}}),
            few.frame);
        const Matrix a = times(labelsOf(few) + 0.2 * denseLaplacian(withCrowd(few)), selm.h(withCrowd(few)));
        VERIFY_NEAR(residual(inner(a, times(a, selm.weights)) + 0.5 * selm.weights, inner(a, selm.t(few))), 0,
                    1e-5);
    }

    void laprlsGradientVanishes()
    {
        for (const char* landmarks : {"2000", "30"}) {
            const Settings settings{{"ridge", "0.05"}, {"smoothing", "0.2"}, {"landmarks", landmarks}};
            const Solution laprls(*fitted("laprls", few, settings), few.frame, Ballot());
            const Matrix g = laprls.h(withCrowd(few));
            const Matrix amongLandmarks = laprls.layer.activate(laprls.layer.centres()).cast<double>();
            const Matrix pull = labelsOf(few) + 0.2 * denseLaplacian(withCrowd(few));
            const Matrix left = inner(g, times(pull, times(g, laprls.weights))) +
                                0.05 * times(amongLandmarks, laprls.weights);
            VERIFY_NEAR(residual(left, inner(g, laprls.t(few))), 0, 1e-5);
        }
    }

    void tmelmTakesItsPublishedStep()
    {
        const auto model = fitted("tmelm", first, common + Settings{{"omega", "1.5"}, {"repeats", "1"}});
        const Solution before(*model, first.frame);
        const Solution after(*model->updated(second, {}), first.frame);
        const Matrix old = before.h(first.scans);
        const Matrix h = before.h(second.scans);
        const Matrix step = after.weights - before.weights;
        VERIFY_NEAR(residual(times(inner(old, old) + inner(h, h), step) + 0.5 * step,
                             1.5 * inner(h, before.t(second) - times(h, before.weights))),
                    0, 1e-5);
    }

    void tmelmStaysBoundedForEveryOmegaThatItAccepts()
    {
        // A tiny first batch and next to no ridge bring the eigenvalues of K⁻¹HᵀH as near to 1 as can be.
        const TrainingSet tiny = first.select(std::array{0U, 40U, 143U});
        const Settings hard{{"nodes", "40"}, {"ridge", "1e-6"}, {"repeats", "50"}, {"tolerance", "1e-9"}};
        for (const char* omega : {"1", "1.5", "1.9", "1.99"}) {
            auto model = fitted("tmelm", tiny, hard + Settings{{"omega", omega}});
            const double error = meanError(model->estimateAll(second.scans, {}), second.positions);
            for (int batch = 0; batch < 10; ++batch) {
                model = model->updated(batch % 2 == 0 ? second : first, {});
                QVERIFY2(meanError(model->estimateAll(second.scans, {}), second.positions) < error, omega);
            }
        }
        VERIFY_FAILS(fitted("tmelm", first, {{"omega", "2"}}), "from 1 to 1.99");
    }

    void aNewTransmitterChangesNoFixOfAScanThatDoesNotHearIt()
    {
        const TrainingSet wider =
            trainingSet(ToySite{.layers = 2, .transmitters = 14}.survey(2), first.frame);
        const Solution model(*fitted("fa-oselm", first, common), first.frame);
        const HiddenLayer adapted = model.layer.adaptedTo(wider.frame, wider.scans);
        size_t hearing = 0;
        for (size_t row = 0; row < wider.scans.size(); ++row) {
            const Fingerprint scan = wider.scans[row];
            const Fingerprint known(scan.begin(), std::ranges::lower_bound(scan, first.transmitterCount(), {},
                                                                           &Reading::transmitter));
            const bool hears = known.size() < scan.size();
            QCOMPARE(outputsFor(scan, adapted, model.weights) !=
                         outputsFor(known, model.layer, model.weights),
                     hears);
            hearing += hears;
        }
        QVERIFY(hearing > 0 && hearing < wider.scans.size());
    }

    void crowdElmAddsEachBatchsGraphToTheOld()
    {
        // With so few labelled scans, all of them are anchors.
        const TrainingSet crowd = trainingSet(partlyLabelled(site.survey(2), 0), few.frame);
        Fingerprints joined = crowd.crowd;
        for (size_t row = 0; row < few.scans.size(); ++row) {
            joined.append(few.scans[row]);
        }
        const Solution next(
            *fitted("crowd-elm", few, common + Settings{{"smoothing", "0.2"}})->updated(crowd, {}),
            few.frame);
        const Matrix old = next.h(withCrowd(few));
        const Matrix h = next.h(joined);
        const Matrix m = 0.7 * inner(old, times(denseLaplacian(withCrowd(few)), old)) +
                         inner(h, times(denseLaplacian(joined), h));
        const Matrix k = inner(old, times(labelsOf(few), old)) + 0.2 * m;
        VERIFY_NEAR(residual(times(k, next.weights) + 0.5 * next.weights, inner(old, next.t(few))), 0, 1e-5);
    }
};

WAYPOST_SUITE(LeastSquaresTest)
#include "least_squares_test.moc"
