#include "core/base/random.h"
#include "core/numerics/blas.h"
#include "core/numerics/kernels.h"
#include "core/numerics/sparse.h"
#include "tests/support/testing.h"

using namespace waypost;

class AlgebraTest : public QObject {
    Q_OBJECT

    /// Its entries are exact in single precision.
    static Matrix randomMatrix(int rows, int columns, uint64_t seed)
    {
        Random random(seed);
        Matrix matrix(rows, columns);
        std::generate_n(matrix.data(), matrix.size(),
                        [&] { return static_cast<float>(random.uniform(-1, 1)); });
        return matrix;
    }

    static double gap(const Matrix& actual, const Matrix& expected)
    {
        return (actual - expected).norm() / expected.norm();
    }

private slots:
    void initTestCase() { useSerialBlas(); }

    void productsAddUpInEitherPrecision()
    {
        const Matrix a = randomMatrix(700, 150, 1);
        const Rows rows = a.cast<float>();
        for (const auto& [announced, tolerance] : {std::pair(700, 1e-14), std::pair(1'000'000, 1e-6)}) {
            ProductSum sum(announced, 150);
            sum.add(rows.topRows(300));
            sum.add(rows.bottomRows(400), rows.bottomRows(400));
            VERIFY_NEAR(gap(sum.total(), a.transpose() * a), 0, tolerance);
        }
    }

    void onlyTheListedRowsAreMultiplied()
    {
        const Rows rows = randomMatrix(7, 21, 1).cast<float>(); // neither four rows nor eight columns fit
        const Eigen::VectorXf values = randomMatrix(21, 1, 2).cast<float>();
        Eigen::VectorXf products = Eigen::VectorXf::Zero(7);
        dotWithRows(std::array<Reading, 5>{{{0}, {2}, {3}, {4}, {6}}}, rows.data(), {values.data(), 21},
                    products.data());
        Vector expected = rows.cast<double>() * values.cast<double>();
        expected[1] = expected[5] = 0;
        VERIFY_NEAR(gap(products.cast<double>(), expected), 0, 1e-6);
    }

    void bothSolversSolve()
    {
        const Matrix a = randomMatrix(20, 30, 1); // so K is singular
        const Matrix k = a.transpose() * a;
        const Matrix ridged = k + 0.5 * Matrix::Identity(30, 30);
        const Matrix b = randomMatrix(30, 3, 2);
        VERIFY_NEAR(gap(ridged * RidgedSolver(k, 0.5).solve(b), b), 0, 1e-12);
        VERIFY_NEAR(gap(k * RidgedSolver(k, 0).solve(k * b), k * b), 0, 1e-6);
        const auto times = [&](const Matrix& x) -> Matrix { return ridged * x; };
        VERIFY_NEAR(gap(ridged * solveByGradients(times, ridged.diagonal(), b, {}), b), 0, 1e-4);
    }

    void theTruncatedSvdSpansALowRankMatrix()
    {
        const Matrix a = randomMatrix(60, 4, 1) * randomMatrix(4, 25, 2);
        const Spectrum svd = truncatedSvd(asFeatures(a), 25, 4, 1, {});
        VERIFY_NEAR(gap(a * svd.vectors * svd.vectors.transpose(), a), 0, 1e-6);
        VERIFY_NEAR(svd.values.norm() / a.norm(), 1, 1e-6);
    }
};

WAYPOST_SUITE(AlgebraTest)
#include "algebra_test.moc"
