#include "samples.hpp"

#include <algorithm>
#include <fstream>
#include <stdexcept>

#include "base/buffer.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::bench {
namespace {

/// A letter is its place in a script.
using Letters = std::vector<std::size_t>;

constexpr std::size_t kFree = ~std::size_t{0};

std::string character(std::size_t code_point) {
  Buffer text;
  text::append_code_point(static_cast<char32_t>(code_point), text);
  return std::string(text.view());
}

Text cell_of(std::size_t letter, Script script) {
  const auto is = [&](char capital) { return letter == static_cast<std::size_t>(capital - 'A'); };
  if (script == Script::kCyrillic) return {character(U'А' + letter), character(U'а' + letter)};
  if (script == Script::kChinese) return {character(U'一' + letter), character(U'一' + letter)};
  if (script == Script::kHindi) {
    const std::string syllable =
        character(U'क' + letter / 3) + std::array{"", "ि", "ा"}[letter % 3];
    return {syllable, syllable};
  }
  if (script == Script::kQu && is('Q')) return {"Qu", "qu"};
  if (script == Script::kGerman) {
    if (is('J')) return {"ß", "ss"};
    if (is('Q')) return {"Ü", "ü"};
    if (is('X')) return {"Ä", "ä"};
    if (is('Y')) return {"Ö", "ö"};
  }
  return {character('A' + letter), character('a' + letter)};
}

Text word_of(const Letters& letters, Script script, bool as_phrase) {
  Text word;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    const Text cell = cell_of(letters[at], script);
    if (as_phrase && at == 3 && letters.size() > 8) word.written += ' ';
    word.written += as_phrase && at > 0 ? cell.folded : cell.written;
    word.folded += cell.folded;
  }
  return word;
}

/// The words of 4 to 10 letters in Debian's `wamerican`.
const std::vector<Letters>& english() {
  static const auto kWords = [] {
    std::vector<Letters> words;
    std::ifstream file("/usr/share/dict/american-english");
    for (std::string word; std::getline(file, word);) {
      const auto is_small = [](char letter) { return 'a' <= letter && letter <= 'z'; };
      if (word.size() < 4 || word.size() > 10 || !std::ranges::all_of(word, is_small)) continue;
      Letters& letters = words.emplace_back();
      for (const char letter : word) letters.push_back(letter - 'a');
    }
    if (words.empty()) throw std::runtime_error("the benchmarks need the package wamerican");
    return words;
  }();
  return kWords;
}

/// A square of letters that is being filled.
class Square {
 public:
  Square(const Recipe& recipe, Random& random)
      : side_(recipe.side),
        wraps_(recipe.extra == Extra::kWrap),
        random_(random),
        letters_(side_ * side_, kFree) {}

  bool lay(const Letters& word) {
    for (int tries = 0; tries < 60; ++tries) {
      const std::vector<std::size_t*> line = any_line(word.size());
      const auto fits = [](const std::size_t* cell, std::size_t letter) {
        return *cell == kFree || *cell == letter;
      };
      if (!std::ranges::equal(line, word, fits)) continue;
      for (std::size_t at = 0; at < word.size(); ++at) *line[at] = word[at];
      return true;
    }
    return false;
  }

  void fill(std::size_t alphabet) {
    for (std::size_t& letter : letters_)
      letter = letter == kFree ? random_.below(alphabet) : letter;
  }

  Letters read_off(std::size_t length) {
    Letters word;
    for (const std::size_t* cell : any_line(length)) word.push_back(*cell);
    return word;
  }

  [[nodiscard]] std::size_t at(int row, int col) const { return letters_[row * side_ + col]; }

 private:
  /// It is no longer than the side.
  std::vector<std::size_t*> any_line(std::size_t length) {
    std::vector<std::size_t*> line;
    while (line.size() < std::min<std::size_t>(length, side_)) {
      line.clear();
      const auto [down, right] = kSteps[random_.below(kSteps.size())];
      auto row = static_cast<int>(random_.below(side_));
      auto col = static_cast<int>(random_.below(side_));
      while (line.size() < std::min<std::size_t>(length, side_) && std::min(row, col) >= 0 &&
             std::max(row, col) < side_) {
        line.push_back(&letters_[row * side_ + col]);
        row = wraps_ ? (row + down + side_) % side_ : row + down;
        col = wraps_ ? (col + right + side_) % side_ : col + right;
      }
    }
    return line;
  }

  int side_;
  bool wraps_;
  Random& random_;
  Letters letters_;
};

}  // namespace

Sample make_sample(const Recipe& recipe, Random& random) {
  Square square(recipe, random);
  std::vector<Letters> words;
  const bool lays_words = recipe.length == 0 && recipe.alphabet == 26;
  for (int failures = 0; lays_words && words.size() < recipe.words && failures < 50;) {
    const Letters& word = english()[random.below(english().size())];
    square.lay(word) ? words.push_back(word) : void(++failures);
  }
  square.fill(recipe.alphabet);
  while (words.size() < recipe.words)
    words.push_back(square.read_off(recipe.length != 0 ? recipe.length : 4 + random.below(7)));

  Sample sample;
  for (const Letters& word : words)
    sample.words.push_back(word_of(word, recipe.script, recipe.extra == Extra::kPhrases));
  for (int row = 0; row < recipe.side; ++row) {
    std::vector<Text>& cells = sample.rows.emplace_back();
    if (recipe.extra == Extra::kHoles) cells.push_back({row % 2 == 0 ? " " : ".", ""});
    for (int col = 0; col < recipe.side; ++col)
      cells.push_back(cell_of(square.at(row, col), recipe.script));
  }
  return sample;
}

Words dictionary_of(const Recipe& recipe) {
  const std::size_t size = std::min(recipe.dictionary, english().size());
  Words words;
  words.reserve(size);
  for (std::size_t word = 0; word < size; ++word)
    words.push_back(word_of(english()[word * english().size() / size], Script::kEnglish, false));
  return words;
}

}  // namespace puzzlemill::bench
