#include "importers/word_finder.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::importers {
namespace {

constexpr text::Folding kFolding = {.ignore_accents = true};

}  // namespace

void WordFinder::forget(Course course) {
  // Clearing a map costs as much as it ever held.
  if (!answers_.empty()) answers_ = decltype(answers_)();
  noted_.clear();
  texts_.clear();
  rows_ = {};
  grid_letters_ = ~LetterSet{0};
  request_.grid.clear();
  request_.options = {.folding = kFolding,
                      .count = true,
                      .wrap = course == Course::kWrapped,
                      .bent = course == Course::kBent,
                      .first_only = course == Course::kBent};
  request_.has_words = true;
}

void WordFinder::look_at(const wordsearch::GridText& grid, Course course) {
  forget(course);
  request_.grid = grid;
}

void WordFinder::look_at(std::span<const CellRow> rows, Course course) {
  forget(course);
  rows_ = rows;
  const std::string middle = rows[rows.size() / 2].letters();
  has_letters_ = has_letter(middle);
  has_digits_ = middle.find_first_of(kDigits) != std::string::npos;
  // Most blocks that might be grids are a few short words, whose letters rule out nearly any other.
  constexpr std::size_t kFewCells = 64;
  if (rows.size() * std::ranges::max_element(rows, {}, &CellRow::size)->size() > kFewCells) return;
  grid_letters_ = 0;
  for (const CellRow& row : rows) {
    for (std::size_t col = 0; col < row.size(); ++col) grid_letters_ |= letters_of(row[col]);
  }
}

WordFinder::LetterSet WordFinder::letters_of(std::string_view text) {
  LetterSet letters = 0;
  const auto add = [&](char32_t byte) { letters |= LetterSet{1} << (byte & 63); };
  if (text::is_ascii(text)) {
    const text::CharacterFolder fold(kFolding);
    for (const char byte : text) {
      const char32_t letter = fold(static_cast<char32_t>(byte));
      if (letter != text::CharacterFolder::kDropped && letter < 0x80) add(letter);
    }
    return letters;
  }
  folded_.clear();
  text::append_folded(text, kFolding, folded_);
  for (const char byte : folded_.view()) add(static_cast<std::uint8_t>(byte));
  return letters;
}

bool WordFinder::may_be_a_word(std::string_view word) {
  const LetterSet letters = letters_of(word);
  return letters != 0 && may_hold(letters);
}

bool WordFinder::finds(std::string_view word) {
  if (const auto known = answers_.find(word); known != answers_.end()) return known->second;
  if (may_be_a_word(word)) answers_[noted_.emplace_back(texts_.keep(word))] = false;
  return false;
}

/// Returns whether it found any.
bool WordFinder::search_for_noted() {
  const Views found = search(noted_);
  noted_.clear();
  for (const std::string_view word : found) answers_[word] = true;
  return !found.empty();
}

Views WordFinder::search(const Views& words) {
  if (!words.empty() && !rows_.empty()) {
    const std::size_t cols = std::ranges::max_element(rows_, {}, &CellRow::size)->size();
    for (CellRow row : std::exchange(rows_, {})) {
      row.resize(cols);
      add_row(row, request_.grid, texts_);
    }
  }
  Views found;
  for (std::span rest(words); !rest.empty(); rest = rest.subspan(request_.words.size())) {
    searched_.clear();
    request_.words.clear();
    for (const std::string_view word : rest.first(std::min(rest.size(), limits::kWords)))
      request_.words.push_back(searched_.keep(word));
    wordsearch::Solution solution;
    if (solver_.solve(request_, {}, solution)) break;  // What is no grid holds no word.
    for (const wordsearch::Entry& entry : solution.entries) {
      if (entry.count > 0) found.push_back(rest[entry.word]);
    }
  }
  return found;
}

Strings WordFinder::questions() const {
  Strings words;
  words.reserve(answers_.size());
  for (const auto& [word, answer] : answers_) words.emplace_back(word);
  return words;
}

}  // namespace puzzlemill::importers
