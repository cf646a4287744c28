#pragma once

#include <memory>

#include "engine/corpus.hpp"
#include "engine/input.hpp"
#include "text/arguments.hpp"

// What the flags of stories mean, as in arguments.hpp.
namespace puzzlemill::engine {

/// Without a seed it draws one.
std::unique_ptr<Corpus> read_corpus(const text::Arguments& arguments, const Notify& notify);

Possibilities read_possibilities(const text::Arguments& arguments, const Notify& notify);

}  // namespace puzzlemill::engine
