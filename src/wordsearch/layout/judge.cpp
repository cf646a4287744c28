#include "wordsearch/layout/judge.hpp"

#include <algorithm>

namespace puzzlemill::wordsearch::layout {

Judge::Judge(bool wrap) {
  request_.options = {.folding = {.ignore_accents = true}, .count = true, .wrap = wrap};
  request_.has_words = true;
}

void Judge::look_at(const Cells& rows) {
  const std::size_t cols = std::ranges::max(rows, {}, &Strings::size).size();
  std::size_t bytes = 0;
  for (const Strings& row : rows) bytes += join(row, "").size() + cols;
  // With room for all, the texts below never move.
  cells_.clear();
  cells_.room(bytes);
  const auto keep = [&](std::string_view text) {
    cells_.append(text);
    return cells_.view().slice(cells_.size() - text.size());
  };
  request_.grid.clear();
  for (Strings row : rows) {
    row.resize(cols);
    if (const std::string joined = joined_row(row); !joined.empty()) {
      request_.grid.add_string_row(keep(joined));
    } else {
      request_.grid.add_cell_row([&](auto& items) {
        for (const std::string& cell : row) items.push_back(keep(cell));
      });
    }
  }
}

bool Judge::finds(std::string_view word) {
  word_.clear();
  word_.append(word);
  request_.words.assign(1, word_.view());
  return !solver_.solve(request_) && solver_.matches().missing() == 0;
}

}  // namespace puzzlemill::wordsearch::layout
