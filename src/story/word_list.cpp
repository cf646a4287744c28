#include "story/word_list.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "text/characters.hpp"
#include "text/fold.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::story {

bool KeptTexts::update(std::span<const PaddedText> given, std::span<const PaddedText> built_in) {
  // Built-in texts last for ever, so they are not copied, and their addresses tell them.
  const auto is_same = [](PaddedText a, PaddedText b) {
    return a.size() == b.size() && (a.data() == b.data() || a == b);
  };
  if (is_known_ && std::ranges::equal(given, texts_, is_same)) return false;
  is_known_ = true;
  store_.clear();
  texts_.clear();
  for (std::size_t at = 0; at < given.size(); ++at) {
    const bool is_built_in = at < built_in.size() && is_same(given[at], built_in[at]);
    texts_.push_back(is_built_in ? built_in[at] : store_.keep(given[at]));
  }
  return true;
}

Problem WordList::learn(std::string_view name, std::span<const PaddedText> given) {
  if (given.empty()) return bad_field("{} is empty", name);
  if (given.size() > limits::kWords) return too_large("more than {} {}", limits::kWords, name);
  if (const auto bad = std::ranges::find_if_not(given, is_one_line); bad != given.end())
    return bad_field("{} in {} is blank or has a line break", text::quoted(*bad), name);
  const auto sort_entries = [&] {
    sorted.assign(entries.begin(), entries.end());
    std::ranges::sort(sorted);
  };
  entries.assign(given.begin(), given.end());
  sort_entries();
  if (std::ranges::adjacent_find(sorted) != sorted.end() ||
      (given.size() > 1 && !std::ranges::all_of(given, text::is_ascii))) {
    std::unordered_set<std::string> seen;
    entries.clear();
    for (const PaddedText entry : given) {
      if (seen.insert(normalised(entry)).second) entries.push_back(entry);
    }
    sort_entries();
  }
  longest = std::ranges::max(entries, {}, &PaddedText::size).size();
  continuations = continuations_in(sorted);
  return {};
}

std::string normalised(std::string_view entry) {
  Buffer nfc;
  text::append_nfc(entry, nfc);
  return std::string(nfc.view());
}

bool is_one_line(std::string_view entry) {
  return !text::trim(entry).empty() && first_line_size(entry) == entry.size();
}

}  // namespace puzzlemill::story
