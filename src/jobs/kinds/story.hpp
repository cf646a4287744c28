#pragma once

#include "base/limits.hpp"
#include "jobs/handler.hpp"
#include "story/teller.hpp"

namespace puzzlemill::jobs {

class StoryHandler final : public Handler {
 public:
  static constexpr std::string_view kName = "story";

  struct Request {
    [[nodiscard]] bool has_own_theme() const { return changes_theme || theme.lists_plurals; }

    story::Theme theme = story::default_theme();
    bool changes_theme = false;
    story::Plot plot;
    std::uint64_t seed = 0;
    bool has_seed = false;
    std::uint64_t index = 0;
  };

  explicit StoryHandler(const Settings& settings) : settings_(settings) {
    story::Theme& theme = request.theme;
    const auto of_theme = [&](std::string_view name, Slot slot) {
      return Field{.name = name, .slot = slot, .is_given = &request.changes_theme};
    };
    fields = {
        {.name = "seed",
         .slot = field::Number{&request.seed, limits::kLargestSeed},
         .is_given = &request.has_seed},
        {"index", field::Number{&request.index, limits::kLargestSeed}},
        of_theme("things", &theme.things),
        of_theme("parts", &theme.parts),
        of_theme("properties", &theme.properties),
        {.name = "plural_parts", .slot = &theme.plural_parts, .is_given = &theme.lists_plurals},
        of_theme("refusal", &theme.refusal),
        of_theme("ending", &theme.ending),
        of_theme("singular_verb", &theme.singular_verb),
        of_theme("plural_verb", &theme.plural_verb),
        {"refusals", field::Number{&request.plot.refusals, limits::kRefusals, true}},
        {"distinct", &request.plot.distinct, "No part and no property twice in a story"},
        {"agree", &request.plot.agree, "Write \"are\" after a plural part of a story"},
    };
    result_fields = {
        {"seed", &result.seed},
        {"index", &result.index},
        {"thing", &result.thing},
        {"text", &result.text},
    };
  }

  void clear() override {
    if (request.has_own_theme()) request.theme = story::default_theme();
    request.changes_theme = request.has_seed = false;
    request.plot = {};
    request.index = 0;
  }

  Problem compute(const Needs& /*needs*/, Tally& /*tally*/) override {
    const bool is_own = request.has_own_theme();
    if (is_own || !std::exchange(knows_default_theme_, true)) {
      if (auto problem = (is_own ? own_theme_ : default_theme_).learn(request.theme))
        return problem;
    }
    story::Teller& teller = is_own ? of_own_theme_ : of_default_theme_;
    const std::uint64_t seed = request.has_seed ? request.seed : settings_.draw_seed();
    return teller.tell_checked(request.plot, seed, request.index, result);
  }

  Request request;
  story::Story result;

 private:
  const Settings& settings_;
  story::LearnedTheme default_theme_;
  bool knows_default_theme_ = false;
  story::LearnedTheme own_theme_;
  story::Teller of_default_theme_{default_theme_};
  story::Teller of_own_theme_{own_theme_};
};

}  // namespace puzzlemill::jobs
