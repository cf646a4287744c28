#include "hangman/art.hpp"
#include "hangman/json.hpp"
#include "jobs/kind.hpp"
#include "text/printable.hpp"

namespace puzzlemill::jobs {
namespace {

class HangmanHandler final : public Handler {
 public:
  Problem answer(const json::Members& job, Tally& /*tally*/) override {
    return hangman::play_job(job, scratch_, game_);
  }

  void write_fields(Buffer& out) override { hangman::write_result(game_, out); }

  void write_text(Buffer& out) override {
    scratch_.clear();
    hangman::append_art(game_, scratch_);
    out.print(hangman::kStatusNames[game_.status()], ", ", hangman::kLives - game_.misses(), " of ",
              hangman::kLives, " lives left\n", text::printable_lines(scratch_.view()), '\n');
  }

 private:
  Buffer scratch_;
  hangman::Game game_;
};

}  // namespace

std::unique_ptr<Handler> make_hangman_handler(const Settings& /*settings*/) {
  return std::make_unique<HangmanHandler>();
}

}  // namespace puzzlemill::jobs
