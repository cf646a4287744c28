#pragma once

#include <memory>

#include "engine/corpus.hpp"
#include "engine/generate.hpp"
#include "engine/pull/operation.hpp"

namespace puzzlemill::engine {

std::unique_ptr<Operation> generate_operation(Generation generation);
std::unique_ptr<Operation> story_operation(std::unique_ptr<Corpus> corpus);

}  // namespace puzzlemill::engine
