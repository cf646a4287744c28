#include "wordsearch/repair/lettering.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::wordsearch::repair {
namespace {

constexpr Symbol kAscii = 128;

}  // namespace

void Lettering::read(const Draft& grid, const Options& options, const DistinctWords& words) {
  language_ = text::Language(options.language);
  texts_.clear();
  own_.clear();
  ascii_places_.fill(0);
  other_places_ = {};
  other_texts_ = {};
  for (const Content& cell : grid.cells()) {
    if (cell.text.size() > 1) other_texts_.insert(cell.text);
    std::uint32_t& place =
        cell.symbol < kAscii ? ascii_places_[cell.symbol] : other_places_[cell.symbol];
    if (place != 0 || cell.symbol == kHole) continue;
    own_.push_back(cell);
    place = static_cast<std::uint32_t>(own_.size());
  }
  const auto count = [&](bool (*is_so)(char32_t)) {
    return std::ranges::count_if(
        own_, [&](const Content& cell) { return is_so(text::first_code_point(cell.text)); });
  };
  is_lower_case_ = count(text::is_lower_case) > count(text::is_upper_case);

  scripts_.clear();
  for (const Content& cell : own_) {
    const int script = text::script_of(text::first_code_point(cell.text));
    if (std::ranges::count(scripts_, script) == 0) scripts_.push_back(script);
  }

  ascii_in_words_.fill(false);
  others_in_words_ = {};
  for (WordIndex word = 0; word < words.size(); ++word) {
    for (const Symbol letter : words[word])
      letter < kAscii ? void(ascii_in_words_[letter] = true)
                      : void(others_in_words_.insert(letter));
  }
  filler_.clear();
  std::ranges::copy_if(own_, std::back_inserter(filler_), [&](const Content& cell) {
    return !is_long_cell(cell.symbol) && !is_in_a_word(cell.symbol);
  });
  if (filler_.empty()) filler_ = own_;
}

const Content* Lettering::find(Symbol symbol) const {
  if (symbol < kAscii)
    return ascii_places_[symbol] == 0 ? nullptr : &own_[ascii_places_[symbol] - 1];
  const auto found = other_places_.find(symbol);
  return found == other_places_.end() ? nullptr : &own_[found->second - 1];
}

bool Lettering::is_in_a_word(Symbol symbol) const {
  return symbol < kAscii ? ascii_in_words_[symbol] : others_in_words_.contains(symbol);
}

Content Lettering::keep(std::string_view text) {
  const PaddedText kept = texts_.keep(text);
  return {kept, folder_.symbol_of(kept)};
}

Content Lettering::unused_letter() {
  constexpr int kFarthest = 64;
  if (own_.empty()) return {};
  const char32_t known = text::first_code_point(own_[0].text);
  for (const int sign : {1, -1}) {
    for (int distance = 1; distance <= kFarthest; ++distance) {
      const auto letter = static_cast<char32_t>(static_cast<int>(known) + sign * distance);
      if (text::category_of(letter) != text::category_of(known) || letter >= kPastUnicode) break;
      Buffer text;
      text::append_code_point(letter, text);
      const Content cell = keep(text.view());
      if (text::is_lower_case(letter) == text::is_lower_case(known) && !is_long_cell(cell.symbol) &&
          find(cell.symbol) == nullptr && !is_in_a_word(cell.symbol))
        return cell;
    }
  }
  return {};
}

std::string Lettering::in_grids_case(std::string_view text) const {
  if (folder_.folding().case_sensitive) return std::string(text);
  return is_lower_case_ ? language_.lower_case(text) : language_.upper_case(text);
}

std::string Lettering::plainest(std::string_view text) const {
  Buffer respelled;
  language_.append_respelled(text, folder_.folding().case_sensitive, respelled);
  return text::folded(respelled.view(), folder_.folding());
}

/// An accent that the search does not need is written only if the grid has it elsewhere.
std::string Lettering::written_for(std::string_view letter) const {
  if (letter.size() == 1 && !language_.respells()) {
    const bool has_case = static_cast<unsigned>((letter[0] | 0x20) - 'a') < 26;
    if (!has_case || folder_.folding().case_sensitive) return std::string(letter);
    return {static_cast<char>(is_lower_case_ ? letter[0] | 0x20 : letter[0] & ~0x20)};
  }
  const std::string plain = plainest(letter);
  if (std::string cased = in_grids_case(letter);
      other_texts_.contains(cased) && plainest(cased) == plain)
    return cased;
  std::string cased = in_grids_case(plain);
  if (text::count_graphemes(cased) > 1) {
    // It is one cell if the grid has it so, as it may have ß, or if it is no letter with a case.
    if (const Content* cell = find(folder_.symbol_of(Buffer(letter).view())))
      return std::string(cell->text);
    const char32_t first = text::first_code_point(letter);
    if (!text::is_lower_case(first) && !text::is_upper_case(first)) return std::string(letter);
  }
  return plainest(cased) == plain ? cased : std::string(letter);
}

std::vector<std::string_view> Lettering::cut(std::string_view text) const {
  if (language_.has_conjuncts()) return language_.cut(text);
  std::vector<std::string_view> parts;
  parts.reserve(text.size());
  text::for_each_grapheme(text, [&](std::string_view part) { parts.push_back(part); });
  return parts;
}

bool Lettering::can_write(std::string_view word) const {
  bool has_script = false;
  bool shares_script = false;
  text::for_each_code_point(word, [&](char32_t letter) {
    const int script = text::script_of(letter);
    has_script = has_script || script != 0;
    shares_script = shares_script || (script != 0 && std::ranges::count(scripts_, script) > 0);
  });
  return shares_script || !has_script;
}

std::vector<std::vector<Content>> Lettering::spellings_of(std::string_view word, bool spaces) {
  std::vector<std::vector<Content>> all = {spell(word, false)};
  if (spaces) all.push_back(spell(word, true));
  if (spaces && all[1].size() == all[0].size()) all.pop_back();
  std::erase_if(all, [](const auto& cells) { return cells.empty(); });
  return all;
}

std::vector<Content> Lettering::spell(std::string_view word, bool spaces) {
  std::string written;
  for (const std::string_view letter : cut(word))
    written += text::is_blank(text::first_code_point(letter)) ? " " : written_for(letter);
  std::vector<Content> cells;
  cells.reserve(written.size());
  for (const std::string_view letter : cut(written)) {
    const Content cell = keep(letter);
    const bool is_gap = spaces && letter == " " && !cells.empty() && cells.back().symbol != kHole;
    if (cell.symbol != kHole || is_gap) cells.push_back(cell);
  }
  if (!cells.empty() && cells.back().symbol == kHole) cells.pop_back();
  if (!other_texts_.empty()) join_into_long_cells(cells);
  return cells;
}

/// Where a grid has Q only as "Qu", so does a new word.
void Lettering::join_into_long_cells(std::vector<Content>& cells) {
  constexpr std::size_t kMostParts = 4;
  std::size_t size = 0;
  for (std::size_t at = 0; at < cells.size(); ++size) {
    const std::size_t first = at++;
    cells[size] = cells[first];
    if (cells[size].symbol == kHole || find(cells[size].symbol) != nullptr) continue;
    Buffer joined(cells[size].text);
    for (std::size_t last = first + 1; last < std::min(cells.size(), first + kMostParts); ++last) {
      joined.append(cells[last].text);
      if (const Content* cell = find(folder_.symbol_of(joined.view()))) {
        cells[size] = *cell;
        at = last + 1;
      }
    }
  }
  cells.resize(size);
}

}  // namespace puzzlemill::wordsearch::repair
