#pragma once

#include <functional>
#include <string_view>

namespace puzzlemill::wordsearch {

/// The instruction set that the kernels use on this CPU, such as "AVX2".
std::string_view simd_target();

/// For tests: calls `visit` with the kernels limited to each target that this CPU has. No other
/// thread may search meanwhile.
void for_each_simd_target(const std::function<void()>& visit);

}  // namespace puzzlemill::wordsearch
