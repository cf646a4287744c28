#include "engine/compare/sweep.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "base/buffer.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/usage_error.hpp"
#include "engine/compare/puzzle_sets.hpp"
#include "text/arguments.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"
#include "wordsearch/model/geometry.hpp"

namespace puzzlemill::engine {
namespace {

struct Axis {
  std::string_view field;
  std::uint64_t SweepPoint::*member;
  std::uint64_t most;
  bool is_of_words;
};

constexpr std::array<Axis, 4> kSweepAxes = {
    {{"size", &SweepPoint::size, 4096, false},
     {"word_count", &SweepPoint::word_count, limits::kWords, true},
     {"length", &SweepPoint::length, 4096, true},
     {"alphabet", &SweepPoint::alphabet, 20'000, false}}};

const Axis& axis_named(std::string_view typed) {
  const std::vector<std::string_view> names = {"size", "word-count", "length", "alphabet"};
  const std::string name = join(split(ascii_lower_case(text::trim(typed)), '_'), "-");
  return kSweepAxes[text::index_among(names, name, "an axis of --sweep")];
}

/// Pairs each point with each of an axis's values.
void add_axis(const Axis& axis, std::string_view typed, Sweep& sweep) {
  std::set<std::uint64_t> values;
  const std::string taker = fmt::format("{} in --sweep", join(split(axis.field, '_'), "-"));
  for (const std::string_view value : split(typed, ','))
    values.insert(text::number_within(text::trim(value), 1, axis.most, taker));
  if (values.size() > 1) sweep.axes.emplace_back(axis.field);
  if (sweep.axes.size() > 2) throw UsageError("--sweep can vary one axis or two, but not three");
  if (sweep.points.size() * values.size() > kMostCases)
    throw UsageError("a sweep may have at most {} points", kMostCases);
  for (SweepPoint point : std::exchange(sweep.points, {})) {
    for (const std::uint64_t value : values) {
      point.*axis.member = value;
      sweep.points.push_back(point);
    }
  }
}

void check_point(const SweepPoint& point) {
  if (point.word_count > 0 && point.length > point.size) {
    throw UsageError("in the sweep, a word of length {} does not fit a grid of size {}",
                     point.length, point.size);
  }
  const std::uint64_t letters = point.size * point.size + point.word_count * point.length;
  if ((point.alphabet > 26 ? 3 : 1) * letters + 3 * (point.size + point.word_count + 16) >
      limits::kJobBytes)
    throw UsageError("in the sweep, a job would have more than 64 MiB of text");
}

/// The start of a line in one of a grid's dimensions, such that all of it lies within.
std::uint64_t start_for(int step, const SweepPoint& point, Random& random) {
  if (step == 0) return random.below(point.size);
  return random.below(point.size - point.length + 1) + (step < 0 ? point.length - 1 : 0);
}

void append_sweep_job(const SweepPoint& point, std::uint64_t id, Buffer& out) {
  Random random(point.alphabet, id);
  std::vector<char32_t> cells(point.size * point.size);
  // Beyond A to Z come Chinese characters, which are many and have no case.
  for (char32_t& cell : cells)
    cell = (point.alphabet > 26 ? U'一' : U'A') + random.below(point.alphabet);
  const auto append_line = [&](bool is_first, std::uint64_t cell, std::uint64_t step,
                               std::uint64_t length) {
    out.append(is_first ? "\"" : ",\"");
    for (; length > 0; --length, cell += step) text::append_code_point(cells[cell], out);
    out.append('"');
  };
  out.print(R"({"id":)", id, R"(,"grid":[)");
  for (std::uint64_t row = 0; row < point.size; ++row)
    append_line(row == 0, row * point.size, 1, point.size);
  if (point.word_count > 0) out.append(R"(],"words":[)");
  for (std::uint64_t word = 0; word < point.word_count; ++word) {
    const std::uint32_t direction = random.below(wordsearch::kDirections.size());
    const int down = wordsearch::kDown[direction];
    const int right = wordsearch::kRight[direction];
    const std::uint64_t row = start_for(down, point, random);
    const std::uint64_t col = start_for(right, point, random);
    append_line(word == 0, row * point.size + col, down * point.size + right, point.length);
  }
  out.append("]}\n");
}

}  // namespace

std::string SweepPoint::jobs() const {
  // Enough that a branch predictor cannot learn them, but few that are large.
  const std::uint64_t count =
      std::clamp<std::uint64_t>(300'000 / (size * size + word_count * (length + 4)), 1, 1000);
  Buffer lines;
  for (std::uint64_t id = 1; id <= count; ++id) append_sweep_job(*this, id, lines);
  return std::string(lines.view());
}

std::vector<timing::Label> SweepPoint::labels() const {
  std::vector<timing::Label> all;
  for (const Axis& axis : kSweepAxes) {
    const std::string value =
        axis.is_of_words && word_count == 0 ? "" : std::to_string(this->*axis.member);
    all.push_back({std::string(axis.field), value.empty() ? "null" : value, value});
  }
  return all;
}

Sweep read_sweep(std::span<const std::string> typed, bool has_dictionary) {
  Sweep sweep = {{SweepPoint()}, {}};
  if (has_dictionary) sweep.points[0].word_count = 0;
  std::vector<std::string_view> given;
  for (const std::string_view one : typed) {
    const std::size_t equals = one.find('=');
    if (equals == kNowhere)
      throw UsageError("--sweep takes AXIS=LIST, such as size=8,16,32, not {}", text::quoted(one));
    const Axis& axis = axis_named(one.substr(0, equals));
    const std::string name = text::quoted(one.substr(0, equals));
    if (std::ranges::count(given, axis.field) > 0) throw UsageError("--sweep has {} twice", name);
    if (has_dictionary && axis.is_of_words)
      throw UsageError("with --dictionary the puzzles list no words, so --sweep has no {}", name);
    given.push_back(axis.field);
    add_axis(axis, one.substr(equals + 1), sweep);
  }
  if (sweep.axes.empty()) sweep.axes.emplace_back(given.at(0));
  // The first point has the smallest grid.
  const std::uint64_t usual_length = std::min(SweepPoint().length, sweep.points[0].size);
  for (SweepPoint& point : sweep.points) {
    if (std::ranges::count(given, "length") == 0) point.length = usual_length;
    check_point(point);
  }
  return sweep;
}

}  // namespace puzzlemill::engine
