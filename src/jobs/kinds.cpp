#include "jobs/kinds.hpp"

#include <algorithm>
#include <array>

#include "jobs/handlers.hpp"
#include "jobs/kinds/hangman.hpp"
#include "jobs/kinds/hangman_hint.hpp"
#include "jobs/kinds/hangman_play.hpp"
#include "jobs/kinds/story.hpp"
#include "jobs/kinds/word_search.hpp"
#include "jobs/kinds/word_search_grade.hpp"

namespace puzzlemill::jobs {
namespace {

template <class OwnHandler>
constexpr Kind row() {
  return {OwnHandler::kName, [](const Settings& settings) -> std::unique_ptr<Handler> {
            return std::make_unique<OwnHandler>(settings);
          }};
}

/// If a job's fields imply several kinds, the first counts.
constexpr std::array kKinds = {
    row<WordSearchHandler>(),       //
    row<HangmanHandler>(),          //
    row<StoryHandler>(),            //
    row<HangmanHintHandler>(),      //
    row<HangmanPlayHandler>(),      //
    row<WordSearchGradeHandler>(),  //
};
static_assert(kKinds.size() <= Tally::kMostKinds);

}  // namespace

std::span<const Kind> kinds() { return kKinds; }

std::size_t kind_named(std::string_view name) {
  return static_cast<std::size_t>(std::ranges::find(kKinds, name, &Kind::name) - kKinds.begin());
}

const Handler& tables_of(std::size_t kind) {
  static const Settings kNone;
  static const Handlers kHandlers(kNone);
  return kHandlers[kind];
}

}  // namespace puzzlemill::jobs
