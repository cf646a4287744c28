#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <unordered_map>

#include "base/strings.hpp"

namespace puzzlemill::story::english {

/// Some words, each perhaps with another form, from a text such as "ox:oxen deer".
class WordTable {
 public:
  struct Entry {
    std::string_view word;
    std::string_view form;  ///< The word itself, unless the text gives another.
  };

  explicit WordTable(std::string_view entries) {
    for (const std::string_view entry : split(entries, ' ')) {
      const std::string_view word = entry.substr(0, entry.find(':'));
      forms_.emplace(word, entry.substr(entry.find(':') + 1));
      longest_ = std::max(longest_, word.size());
    }
  }

  [[nodiscard]] bool has(std::string_view word) const { return find(word).has_value(); }

  [[nodiscard]] std::optional<Entry> find(std::string_view word) const {
    const auto found = word.size() <= longest_ ? forms_.find(word) : forms_.end();
    if (found == forms_.end()) return std::nullopt;
    return Entry{found->first, found->second};
  }

  [[nodiscard]] std::optional<Entry> longest_start_of(std::string_view word) const {
    for (word = word.substr(0, longest_); !word.empty(); word.remove_suffix(1)) {
      if (const auto entry = find(word)) return entry;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Entry> longest_end_of(std::string_view word) const {
    for (std::size_t size = std::min(word.size(), longest_); size > 0; --size) {
      if (const auto entry = find(word.substr(word.size() - size))) return entry;
    }
    return std::nullopt;
  }

 private:
  std::unordered_map<std::string_view, std::string_view> forms_;
  std::size_t longest_ = 0;
};

}  // namespace puzzlemill::story::english
