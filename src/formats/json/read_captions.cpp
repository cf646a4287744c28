#include "formats/json/read_captions.hpp"

namespace puzzlemill::json {

jobs::Captions read_captions(const JobReader& reader) {
  const auto member = [&](std::string_view name, std::string_view with_capital) {
    const auto exact = reader.other_member(name);
    return exact ? exact : reader.other_member(with_capital);
  };
  const auto text_of = [](Value value) {
    const auto number = value.whole_number();
    return number ? std::to_string(*number)
                  : std::string(value.is_string() ? value.string() : PaddedText());
  };
  jobs::Captions captions;
  if (const auto title = member("title", "Title")) captions.title = text_of(*title);
  if (const auto message = reader.other_member("message"); message && message->is_string())
    captions.message = message->string();
  if (const auto clues = member("clues", "Clues"); clues && clues->is_array()) {
    for (const Value clue : clues->array()) captions.clues.push_back(text_of(clue));
  }
  if (const auto words = reader.other_member("secret_words"); words && words->is_array()) {
    for (const Value word : words->array()) {
      if (word.is_string()) captions.secret_words.push_back(word.string());
    }
  }
  return captions;
}

}  // namespace puzzlemill::json
