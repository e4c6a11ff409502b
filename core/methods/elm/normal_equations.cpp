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

/// Fills `product` with the rows of L·H that start at `first`.
void multiplyRows(const Fingerprints& laplacian, const Rows& nodes, size_t first, Rows& product)
{
    product.setZero();
    parallelBlocks(product.rows(), 64, [&](size_t begin, size_t end) {
        for (size_t row = begin; row < end; ++row) {
            addWeightedRows(laplacian[first + row], nodes.data(), rowOf(product, row));
        }
    });
}

/// Of `count` rows, which `fill(first, rows)` gives a chunk at a time. Rows past the targets' have none.
NormalEquations sumOverRows(size_t count, size_t width, const Targets& targets, const Task& task,
                            const std::function<void(size_t, Rows&)>& fill)
{
    ProductSum gram(count, width);
    Matrix cross = Matrix::Zero(width, targets.outputs);
    eachChunk(count, width, task, [&](size_t first, Rows& rows) {
        fill(first, rows);
        gram.add(rows);
        const size_t last = std::min(targets.rows.size(), first + rows.rows());
        parallelBlocks(width, 256, [&](size_t begin, size_t end) {
            for (size_t row = first; row < last; ++row) {
                for (const auto [output, target] : targets.rows[row]) {
                    addScaled(rowOf(rows, row - first).subspan(begin, end - begin), target,
                              &cross(begin, output));
                }
            }
        });
    });
    return {gram.total(), std::move(cross)};
}

} // namespace

Targets regressionTargets(const PositionOutputs& outputs, std::span<const Position> positions)
{
    const std::vector<double> values = outputs.encode(positions);
    Targets targets{.outputs = outputs.size()};
    std::vector<Reading> row(outputs.size());
    for (size_t first = 0; first < values.size(); first += row.size()) {
        for (uint32_t output = 0; output < row.size(); ++output) {
            row[output] = {output, static_cast<float>(values[first + output])};
        }
        targets.rows.append(row);
    }
    return targets;
}

Targets classTargets(std::span<const uint32_t> classes, size_t classCount)
{
    Targets targets{.outputs = classCount};
    for (const uint32_t label : classes) {
        targets.rows.append(std::array{Reading{label, 1}});
    }
    return targets;
}

NormalEquations normalEquations(const HiddenLayer& layer, const Fingerprints& features,
                                const Targets& targets, const Task& task)
{
    return sumOverRows(features.size(), layer.size(), targets, task,
                       [&](size_t first, Rows& rows) { layer.activate(features, first, rows); });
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

NormalEquations smoothedEquations(const HiddenLayer& layer, const Fingerprints& features,
                                  const Targets& targets, const Fingerprints& laplacian, double smoothing,
                                  const Task& task)
{
    const Rows nodes = layer.activate(features);
    return sumOverRows(features.size(), layer.size(), targets, task, [&](size_t first, Rows& rows) {
        multiplyRows(laplacian, nodes, first, rows);
        rows *= static_cast<float>(smoothing);
        if (first < targets.rows.size()) {
            const size_t labelled = std::min<size_t>(targets.rows.size() - first, rows.rows());
            rows.topRows(labelled) += nodes.middleRows(first, labelled);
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
