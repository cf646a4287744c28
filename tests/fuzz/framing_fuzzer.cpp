#include <algorithm>
#include "fuzz/support.hpp"
#include "io/decode.hpp"
#include "io/error.hpp"

namespace puzzlemill::fuzz {
namespace {

class Dribble final : public io::Source {
 public:
  Dribble(std::string_view bytes, std::size_t most) : bytes_(bytes), most_(most) {}

  std::size_t read(char* to, std::size_t most) override {
    const std::size_t count = bytes_.copy(to, std::min(most, most_));
    bytes_.remove_prefix(count);
    return count;
  }

  [[nodiscard]] bool is_stored() const override { return true; }

 private:
  std::string_view bytes_;
  std::size_t most_;
};

std::string frames_of(std::string_view input, std::size_t most) {
  std::string frames;
  try {
    json::JobSplitter reader(io::decoded(std::make_unique<Dribble>(input, most), "input"));
    for (json::Batch batch; reader.next(batch, most);) {
      for (const json::Record& record : batch.records)
        frames +=
            concat(record.line, ' ', static_cast<int>(record.flaw), batch.text_of(record), '\n');
    }
  } catch (const io::Error&) {
    return "damaged";
  }
  return frames;
}

}  // namespace

/// The jobs do not depend on how the bytes arrive.
void try_input(std::string_view input) {
  require(frames_of(input, 1 + input.size() % 3) == frames_of(input, SIZE_MAX));
}

}  // namespace puzzlemill::fuzz
