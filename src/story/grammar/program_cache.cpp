#include "story/grammar/program_cache.hpp"

#include "base/bytes16.hpp"

namespace puzzlemill::story::grammar {
namespace {

void append_counted(std::string_view text, std::uint32_t more, Buffer& key) {
  char* const at = key.room(8 + text.size());
  store(at, text.size() | std::uint64_t{more} << 32);
  key.commit(at + 8);
  key.append(text);
}

}  // namespace

void ProgramCache::make_key(const Source& source, const Options& options, Buffer& key) {
  key.clear();
  for (const std::string_view option : {options.rule, options.labelled, options.held_out})
    append_counted(option, options.is_lenient ? 1 : 0, key);
  append_counted(source.built_in_name, 0, key);
  if (!source.built_in_name.empty()) return;
  for (const Source::Rule& rule : source.rules) {
    append_counted(rule.name, rule.count, key);
    for (const Source::Choice& choice : source.choices_of(rule))
      append_counted(choice.text, 2 * choice.line + (choice.is_text ? 1 : 0), key);
  }
}

std::shared_ptr<const ProgramCache::Compiled> ProgramCache::find_or_compile(
    std::string_view key, const Source& source, const Options& options) {
  // Memory must stay flat even if each job has a grammar of its own.
  constexpr std::size_t kMostBytes = std::size_t{32} << 20;
  constexpr std::size_t kBytesOfAny = 2048;
  std::shared_ptr<Compiled> compiled;
  {
    const std::scoped_lock lock(mutex_);
    if (const auto known = by_key_.find(key); known != by_key_.end()) {
      compiled = known->second;
    } else {
      if (bytes_ > kMostBytes) by_key_.clear(), bytes_ = 0;
      compiled = std::make_shared<Compiled>();
      compiled->key = key;
      by_key_.emplace(compiled->key, compiled);
      bytes_ += kBytesOfAny + key.size();
    }
  }
  std::call_once(compiled->once, [&] {
    Rules rules;
    Program program;
    compiled->problem = rules.read(source, options);
    if (!compiled->problem) compiled->problem = program.compile(rules);
    compiled->program = std::move(program);
    const std::scoped_lock lock(mutex_);
    bytes_ += compiled->program.memory();
  });
  return compiled;
}

}  // namespace puzzlemill::story::grammar
