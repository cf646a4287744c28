#include <algorithm>
#include <initializer_list>

#include "text/characters.hpp"
#include "text/printable.hpp"
#include "wordsearch/json.hpp"

namespace puzzlemill::wordsearch {
namespace {

using json::Member;
using json::Value;

/// The member with the first of some names that the job has.
const Member* find(const json::Members& job, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    for (const Member& member : job) {
      if (member.name == name) return &member;
    }
  }
  return nullptr;
}

std::size_t find_size(const json::Members& job, std::initializer_list<std::string_view> names) {
  const Member* member = find(job, names);
  const std::int64_t size = member != nullptr ? member->value.whole_number().value_or(0) : 0;
  return static_cast<std::size_t>(std::max<std::int64_t>(size, 0));
}

/// Rows of one cell each are a flat list of cells, if the job gives a wider width.
Problem regroup_flat_cells(const json::Members& job, GridText& grid) {
  const std::size_t width = find_size(job, {"width", "cols", "columns"});
  if (width < 2) return {};
  const auto cells = grid.items();
  const auto singles = std::ranges::count_if(cells, [](PaddedText cell) {
    return cell.empty() || text::grapheme_size(cell) == cell.size();
  });
  if (2 * singles <= std::ssize(cells)) return {};
  const std::size_t height = find_size(job, {"height", "rows"});
  if (cells.size() % width != 0 || (height != 0 && cells.size() / width != height)) {
    return Problem(Code::kRaggedGrid, "{} do not make {} of {}", counted(cells.size(), "cell"),
                   height != 0 ? counted(height, "row") : "rows", width);
  }
  grid.regroup(width);
  return {};
}

/// One line with a width is a flat string of cells.
Problem read_grid_string(const json::Members& job, PaddedText lines, GridText& grid) {
  grid.add_lines(lines);
  const std::size_t width = find_size(job, {"width", "cols", "columns"});
  if (grid.row_count() != 1 || width < 2) return {};
  const PaddedText line = grid.items()[0];
  if (line.find_first_of(" ,;\t") != PaddedText::npos) return {};
  grid.clear();
  text::for_each_grapheme(
      line, [&](std::string_view cell) { grid.add_string_row(PaddedText::trust(cell)); });
  return regroup_flat_cells(job, grid);
}

Problem read_cell_row(json::Array cells, GridText& grid) {
  Problem problem;
  const std::size_t row = grid.row_count() + 1;
  grid.add_cell_row([&](std::vector<PaddedText>& items) {
    const std::size_t before = items.size();
    for (const Value cell : cells) {
      if (!cell.is_string() && !cell.is_null()) {
        problem = json::wrong_kind(fmt::format("cell {} of row {}", items.size() - before + 1, row),
                                   "a string", cell);
        return;
      }
      items.push_back(cell.is_null() ? PaddedText() : cell.string());
    }
  });
  return problem;
}

Problem read_grid(const json::Members& job, const Member& member, GridText& grid) {
  const auto copy_rows = [&](auto& rows) { return member.value.array().copy_if_strings(rows); };
  if (member.value.is_array() && grid.assign_string_rows(copy_rows)) [[likely]] {
    return regroup_flat_cells(job, grid);
  }
  grid.clear();
  if (member.value.is_string()) return read_grid_string(job, member.value.string(), grid);
  if (!member.value.is_array()) {
    return json::wrong_kind(member.name, "an array of rows or a string", member.value);
  }
  for (const Value row : member.value.array()) {
    if (row.is_string()) {
      grid.add_string_row(row.string());
    } else if (!row.is_array()) {
      return json::wrong_kind(fmt::format("row {}", grid.row_count() + 1), "a string or an array",
                              row);
    } else if (auto problem = read_cell_row(row.array(), grid)) {
      return problem;
    }
  }
  return grid.is_all_strings() ? regroup_flat_cells(job, grid) : Problem();
}

Problem read_words(const Member& member, std::vector<PaddedText>& words) {
  if (!member.value.is_array()) return json::wrong_kind(member.name, "an array", member.value);
  if (member.value.array().size() > limits::kWords) {
    return too_large("more than {} words", limits::kWords);
  }
  if (member.value.array().copy_if_strings(words)) return {};
  words.clear();
  for (const Value item : member.value.array()) {
    const Value word = item.member("word").value_or(item);
    if (!word.is_string()) {
      return json::wrong_kind(fmt::format("word {}", words.size() + 1),
                              "a string or an object with a \"word\"", word);
    }
    words.push_back(word.string());
  }
  return {};
}

Problem read_directions(const Member& member, DirectionSet& directions) {
  if (!member.value.is_array()) return json::wrong_kind(member.name, "an array", member.value);
  directions = 0;
  for (const Value name : member.value.array()) {
    const auto direction = name.is_string() ? direction_named(name.string()) : std::nullopt;
    if (!direction) {
      return json::wrong_kind("a direction", fmt::format("one of {}", join(kDirectionNames, ", ")),
                              name);
    }
    directions |= only(*direction);
  }
  return directions == 0 ? bad_field("directions is empty") : Problem();
}

std::optional<Square> place_in(Value answer, std::string_view name) {
  const auto place = answer.member(name);
  if (!place || !place->is_array() || place->array().size() != 2) return std::nullopt;
  std::array<int, 2> parts{};
  std::size_t at = 0;
  for (const Value part : place->array()) {
    const auto number = part.whole_number();
    if (!number) return std::nullopt;
    // Beyond any grid is a wrong answer, not a bad job.
    parts[at++] = static_cast<int>(std::clamp<std::int64_t>(*number, -1, 2 * limits::kCells));
  }
  return Square{parts[0], parts[1]};
}

Problem read_answers(const Member& member, Request& request) {
  if (!member.value.is_array()) return json::wrong_kind(member.name, "an array", member.value);
  request.has_answers = true;
  request.answers.clear();
  for (const Value answer : member.value.array()) {
    const auto word = answer.member("word");
    const auto start = place_in(answer, "start");
    const auto end = place_in(answer, "end");
    if (!word || !word->is_string() || !start || !end) {
      return bad_field("answer {} needs a word, and a start and an end as [row, column]",
                       request.answers.size() + 1);
    }
    request.answers.push_back({word->string(), *start, *end});
  }
  return {};
}

Problem read_option(const Member& member, Request& request) {
  Options& options = request.options;
  if (member.name == "count") return json::read_flag(member, options.count);
  if (member.name == "directions") return read_directions(member, options.directions);
  if (member.name == "case_sensitive")
    return json::read_flag(member, options.folding.case_sensitive);
  if (member.name == "ignore_accents")
    return json::read_flag(member, options.folding.ignore_accents);
  if (member.name == "wrap") return json::read_flag(member, options.wrap);
  if (member.name == "leftover") return json::read_flag(member, options.leftover);
  if (member.name == "answers") return read_answers(member, request);
  if (member.name == "base") {
    std::uint64_t base = 0;
    if (auto problem = json::read_number(member, 1, base)) return problem;
    options.base = static_cast<std::uint32_t>(base);
  }
  return {};
}

}  // namespace

Problem read_request(const json::Members& job, const Options& defaults, Request& request) {
  request.options = defaults;
  request.answers.clear();
  request.has_answers = false;
  const Member* grid = nullptr;
  const Member* words = nullptr;
  for (const Member& member : job) {
    if (member.name == "grid") {
      grid = &member;
    } else if (member.name == "words") {
      words = &member;
    } else if (auto problem = read_option(member, request)) {
      return problem;
    }
  }
  if (grid == nullptr) grid = find(job, {"puzzle", "board"});
  if (words == nullptr) words = find(job, {"word_list", "wordlist", "wordsToSearchFor"});
  if (grid == nullptr) return bad_field("grid is missing");
  if (auto problem = read_grid(job, *grid, request.grid)) return problem;
  request.has_words = words != nullptr;
  if (request.has_words) return read_words(*words, request.words);
  request.words.clear();
  return {};
}

}  // namespace puzzlemill::wordsearch
