#include "hangman/json.hpp"

#include <algorithm>
#include "base/limits.hpp"
#include "base/pen.hpp"
#include "hangman/art.hpp"
#include "json/write.hpp"
#include "text/printable.hpp"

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
      return json::wrong_kind(fmt::format("each item of {}", member.name), "one letter", item);
    }
    // The space keeps two items from joining into one grapheme.
    if (!item.string().empty() && (item.string()[0] & 0x80) != 0) scratch.append(' ');
    scratch.append(item.string());
  }
  letters = scratch.view();
  return {};
}

Problem read_style(const json::Member& member, Style& style) {
  PaddedText name;
  if (auto problem = json::read_string(member, name)) return problem;
  const auto* found = std::ranges::find(kStyleNames, std::string_view(name));
  if (found == kStyleNames.end())
    return bad_field("player {} is none of {}", text::quoted(name), join(kStyleNames, ", "));
  style = static_cast<Style>(found - kStyleNames.begin());
  return {};
}

}  // namespace

Problem give_hint(const json::Members& job, Buffer& scratch, Player& player) {
  PaddedText pattern;
  PaddedText wrong;
  Style style = kDefaultStyle;
  for (const json::Member& member : job) {
    Problem problem;
    if (member.name == "pattern") problem = json::read_string(member, pattern);
    if (member.name == "wrong") problem = read_letters(member, scratch, wrong);
    if (member.name == "player") problem = read_style(member, style);
    if (problem) return problem;
  }
  return pattern.empty() ? bad_field("pattern is missing or empty")
                         : player.hint(pattern, wrong, style);
}

Problem read_match(const json::Members& job, Match& match) {
  match = {};
  for (const json::Member& member : job) {
    Problem problem;
    if (member.name == "word") problem = json::read_string(member, match.word);
    if (member.name == "player") problem = read_style(member, match.style);
    if (member.name == "frames") problem = json::read_flag(member, match.wants_frames);
    if (problem) return problem;
  }
  if (match.word.size() > limits::kPlayedWordBytes)
    return too_large("a player's word may have at most {} bytes", limits::kPlayedWordBytes);
  return match.word.empty() ? bad_field("word is missing or empty") : Problem();
}

void write_hint(const Player& player, Buffer& out) {
  out.print(R"(,"candidates":)", player.candidates(), R"(,"examples":)");
  json::append_strings(player.examples(), out);
  json::append_field("guess", player.guesses(), out);
}

void write_outcome(const Player& player, const Game& game, Buffer& out) {
  json::append_field("guesses", player.guesses(), out);
  out.print(R"(,"status":")", kStatusNames[game.status()], R"(","misses":)", game.misses());
}

void write_frames(PaddedText word, const Player& player, Game& game, Buffer& art, Buffer& out) {
  out.append(R"(,"frames":)");
  json::append_array(player.guess_ends(), out, [&](std::size_t end) {
    json::append_string(art_of(word, player.guesses().slice(0, end), game, art), out);
  });
}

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
