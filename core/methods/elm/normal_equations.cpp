#include "core/methods/elm/normal_equations.h"

#include "core/base/parallel.h"
#include "core/numerics/graph.h"
#include "core/numerics/kernels.h"

namespace waypost {
namespace {

/// Calls `use(first, rows)` for each chunk of `count` rows, with a matrix of its size to fill.
void eachChunk(size_t count, size_t width, const Task& task, const std::function<void(size_t, Rows&)>& use)
{
    Rows rows;
    for (size_t first = 0; first < count; first += ProductSum::chunk) {
        task.progress(static_cast<double>(first) / static_cast<double>(count));
        rows.resize(std::min(ProductSum::chunk, count - first), width);
        use(first, rows);
    }
}

/// How many rows of the chunk that starts at `first` have targets. May be negative.
Eigen::Index rowsInCommon(const Rows& targets, size_t first, const Rows& chunk)
{
    return std::min(targets.rows() - static_cast<Eigen::Index>(first), chunk.rows());
}

/// Fills the first columns of `product` with the rows of L·H that start at `first`.
void multiplyRows(const Fingerprints& laplacian, const Rows& nodes, size_t first, Rows& product)
{
    product.setZero();
    parallelBlocks(product.rows(), 64, [&](size_t begin, size_t end) {
        for (size_t row = begin; row < end; ++row) {
            addWeightedRows(laplacian[first + row], nodes.data(), rowOf(product, row).first(nodes.cols()));
        }
    });
}

/// `fill(first, rows)` gives H a chunk at a time, in the first `width` columns. T goes beside it, with
/// zeros past its last row, so that one product gives both sums.
NormalEquations sumOverRows(size_t count, size_t width, const Rows& targets, const Task& task,
                            const std::function<void(size_t, Rows&)>& fill)
{
    const size_t outputs = targets.cols();
    ProductSum sum(count, width + outputs);
    eachChunk(count, width + outputs, task, [&](size_t first, Rows& rows) {
        fill(first, rows);
        rows.rightCols(outputs).setZero();
        if (const Eigen::Index labelled = rowsInCommon(targets, first, rows); labelled > 0) {
            rows.topRightCorner(labelled, outputs) = targets.middleRows(first, labelled);
        }
        sum.add(rows);
    });
    const Matrix total = sum.total();
    return {total.topLeftCorner(width, width), total.topRightCorner(width, outputs)};
}

} // namespace

Rows targetsOf(const PositionOutputs& outputs, std::span<const Position> positions)
{
    Rows targets(positions.size(), outputs.size());
    std::ranges::copy(outputs.encode(positions), targets.data());
    return targets;
}

NormalEquations normalEquations(const HiddenLayer& layer, const Fingerprints& features, const Rows& targets,
                                const Task& task)
{
    return sumOverRows(features.size(), layer.size(), targets, task,
                       [&](size_t first, Rows& rows) { layer.activate(features, first, rows); });
}

NormalEquations normalEquations(const HiddenLayer& layer, const Fingerprints& features, const Places& places,
                                const Task& task)
{
    Matrix cross = Matrix::Zero(layer.size(), places.size());
    NormalEquations sums =
        sumOverRows(features.size(), layer.size(), {}, task, [&](size_t first, Rows& rows) {
            layer.activate(features, first, rows);
            for (Eigen::Index row = 0; row < rows.rows(); ++row) {
                cross.col(places.ofScan[first + row]) += rows.row(row).transpose().cast<double>();
            }
        });
    return {std::move(sums.gram), std::move(cross)};
}

Matrix roughness(const HiddenLayer& layer, const Fingerprints& features, const Fingerprints& laplacian,
                 const Task& task)
{
    // L ignores a constant, and without one there is far less to cancel in single precision.
    Rows nodes = layer.activate(features);
    Eigen::RowVectorXf sum = Eigen::RowVectorXf::Zero(nodes.cols());
    for (const auto row : nodes.rowwise()) {
        sum += row;
    }
    nodes.rowwise() -= sum / static_cast<float>(nodes.rows());

    ProductSum product(features.size(), layer.size());
    eachChunk(features.size(), layer.size(), task, [&](size_t first, Rows& rows) {
        multiplyRows(laplacian, nodes, first, rows);
        product.add(nodes.middleRows(first, rows.rows()), rows);
    });
    return product.total();
}

NormalEquations smoothedEquations(const HiddenLayer& layer, const Fingerprints& features, const Rows& targets,
                                  const Fingerprints& laplacian, double smoothing, const Task& task)
{
    const Rows nodes = layer.activate(features);
    return sumOverRows(features.size(), layer.size(), targets, task, [&](size_t first, Rows& rows) {
        multiplyRows(laplacian, nodes, first, rows);
        rows *= static_cast<float>(smoothing);
        if (const Eigen::Index labelled = rowsInCommon(targets, first, rows); labelled > 0) {
            rows.topLeftCorner(labelled, nodes.cols()) += nodes.middleRows(first, labelled);
        }
    });
}

Fingerprints scanLaplacian(const Fingerprints& scans, SignalUnit unit, size_t neighbours, const Task& task)
{
    constexpr size_t fewestForUnitLength = 10; // readings a scan
    const bool isRich =
        unit == SignalUnit::Dbm && scans.readings().size() >= fewestForUnitLength * scans.size();
    const LevelScale scale(scans, unit, isRich ? Representation::Exponential : Representation::Positive,
                           isRich);
    return laplacianOf(neighbourGraph(scale(scans), neighbours, task), scans.size());
}

bool areWeights(const Matrix& weights, const HiddenLayer& layer, size_t outputs)
{
    return static_cast<size_t>(weights.rows()) == layer.size() &&
           static_cast<size_t>(weights.cols()) == outputs && areModest(weights);
}

Vector outputsFor(Fingerprint scan, const HiddenLayer& layer, const Matrix& weights)
{
    Eigen::VectorXf nodes(layer.size());
    layer.activate(layer.featuresOf(scan), {nodes.data(), layer.size()});
    const Vector precise = nodes.cast<double>();
    return weights.transpose() * precise;
}

} // namespace waypost
