#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"
#include "text/fold.hpp"
#include "wordsearch/encode/alphabet.hpp"
#include "wordsearch/encode/word_set.hpp"
#include "wordsearch/model/respelling.hpp"
#include "wordsearch/model/spellings.hpp"

namespace puzzlemill::wordsearch {

/// The words to look for in a puzzle that lists none. All threads share one.
class Dictionary {
 public:
  /// The entries that count under one folding.
  struct Compiled {
    [[nodiscard]] Spellings spellings() const { return {texts, false, slots}; }

    std::vector<PaddedText> texts;
    std::vector<Spellings::Slot> slots;
    WordSet folded;
    Alphabet alphabet;
    WordSet coded;
    bool is_coded = false;
  };

  static constexpr std::size_t kDefaultMinLength = 3;

  /// `lines` is UTF-8, with one entry a line.
  Dictionary(std::string_view lines, std::size_t min_length)
      : lines_(lines), min_length_(min_length) {}

  [[nodiscard]] std::string_view lines() const { return lines_.view(); }
  [[nodiscard]] std::size_t min_length() const { return min_length_; }

  /// Compiles on first use.
  const Compiled& compiled(text::Folding folding) const;

  /// The entries that count under a folding, each in its place but written another way. It is made
  /// on first use.
  const Dictionary& respelled(text::Folding folding, const Respelling& respelling) const;

 private:
  void compile(text::Folding folding, Compiled& compiled) const;

  Buffer lines_;
  std::size_t min_length_;
  bool keeps_every_line_ = false;
  mutable std::array<std::once_flag, text::Folding::kVariants> once_;
  mutable std::array<Compiled, text::Folding::kVariants> compiled_;
  mutable std::mutex respelled_mutex_;
  mutable std::map<std::pair<std::size_t, std::string>, std::unique_ptr<Dictionary>> respelled_;
};

}  // namespace puzzlemill::wordsearch
