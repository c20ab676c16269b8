#include "nn/kernels/training_products.h"

#include <algorithm>
#include <array>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "nn/kernels/training_products.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "nn/kernels/lanes-inl.h"

// The method is that of Goto & van de Geijn (2008). A panel of the right factor is copied to where
// it stays in the first-level cache, and a tile of sums stays in registers while it is read.

HWY_BEFORE_NAMESPACE();
namespace arcwise::nn::HWY_NAMESPACE {

constexpr FloatLanes kFloats;
constexpr int kLanes = MaxLanes(kFloats);
constexpr int kTileRows = 6;
constexpr int kTileVectors = HWY_ARCH_ARM_A64 || HWY_MAX_BYTES >= 64 ? 4 : 2;
constexpr int kPanelWidth = kTileVectors * kLanes;
constexpr int kPanelDepth = 128;

using PanelRow = std::array<float, kPanelWidth>;

// `left` has the tile's rows, and `sums` room for whole vectors. Rows past the last repeat it.
template <int kVectors, int kRows>
HWY_NOINLINE void MultiplyTile(const Factor& left, int depth, const PanelRow* panel, bool adds,
                               Floats sums) {
  std::array<const float*, kRows> inputs;
  std::array<std::array<hn::Vec<FloatLanes>, kVectors>, kRows> tile;
#pragma GCC unroll 8
  for (int r = 0; r < kRows; ++r) {
    const int row = std::min(r, sums.rows - 1);
    inputs[r] = &left.At(row, 0);
#pragma GCC unroll 4
    for (int v = 0; v < kVectors; ++v)
      tile[r][v] = adds ? LoadU(kFloats, sums[row].data() + v * kLanes) : Zero(kFloats);
  }
  const ptrdiff_t step = left.is_transposed ? left.values.stride : 1;
  for (int k = 0; k < depth; ++k) {
#pragma GCC unroll 8
    for (int r = 0; r < kRows; ++r) {
      const auto input = Set(kFloats, inputs[r][k * step]);
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v)
        tile[r][v] = MulAdd(input, Load(kFloats, &panel[k][v * kLanes]), tile[r][v]);
    }
  }
#pragma GCC unroll 8
  for (int r = 0; r < kRows; ++r) {
#pragma GCC unroll 4
    for (int v = 0; v < kVectors; ++v)
      StoreU(tile[r][v], kFloats, sums[std::min(r, sums.rows - 1)].data() + v * kLanes);
  }
}

template <int kVectors = kTileVectors>
void MultiplyPanel(const Factor& left, int depth, const PanelRow* panel, bool adds, Floats result) {
  if constexpr (kVectors > 1) {
    if (result.columns <= (kVectors - 1) * kLanes)
      return MultiplyPanel<kVectors - 1>(left, depth, panel, adds, result);
  }
  std::array<float, size_t{kTileRows} * kPanelWidth> padded;
  const bool is_ragged = result.columns % kLanes != 0;
  if (is_ragged) padded.fill(0);
  for (int row = 0; row < result.rows; row += kTileRows) {
    const Floats own = result.Rows(row, std::min(kTileRows, result.rows - row));
    const Floats sums = is_ragged ? Floats{padded.data(), own.rows, own.columns, kPanelWidth} : own;
    if (is_ragged && adds) Copy(own, sums);
    const auto multiply = own.rows > kTileRows / 2 ? MultiplyTile<kVectors, kTileRows>
                                                   : MultiplyTile<kVectors, kTileRows / 2>;
    multiply(left.From(row, 0), depth, panel, adds, sums);
    if (is_ragged) Copy(sums, own);
  }
}

void MultiplyMatrices(const Factor& left, const Factor& right, bool adds, Floats result) {
  alignas(64) std::array<PanelRow, kPanelDepth> panel;
  for (int k = 0; k < left.columns(); k += kPanelDepth) {
    const int depth = std::min(kPanelDepth, left.columns() - k);
    for (int column = 0; column < result.columns; column += kPanelWidth) {
      const int width = std::min(kPanelWidth, result.columns - column);
      CopyCorner(right.From(k, column), {panel[0].data(), depth, width, kPanelWidth});
      MultiplyPanel(left.From(0, k), depth, panel.data(), adds || k > 0,
                    result.Columns(column, width));
    }
  }
}

void Scale(float factor, std::span<float> values) {
  ForEachVector(values.size(), [&](auto d, size_t i) HWY_ATTR {
    StoreU(Mul(LoadU(d, &values[i]), Set(d, factor)), d, &values[i]);
  });
}

}  // namespace arcwise::nn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace arcwise::nn {

HWY_EXPORT(MultiplyMatrices);
HWY_EXPORT(Scale);

void Multiply(const Factor& left, const Factor& right, Floats product) {
  HWY_DYNAMIC_DISPATCH(MultiplyMatrices)(left, right, false, product);
}

void MultiplyAndAdd(const Factor& left, const Factor& right, Floats sum) {
  HWY_DYNAMIC_DISPATCH(MultiplyMatrices)(left, right, true, sum);
}

void Scale(float factor, std::span<float> values) { HWY_DYNAMIC_DISPATCH(Scale)(factor, values); }

float Norm(std::span<const float> values) {
  // The compiler may not reorder one sum, but it can put these side by side.
  std::array<float, 16> squares = {};
  size_t i = 0;
  for (; i + squares.size() <= values.size(); i += squares.size()) {
    for (size_t j = 0; j < squares.size(); ++j) squares[j] += values[i + j] * values[i + j];
  }
  for (; i < values.size(); ++i) squares[0] += values[i] * values[i];
  return std::sqrt(std::ranges::fold_left(squares, 0.0F, std::plus()));
}

}  // namespace arcwise::nn
#endif
