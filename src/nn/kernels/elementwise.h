#ifndef ARCWISE_NN_KERNELS_ELEMENTWISE_H_
#define ARCWISE_NN_KERNELS_ELEMENTWISE_H_

#include <cstdint>
#include <span>
#include <string_view>

#include "nn/kernels/matrix.h"

// Except for training's products, every kernel in this folder gives the same bits on every SIMD
// target, and a row's result does not depend on the other rows.

namespace arcwise::nn {

// sum += values
void AddTo(std::span<const float> values, std::span<float> sum);
void AddTo(ConstFloats values, Floats sum);

// sum += factor * values
void AddMultipleTo(std::span<const float> values, float factor, std::span<float> sum);

// sum += step * levels
void AddLevelsTo(std::span<const int8_t> levels, float step, std::span<float> sum);

enum class Activation { kCube, kTanh, kRelu, kGelu };

// The output may be the input.
void Activate(Activation activation, ConstFloats input, Floats output);

// Multiplies `gradient` by the derivative of the activation at `input`.
void ActivateBackward(Activation activation, ConstFloats input, Floats gradient);

// Zeroes each value whose draw is below `threshold`, and multiplies the others by `scale`.
void DropOut(View<const uint8_t> draws, int threshold, float scale, Floats values);

}  // namespace arcwise::nn

#endif  // ARCWISE_NN_KERNELS_ELEMENTWISE_H_
