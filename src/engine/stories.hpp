#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/settings.hpp"
#include "formats/json/grammar_reader.hpp"
#include "formats/json/theme_file.hpp"
#include "story/grammar/expander.hpp"
#include "story/possibilities.hpp"
#include "story/teller.hpp"

namespace puzzlemill::engine {

using json::built_in_grammar_names;
using story::Possibilities;
using GrammarOptions = story::grammar::Options;

/// The stories of one theme, or of one grammar.
class Stories {
 public:
  /// Each thread needs its own.
  class Teller {
   public:
    explicit Teller(const Stories& stories)
        : stories_(stories), classic_(stories.theme_, stories.held_out_) {}

    /// The index is less than count().
    Problem tell(std::uint64_t seed, std::uint64_t index, story::Story& story) {
      if (stories_.has_grammar()) return expander_.tell(stories_.program_, seed, index, story);
      story = classic_.tell(stories_.file_.plot(), seed, index, stories_.count_);
      return {};
    }

   private:
    const Stories& stories_;
    story::Teller classic_;
    story::grammar::Expander expander_;
  };

  /// `theme` is a theme file's text. The settings' options beat its own.
  Problem load(std::string_view theme, const Settings& settings);
  /// For a theme: "thing", "part" or "property". Another throws a UsageError.
  void hold_out(std::string_view slot);

  /// In place of a theme, and once only. `grammar` is a file's text, or a built-in one's name.
  Problem read_grammar(std::string_view grammar, bool has_lines, const GrammarOptions& options);
  /// After that, unless only the possibilities are wanted. It fails if stories seem never to work.
  Problem compile();
  [[nodiscard]] const std::vector<std::string>& notices() const { return rules_.notices; }

  [[nodiscard]] bool has_grammar() const { return !rules_.all.empty(); }
  /// How many indexes have a story.
  [[nodiscard]] std::uint64_t count() const { return count_; }
  Problem count_possibilities(Possibilities& possibilities) const;

  /// Of a theme.
  Problem tell(std::uint64_t seed, std::uint64_t index, std::string& text);

 private:
  json::ThemeFile file_;
  story::LearnedTheme theme_;
  story::Slot held_out_ = story::kNoSlot;
  story::Teller teller_{theme_};

  json::GrammarReader reader_;
  story::grammar::Rules rules_;
  story::grammar::Program program_;

  std::uint64_t count_ = 0;
};

}  // namespace puzzlemill::engine
