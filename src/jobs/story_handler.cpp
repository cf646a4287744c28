#include <stdexcept>

#include "jobs/kind.hpp"
#include "story/json.hpp"
#include "text/printable.hpp"

namespace puzzlemill::jobs {
namespace {

class StoryHandler final : public Handler {
 public:
  explicit StoryHandler(const Settings& settings) : settings_(settings) {
    if (const auto problem = usual_.learn(story::ThemeFile::embedded().theme())) {
      throw std::logic_error(problem.cause());
    }
  }

  Problem answer(const json::Members& job, Tally& /*tally*/) override {
    if (auto problem = story::read_request(job, request_)) return problem;
    if (request_.has_own_theme) {
      if (auto problem = own_.learn(request_.theme)) return problem;
    }
    seed_ = request_.seed ? *request_.seed : settings_.draw_seed();
    return teller().tell_checked(request_.plot, seed_, request_.index);
  }

  void write_fields(Buffer& out) override {
    story::write_result(seed_, request_.index, teller(), out);
  }

  void write_text(Buffer& out) override {
    out.print("seed ", seed_, ", index ", request_.index, '\n',
              text::printable_lines(teller().text()), '\n');
  }

 private:
  story::Teller& teller() { return request_.has_own_theme ? own_ : usual_; }

  const Settings& settings_;
  story::Request request_;
  std::uint64_t seed_ = 0;
  story::Teller usual_;
  story::Teller own_;
};

}  // namespace

std::unique_ptr<Handler> make_story_handler(const Settings& settings) {
  return std::make_unique<StoryHandler>(settings);
}

}  // namespace puzzlemill::jobs
