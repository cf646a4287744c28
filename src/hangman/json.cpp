#include "hangman/json.hpp"

#include "base/pen.hpp"
#include "hangman/art.hpp"
#include "json/write.hpp"

namespace puzzlemill::hangman {
namespace {

/// For each number of misses, all that stands between the wrong letters and the spaced pattern.
constexpr auto kGallows = [] {
  std::array<Piece<111>, kLives + 1> pieces;
  for (std::size_t misses = 0; misses <= kLives; ++misses) {
    Piece<111>& piece = pieces[misses];
    ((piece += R"(","lives":)") += std::string_view("6543210").substr(misses, 1)) += R"(,"art":")";
    draw_gallows(misses, [&](char mark) {
      piece += mark == '\n' ? "\\n" : mark == '\\' ? "\\\\" : std::string_view(&mark, 1);
    });
  }
  return pieces;
}();

constexpr auto kStatuses = [] {
  std::array<Piece<31>, kStatusNames.size()> pieces;
  for (std::size_t status = 0; status < pieces.size(); ++status) {
    ((pieces[status] += R"(,"status":")") += kStatusNames[status]) += R"(","pattern":")";
  }
  return pieces;
}();

/// Letters come as a string, or as an array with one in each item.
Problem read_letters(const json::Member& member, Buffer& scratch, PaddedText& letters) {
  if (member.value.is_string()) return json::read_string(member, letters);
  if (!member.value.is_array()) {
    return json::wrong_kind(member.name, "a string or an array of letters", member.value);
  }
  scratch.clear();
  for (const json::Value item : member.value.array()) {
    if (!item.is_string() || text::count_graphemes(text::trim(item.string())) > 1) {
      return json::wrong_kind(concat("each item of ", member.name), "one letter", item);
    }
    // The space keeps two items from joining into one grapheme.
    if (!item.string().empty() && (item.string()[0] & 0x80) != 0) scratch.append(' ');
    scratch.append(item.string());
  }
  letters = scratch.view();
  return {};
}

}  // namespace

Problem play_job(const json::Members& job, Buffer& scratch, Game& game) {
  PaddedText word;
  PaddedText guesses;
  for (const json::Member& member : job) {
    if (member.name == "word") {
      if (auto problem = json::read_string(member, word)) return problem;
    } else if (member.name == "guesses") {
      if (auto problem = read_letters(member, scratch, guesses)) return problem;
    }
  }
  return word.empty() ? bad_field("word is missing or empty") : game.play(word, guesses);
}

void write_result(const Game& game, Buffer& out) {
  const bool plain = game.is_plain();
  const std::size_t misses = game.misses();
  const std::array texts = {game.pattern(), game.wrong(), game.spaced_pattern(),
                            game.spaced_wrong()};
  Pen pen(out.room(256 + 2 * json::longest_escaped(texts[2].size() + texts[3].size())));
  const auto write = [&](PaddedText text) {
    if (plain) return pen.text(text);
    pen = Pen(json::write_escaped(text, pen.at()));
  };
  pen.piece(kStatuses[game.status()]);
  write(texts[0]);
  pen.literal(R"(","wrong":")");
  write(texts[1]);
  pen.piece(kGallows[misses]);
  write(texts[2]);
  pen.literal("\\n");
  pen = Pen(pen.at() - (misses == 0 ? 2 : 0));
  write(texts[3]);
  pen.byte('"');
  out.commit(pen.at());
}

}  // namespace puzzlemill::hangman
