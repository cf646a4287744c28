#pragma once

#include <hs.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "wordsearch/search/strategies/unrolled.hpp"
#include "wordsearch/search/strategy.hpp"

namespace puzzlemill::bench {

/// The outside peer: a literal database of each word and its reverse, run over the unrolled lines.
class Hyperscan final : public wordsearch::Strategy {
 public:
  ~Hyperscan() override { hs_free_scratch(scratch_); }

  static std::unique_ptr<Strategy> make() { return std::make_unique<Hyperscan>(); }

  void prepare(const wordsearch::Puzzle& puzzle) override {
    lines_.read(puzzle.board);
    database_ = puzzle.words.indexed(own_).compiled.get();
    hs_alloc_scratch(database_, &scratch_);
  }

  void search(const wordsearch::Puzzle& puzzle, wordsearch::Matches& matches) override {
    auto report = [&](unsigned id, std::size_t end) {
      lines_.report(puzzle, id / 2, end - puzzle.words[id / 2].size(), id % 2 == 1, matches);
    };
    const auto on_match = [](unsigned id, unsigned long long, unsigned long long end, unsigned,
                             void* context) {
      (*static_cast<decltype(report)*>(context))(id, end);
      return 0;
    };
    const std::string_view text = wordsearch::as_text(lines_.text());
    hs_scan(database_, text.data(), static_cast<unsigned>(text.size()), 0, scratch_, on_match,
            &report);
  }

 private:
  struct Database {
    void build(const wordsearch::WordSet& words) {
      std::vector<std::string> literals;
      for (wordsearch::WordIndex word = 0; word < words.size(); ++word) {
        literals.emplace_back(words[word].begin(), words[word].end());
        literals.emplace_back(words[word].rbegin(), words[word].rend());
      }
      std::vector<const char*> starts;
      std::vector<std::size_t> sizes;
      std::vector<unsigned> ids;
      for (const std::string& literal : literals) {
        ids.push_back(static_cast<unsigned>(ids.size()));
        starts.push_back(literal.data());
        sizes.push_back(literal.size());
      }
      const std::vector<unsigned> flags(ids.size());
      hs_database_t* database = nullptr;
      hs_compile_error_t* error = nullptr;
      if (hs_compile_lit_multi(starts.data(), flags.data(), ids.data(), sizes.data(),
                               static_cast<unsigned>(ids.size()), HS_MODE_BLOCK, nullptr, &database,
                               &error) != HS_SUCCESS) {
        throw std::runtime_error(error->message);
      }
      compiled.reset(database, hs_free_database);
    }

    std::shared_ptr<hs_database_t> compiled;
  };

  wordsearch::Unrolled lines_;
  Database own_;
  const hs_database_t* database_ = nullptr;
  hs_scratch_t* scratch_ = nullptr;
};

}  // namespace puzzlemill::bench
