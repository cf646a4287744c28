#include "importers/lines/vocabulary.hpp"

#include <algorithm>
#include <string>
#include <unordered_set>

#include "base/strings.hpp"
#include "importers/lines/tokens.hpp"
#include "text/characters.hpp"
#include "text/fold.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::importers {
namespace {

/// A text's runs of letters, folded. A capital after a small letter starts one too.
Strings terms_of(std::string_view text) {
  Strings terms;
  const char* start = text.data();
  const char* const end = start + text.size();
  const auto end_term = [&](const char* at) {
    if (at != start) terms.push_back(text::folded({start, at}, {.ignore_accents = true}));
  };
  bool follows_lower_case = false;
  for (const char* at = start; at < end;) {
    const char* const before = at;
    const char32_t character = text::decode(at);
    const bool is_letter = text::category_of(character) <= text::Category::kMark;
    if (!is_letter || (follows_lower_case && text::is_upper_case(character))) {
      end_term(before);
      start = is_letter ? before : at;
    }
    follows_lower_case = text::is_lower_case(character);
  }
  end_term(end);
  return terms;
}

class Terms {
 public:
  /// They have spaces between them, and need no plural in -s.
  explicit Terms(std::string_view all) {
    for (const std::string_view term : split(all, ' ')) terms_.insert(term);
  }

  [[nodiscard]] bool has(std::string_view term) const {
    return terms_.contains(term) || (term.size() > 3 && term.ends_with('s') &&
                                     terms_.contains(term.substr(0, term.size() - 1)));
  }
  [[nodiscard]] bool has_any_of(std::string_view text) const {
    return std::ranges::any_of(terms_of(text), [&](const auto& term) { return has(term); });
  }
  [[nodiscard]] bool has_all_of(std::string_view text) const {
    const Strings terms = terms_of(text);
    return !terms.empty() &&
           std::ranges::all_of(terms, [&](const auto& term) { return has(term); });
  }

 private:
  std::unordered_set<std::string_view> terms_;
};

}  // namespace

bool names_words(std::string_view text) {
  static const Terms kTerms(
      "word wordlist wordbank keyword searchword find vocabulary palabra palavra wort worter "
      "wortliste suchworter mot parole woorden slowa слова");
  return kTerms.has_any_of(text);
}

bool names_answers(std::string_view text) {
  static const Terms kTerms(
      "answer answerkey solution solved key output result found spoiler solucion soluciones "
      "respuesta losung losungen reponse soluzione oplossing ответы");
  const Strings terms = terms_of(text);
  const bool is_key_words = terms.size() == 2 && terms[0] == "key" && names_words(terms[1]);
  return !is_key_words && kTerms.has_any_of(text);
}

bool names_an_aside(std::string_view text) {
  static const Terms kTerms(
      "name date author by source title theme topic category size row column direction go "
      "instruction guideline rule note remark comment hint tip level difficulty message class "
      "teacher seed score time count number total usage install installation requirement feature "
      "licence license credit todo code");
  return kTerms.has_any_of(text);
}

bool may_name_a_group(std::string_view text) {
  static const Terms kTerms(
      "name theme topic category size row column level difficulty class time number");
  return kTerms.has_any_of(text);
}

bool names_a_grid(std::string_view text) {
  static const Terms kTerms(
      "grid board matrix puzzle letter table cell tile row line char character field wordsearch "
      "wordgrid gameboard grille gitter raster tablero matriz sopa griglia");
  return kTerms.has_any_of(text);
}

bool is_word_column(std::string_view name) {
  static const Terms kTerms(
      "word headword expression answer term entry lemma palabra palavra wort mot parola woord "
      "слово");
  return kTerms.has(text::folded(name, {.ignore_accents = true})) ||
         (words_in(name).size() <= 3 && names_words(name) &&
          (is_stock_title(name) || ascii_lower_case(name).ends_with(" word")));
}

bool is_other_column(std::string_view name) {
  static const Terms kTerms(
      "count frequency freq rank id no index col start end position location length pos found "
      "reading tag gender year sentence");
  return name == "#" || is_clue_column(name) || kTerms.has_any_of(name) || names_an_aside(name);
}

bool is_clue_column(std::string_view name) {
  static const Terms kTerms(
      "clue hint definition meaning translation description question pista hinweis");
  return kTerms.has_any_of(name);
}

bool is_title_column(std::string_view name) {
  static const Terms kTerms(
      "title theme topic category list puzzle group unit week lesson chapter");
  return kTerms.has_all_of(name);
}

bool is_stock_title(std::string_view line) {
  static const Terms kTerms(
      "word wordlist wordsearch list bank search puzzle grid board page no to find these the "
      "hidden "
      "following answer key solution input output palabras worter mots parole слова");
  return kTerms.has_all_of(line);
}

bool has_a_function_word(std::string_view text) {
  static const Terms kTerms(
      "a an the of in on at to for by with from and or is are was be it this that you your our "
      "der die das und ist im zu den el la los las de del en y que le les des et du il di e o os "
      "het een van и в на");
  return kTerms.has_any_of(text);
}

}  // namespace puzzlemill::importers
