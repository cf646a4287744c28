#pragma once

#include <memory>

#include "jobs/handler.hpp"
#include "story/teller.hpp"

namespace puzzlemill::jobs {

class StoryHandler final : public Handler {
 public:
  static constexpr std::string_view kName = "story";

  struct Request {
    [[nodiscard]] bool has_own_theme() const { return changes_theme || theme.lists_plurals; }

    std::uint64_t seed = 0;
    bool has_seed = false;
    std::uint64_t index = 0;

    story::Theme theme = story::default_theme();
    bool changes_theme = false;
    story::Plot plot;

    const story::grammar::Source* grammar = nullptr;
    bool has_grammar = false;
    PaddedText rule;
    bool has_rule = false;
    PaddedText labelled;
    bool has_labels = false;
    bool is_lenient = false;
  };

  explicit StoryHandler(const Settings& settings);
  ~StoryHandler() override;

  void clear() override;
  Problem compute(const Needs& needs, Tally& tally) override;
  [[nodiscard]] bool is_bloated() const override;

  Request request;
  story::Story result;
  // Only the stories of a corpus have one.
  PaddedText split;
  bool has_split = false;

 private:
  struct GrammarScratch;

  Problem tell_from_grammar(std::uint64_t seed);

  const Settings& settings_;
  story::LearnedTheme default_theme_;
  bool knows_default_theme_ = false;
  story::LearnedTheme own_theme_;
  story::Teller of_default_theme_{default_theme_};
  story::Teller of_own_theme_{own_theme_};
  std::unique_ptr<GrammarScratch> scratch_;  ///< Made on first use.
};

}  // namespace puzzlemill::jobs
