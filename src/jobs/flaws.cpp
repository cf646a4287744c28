#include "jobs/flaws.hpp"

#include <vector>

#include "text/printable.hpp"

namespace puzzlemill::jobs {

Problem find_flaws(Flaws flaws, const wordsearch::Request& request,
                   const wordsearch::Solution& solution) {
  std::array<std::vector<std::string_view>, kFlawNames.size()> words;
  for (const wordsearch::Entry& entry : solution.entries) {
    const Flaw flaw = entry.count == 0 ? kMissing : kRepeated;
    if (entry.count != 1 && flaws[flaw]) words[flaw].push_back(solution.spellings[entry.word]);
  }
  for (std::size_t at = 0; flaws[kWrongAnswer] && at < request.answers.size(); ++at) {
    if (solution.verdicts[at] == 0) words[kWrongAnswer].push_back(request.answers[at].word);
  }
  constexpr std::array kTitles = {"missing", "repeated", "a wrong answer for"};
  std::vector<std::string> found;
  for (std::size_t flaw = 0; flaw < words.size(); ++flaw) {
    if (!words[flaw].empty())
      found.push_back(fmt::format("{} {}", kTitles[flaw], text::quoted_few(words[flaw])));
  }
  return found.empty() ? Problem() : Problem(Code::kFlawed, "{}", join(found, "; "));
}

}  // namespace puzzlemill::jobs
