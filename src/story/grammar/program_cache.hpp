#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

#include "story/grammar/program.hpp"

namespace puzzlemill::story::grammar {

/// The grammars that a run's jobs carry, each compiled once for all threads.
class ProgramCache {
 public:
  struct Compiled {
    std::string key;
    std::once_flag once;
    Program program;
    Problem problem;
  };

  /// All that a program depends on.
  static void make_key(const Source& source, const Options& options, Buffer& key);

  std::shared_ptr<const Compiled> find_or_compile(std::string_view key, const Source& source,
                                                  const Options& options);

 private:
  std::mutex mutex_;
  std::unordered_map<std::string_view, std::shared_ptr<Compiled>> by_key_;
  std::size_t bytes_ = 0;
};

}  // namespace puzzlemill::story::grammar
