#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/buffer.hpp"

namespace puzzlemill::story::grammar {

struct Modifier {
  enum Kind : std::uint8_t {
    kA,
    kCapitalize,
    kCapitalizeAll,
    kEd,
    kFirstS,
    kReplace,
    kS,
    kAppend,  ///< Of the text that stands for an unknown one.
  };

  Kind kind;
  std::string from = {};
  std::string to = {};
};

/// In the order of the kinds.
inline constexpr std::array<std::string_view, Modifier::kAppend> kModifierNames = {
    "a", "capitalize", "capitalizeAll", "ed", "firstS", "replace", "s"};

/// What a modifier does to a text, as parts that it replaces. Labels can follow those.
class Edits {
 public:
  /// Returns false if the result would pass the limits of a story.
  [[nodiscard]] bool find(const Modifier& modifier, std::string_view text);

  [[nodiscard]] std::size_t count() const { return edits_.size(); }
  [[nodiscard]] std::size_t added_bytes() const { return replacements_.size(); }

  /// Changes the end of a buffer, from `start`, which must be the text that find() had.
  void apply(Buffer& buffer, std::size_t start);

  // Where a part of the text starts and ends afterwards. What is put before a word stays outside,
  // and a new ending inside.
  [[nodiscard]] std::size_t moved_start(std::size_t start) const;
  [[nodiscard]] std::size_t moved_end(std::size_t end) const;

 private:
  /// A part of the old text, and what stands for it in the new one.
  struct Edit {
    std::uint32_t start;
    std::uint32_t end;
    std::uint32_t new_start;
    std::uint32_t new_end;
  };

  /// From left to right. `part` lies in the text.
  void add(std::string_view part, std::string_view replacement);
  void capitalize(std::string_view word);
  void inflect(std::string_view word, Modifier::Kind ending);
  void replace(std::string_view from, std::string_view to);

  std::string_view text_;
  std::vector<Edit> edits_;
  Buffer replacements_;
  bool is_too_large_ = false;
  Buffer scratch_;
};

}  // namespace puzzlemill::story::grammar
