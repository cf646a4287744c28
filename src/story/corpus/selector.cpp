#include "story/corpus/selector.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace puzzlemill::story {

bool Selector::takes(const Candidate& candidate) {
  if (is_done()) return false;
  const bool is_wanted = candidate.index >= wishes_.start;
  const bool is_new = !candidate.has_failed && (!wishes_.is_unique || seen_.add(candidate.hash));
  if (wishes_.is_unique ? !is_new : !wishes_.count && candidate.bytes == 0) {
    note_in_vain(candidate);
  } else {
    tries_in_vain_ = failures_ = 0;
  }
  if (!is_wanted || (wishes_.is_unique && !is_new)) return is_wanted && candidate.has_failed;
  if (wishes_.bytes && bytes_ + candidate.bytes > *wishes_.bytes) {
    is_done_ = true;
    return false;
  }
  bytes_ += candidate.bytes;
  if (++count_ == wishes_.count) is_done_ = true;
  return true;
}

void Selector::note_in_vain(const Candidate& candidate) {
  // The last of n equally likely stories then stays unfound once in 20,000 runs.
  const std::uint64_t most_tries = std::max<std::uint64_t>(200'000, 10 * seen_.size());
  // Each may take as long as many thousands of stories.
  constexpr std::uint64_t kMostFailures = 1'000;
  failures_ += candidate.has_failed ? 1 : 0;
  if (++tries_in_vain_ < most_tries && failures_ < kMostFailures) return;
  is_done_ = true;
  const std::string cause = failures_ == kMostFailures
                                ? fmt::format("{} failed", failures_)
                                : fmt::format("{} in a row gave none", tries_in_vain_);
  shortfall_ =
      wishes_.is_unique
          ? fmt::format("new stories dried up after {} different ones: of the next indexes, {}",
                        seen_.size(), cause)
          : fmt::format("text dried up after {}: of the next indexes, {}", counted(bytes_, "byte"),
                        cause);
}

double Selector::share_done() const {
  const auto share = [](std::uint64_t done, std::optional<std::uint64_t> all) {
    return all > 0U ? static_cast<double>(done) / static_cast<double>(*all) : 0;
  };
  return std::max(share(count_, wishes_.count), share(bytes_, wishes_.bytes));
}

}  // namespace puzzlemill::story
