#include "bent.hpp"

#include <map>
#include <memory>
#include <set>

#include "base/strings.hpp"

namespace puzzlemill::bench {
namespace {

/// The solver that most people write: a recursion over nodes of 26 children.
class PlainWalk {
 public:
  PlainWalk(const Words& words, int side) : neighbours_(static_cast<std::size_t>(side * side)) {
    for (std::size_t word = 0; word < words.size(); ++word) {
      std::uint32_t node = 0;
      for (const char letter : words[word].folded) {
        if (nodes_[node].children[letter - 'a'] == 0) {
          nodes_[node].children[letter - 'a'] = static_cast<std::uint32_t>(nodes_.size());
          nodes_.emplace_back();
        }
        node = nodes_[node].children[letter - 'a'];
      }
      nodes_[node].word = static_cast<int>(word);
    }
    for (int cell = 0; cell < side * side; ++cell) {
      for (const auto [down, right] : kSteps) {
        const int row = cell / side + down;
        const int col = cell % side + right;
        if (std::min(row, col) >= 0 && std::max(row, col) < side)
          neighbours_[cell] |= Cells{1} << (row * side + col);
      }
    }
  }

  /// Calls `found(word, cells)` for each path. The board's letters are small, in reading order.
  template <class Found>
  void walk(std::string_view board, Found found) const {
    walk(board, 0, ~Cells{0} >> (64 - board.size()), 0, found);
  }

 private:
  using Cells = std::uint64_t;
  struct Node {
    std::array<std::uint32_t, 26> children{};
    int word = -1;
  };

  template <class Found>
  void walk(std::string_view board, std::uint32_t node, Cells next, Cells used,
            Found& found) const {
    if (nodes_[node].word >= 0) found(nodes_[node].word, used);
    for (next &= ~used; next != 0; next &= next - 1) {
      const int cell = __builtin_ctzll(next);
      if (const std::uint32_t child = nodes_[node].children[board[cell] - 'a'])
        walk(board, child, neighbours_[cell], used | Cells{1} << cell, found);
    }
  }

  std::vector<Node> nodes_{1};
  std::vector<Cells> neighbours_;
};

/// As "word ++", with a sign for each match, for each entry of some results.
std::vector<std::string> entries_in(std::string_view results) {
  std::vector<std::string> entries;
  for (const std::string_view part : split(results, '{')) {
    if (part.starts_with(R"("word":)")) entries.emplace_back(split(part, '"')[3]) += ' ';
    const std::size_t count = part.find(R"("count":)");
    if (count != std::string_view::npos)
      entries.back().append(std::stoul(std::string(part.substr(count + 8))), '+');
    if (part.starts_with(R"("start":)")) entries.back() += '+';
  }
  return entries;
}

}  // namespace

std::vector<Contender> bent_boards(int side, bool counts) {
  constexpr std::size_t kBoards = 500;
  const Words words = dictionary_of({.dictionary = kWholeDictionary});
  const auto plain = std::make_shared<PlainWalk>(words, side);
  Workload load = {.dictionary = join(words, "\n", [](const Text& word) { return word.written; })};
  std::vector<std::string> boards(kBoards);
  std::vector<std::string> entries;
  Random random(1);
  for (std::string& board : boards) {
    // Letters as frequent as in the dictionary.
    while (std::ssize(board) < side * side) {
      const std::string& word = words[random.below(words.size())].folded;
      board += word[random.below(word.size())];
    }
    load.jobs +=
        fmt::format(R"({{"grid":"{}","width":{},"bent":true,"count":{}}})", board, side, counts) +
        '\n';
    std::map<int, std::set<std::uint64_t>> found;
    plain->walk(board, [&](int word, std::uint64_t cells) { found[word].insert(cells); });
    for (const auto& [word, sets] : found)
      entries.push_back(fmt::format("{} {:+<{}}", words[word].written, "", sets.size()));
  }
  load.is_right = [&](std::string_view results) { return entries_in(results) == entries; };
  const auto walk = [=, size = words.size()](benchmark::State& state) {
    std::vector<std::size_t> last_board(size);
    std::size_t found = 0;
    for (std::size_t board = 1; state.KeepRunning(); ++board) {
      plain->walk(boards[board % kBoards], [&](int word, std::uint64_t /*cells*/) {
        found += std::exchange(last_board[word], board) != board ? 1 : 0;
      });
    }
    benchmark::DoNotOptimize(found);
    state.SetItemsProcessed(state.iterations());
  };
  return {pipeline("one thread", load), {"plain", walk}};
}

}  // namespace puzzlemill::bench
