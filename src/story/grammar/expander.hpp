#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "story/grammar/draft.hpp"

namespace puzzlemill::story::grammar {

/// Tells the stories of compiled grammars. Each thread needs its own.
///
/// Seeded stories rest on the draws. They come from Random(seed, index), in the order of expansion:
/// one for each use of a rule, even if that has one choice, and whether or not it has been pushed.
class Expander {
 public:
  /// The story lasts no longer than the program.
  Problem tell(const Program& program, std::uint64_t seed, std::uint64_t index, Story& story,
               std::size_t most_steps = limits::kStorySteps);

  /// Whether some story grew its scratch very large.
  [[nodiscard]] bool is_bloated() const { return draft_.is_bloated(); }

 private:
  struct Frame {
    const Instruction* next;
    std::size_t depth;
  };

  void run(const Program& program, Random random);

  std::vector<Frame> frames_;
  Draft draft_;
};

}  // namespace puzzlemill::story::grammar
