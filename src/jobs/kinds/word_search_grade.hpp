#pragma once

#include <algorithm>
#include <array>
#include <memory>

#include "jobs/kinds/word_search.hpp"
#include "wordsearch/grade/grader.hpp"

namespace puzzlemill::jobs {

/// Its job is a word search's, with a response.
class WordSearchGradeHandler final : public Handler {
 public:
  static constexpr std::string_view kName = "wordsearch_grade";

  explicit WordSearchGradeHandler(const Settings& settings) : puzzle_(settings) {
    // These only say what a solution shows.
    constexpr std::array<std::string_view, 5> kUnused = {"count", "first_only", "leftover",
                                                         "measures", "answers"};
    carried_names = puzzle_.carried_names;
    carried_names.insert(carried_names.end(), kUnused.begin(), kUnused.end());
    for (const Field& field : puzzle_.fields) {
      if (std::ranges::count(kUnused, field.name) == 0)
        fields.emplace_back(field).implies_kind = false;
    }
    fields.push_back(
        {.name = "response", .slot = field::Response{&response}, .is_given = &has_response_});
    result_fields = {
        {"claims", &result.claims},
        {"precision", &result.precision},
        {"recall", &result.recall},
        {"score", &result.score},
    };
  }

  void clear() override {
    puzzle_.clear();
    response = {};
    has_response_ = false;
  }

  Problem compute(const Needs& /*needs*/, Tally& tally) override {
    wordsearch::Options& options = puzzle_.request.options;
    options.count = true;
    options.first_only = options.bent;
    if (auto problem = puzzle_.solve({})) return problem;
    if (!grader_) grader_ = std::make_unique<wordsearch::Grader>();
    result = grader_->grade(puzzle_.request, puzzle_.result, response);
    tally.count_grade(result);
    tally.graded_without_response += has_response_ ? 0 : 1;
    return {};
  }

  Problem check() override { return puzzle_.check(); }

  [[nodiscard]] bool is_bloated() const override {
    return puzzle_.is_bloated() || (grader_ && grader_->is_bloated());
  }

  PaddedText response;
  wordsearch::Grade result;

 private:
  WordSearchHandler puzzle_;
  bool has_response_ = false;
  std::unique_ptr<wordsearch::Grader> grader_;  ///< Made on first use.
};

}  // namespace puzzlemill::jobs
