#include "story/corpus/selector.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace puzzlemill::story {

bool Selector::takes(const Candidate& candidate) {
  if (is_done()) return false;
  if (wishes_.is_unique) {
    const bool is_new = !candidate.has_failed && seen_.add(candidate.hash);
    note_try(is_new);
    if (candidate.index < wishes_.start) return false;
    if (!is_new) return candidate.has_failed;
  } else if (!wishes_.count) {
    note_try(candidate.bytes > 0);
  }
  if (wishes_.bytes && bytes_ + candidate.bytes > *wishes_.bytes) {
    is_done_ = true;
    return false;
  }
  bytes_ += candidate.bytes;
  if (++count_ == wishes_.count) is_done_ = true;
  return true;
}

void Selector::note_try(bool is_progress) {
  // The last of n equally likely stories then stays unfound once in 20,000 runs.
  const std::uint64_t most_tries = std::max<std::uint64_t>(200'000, 10 * seen_.size());
  tries_in_vain_ = is_progress ? 0 : tries_in_vain_ + 1;
  if (tries_in_vain_ < most_tries) return;
  is_done_ = true;
  const std::string what =
      wishes_.is_unique ? fmt::format("new stories dried up after {} different ones", seen_.size())
                        : "text dried up after " + counted(bytes_, "byte");
  shortfall_ = fmt::format("{}: the next {} indexes gave none", what, tries_in_vain_);
}

std::string Selector::shortfall() const {
  if (is_done() || wishes_.bytes == bytes_) return shortfall_;
  return fmt::format("the stories ran out after {}, with {}", count_, counted(bytes_, "byte"));
}

double Selector::share_done() const {
  const auto share = [](std::uint64_t done, std::optional<std::uint64_t> all) {
    return all > 0U ? static_cast<double>(done) / static_cast<double>(*all) : 0;
  };
  return std::max(share(count_, wishes_.count), share(bytes_, wishes_.bytes));
}

}  // namespace puzzlemill::story
