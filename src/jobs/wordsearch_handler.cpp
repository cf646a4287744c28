#include "jobs/kind.hpp"
#include "wordsearch/json.hpp"
#include "wordsearch/report.hpp"

namespace puzzlemill::jobs {
namespace {

class WordSearchHandler final : public Handler {
 public:
  explicit WordSearchHandler(const Settings& settings)
      : defaults_(settings.defaults),
        settings_(settings),
        solver_(settings.make_strategy(), settings.dictionary.get()) {
    defaults_.marks_cells = settings.format == Format::kText || settings.on_solved;
  }

  Problem answer(const json::Members& job, Tally& tally) override {
    if (auto problem = wordsearch::read_request(job, defaults_, request_)) return problem;
    if (auto problem = solver_.solve(request_)) return problem;
    tally.puzzles_with_missing += solver_.matches().missing() > 0 ? 1 : 0;
    tally.puzzles_with_repeated += solver_.matches().repeated() > 0 ? 1 : 0;
    if (settings_.on_solved) settings_.on_solved(request_, solver_);
    return {};
  }

  void write_fields(Buffer& out) override { wordsearch::write_result(request_, solver_, out); }
  void write_text(Buffer& out) override {
    wordsearch::write_report(request_, solver_, settings_.colour, out);
  }

  [[nodiscard]] bool is_bloated() const override {
    return solver_.shape().size() > (1 << 22) || solver_.matches().over_limit();
  }

 private:
  wordsearch::Options defaults_;
  const Settings& settings_;
  wordsearch::Request request_;
  wordsearch::Solver solver_;
};

}  // namespace

std::unique_ptr<Handler> make_wordsearch_handler(const Settings& settings) {
  return std::make_unique<WordSearchHandler>(settings);
}

}  // namespace puzzlemill::jobs
