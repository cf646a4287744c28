#include "story/json.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "base/embedded.hpp"
#include "base/limits.hpp"
#include "base/pen.hpp"
#include "json/write.hpp"
#include "text/printable.hpp"

namespace puzzlemill::story {
namespace {

constexpr auto kThemeFields =
    std::to_array<std::string_view>({"things", "parts", "properties", "plural_parts", "refusal",
                                     "ending", "singular_verb", "plural_verb"});
constexpr auto kPlotFields = std::to_array<std::string_view>({"refusals", "distinct", "agree"});

bool is_theme_field(std::string_view name) { return std::ranges::count(kThemeFields, name) != 0; }

Problem read_theme_field(const json::Member& member, Theme& theme) {
  if (member.name == "things") return json::read_strings(member, theme.things);
  if (member.name == "parts") return json::read_strings(member, theme.parts);
  if (member.name == "properties") return json::read_strings(member, theme.properties);
  if (member.name == "plural_parts") {
    theme.lists_plurals = true;
    return json::read_strings(member, theme.plural_parts);
  }
  PaddedText text;
  if (auto problem = json::read_string(member, text)) return problem;
  if (member.name == "refusal") theme.refusal = text;
  if (member.name == "ending") theme.ending = text;
  if (member.name == "singular_verb") theme.singular_verb = text;
  if (member.name == "plural_verb") theme.plural_verb = text;
  return {};
}

Problem read_plot_field(const json::Member& member, Plot& plot) {
  if (member.name == "distinct") return json::read_flag(member, plot.distinct);
  if (member.name == "agree") return json::read_flag(member, plot.agree);
  if (member.name != "refusals") return {};
  if (member.value.natural().value_or(0) > limits::kRefusals) {
    return too_large("more than {} refusals", limits::kRefusals);
  }
  return json::read_number(member, limits::kRefusals, plot.refusals);
}

Problem unknown_field(std::string_view name) {
  std::vector<std::string_view> known(kThemeFields.begin(), kThemeFields.end());
  known.insert(known.end(), kPlotFields.begin(), kPlotFields.end());
  const std::string hint = suggestion(name, known);
  return bad_field("a theme has no field {}{}", text::quoted(name),
                   hint.empty() ? fmt::format("; it has {}", join(known, ", ")) : hint);
}

}  // namespace

const ThemeFile& ThemeFile::embedded() {
  static const auto kFile = [] {
    auto file = std::make_unique<ThemeFile>();
    if (const auto problem = file->read_over_theme(embedded::kDefaultTheme)) {
      throw std::logic_error(problem.cause());
    }
    return file;
  }();
  return *kFile;
}

Problem ThemeFile::read(std::string_view json) {
  theme_ = embedded().theme();
  plot_ = {};
  return read_over_theme(json);
}

Problem ThemeFile::read_over_theme(std::string_view json) {
  const Buffer padded(json);
  json::Value root;
  if (auto problem = parser_.parse(padded.view(), root)) return problem;
  if (!root.is_object()) return json::wrong_kind("a theme", "an object", root);
  json::Members members;
  root.list_members(members);
  for (const json::Member& member : members) {
    if (is_theme_field(member.name)) {
      if (auto problem = read_theme_field(member, theme_)) return problem;
    } else if (std::ranges::count(kPlotFields, member.name) != 0) {
      if (auto problem = read_plot_field(member, plot_)) return problem;
    } else if (member.name != "name" && member.name != "description" && member.name != "type") {
      return unknown_field(member.name);
    }
  }
  return {};
}

Problem read_request(const json::Members& job, Request& request) {
  request.plot = {};
  request.seed.reset();
  request.index = 0;
  request.has_own_theme = false;
  for (const json::Member& member : job) {
    Problem problem;
    if (member.name == "seed") {
      problem = json::read_number(member, limits::kLargestSeed, request.seed.emplace());
    } else if (member.name == "index") {
      problem = json::read_number(member, limits::kLargestSeed, request.index);
    } else if (is_theme_field(member.name)) {
      if (!request.has_own_theme) request.theme = ThemeFile::embedded().theme();
      request.has_own_theme = true;
      problem = read_theme_field(member, request.theme);
    } else {
      problem = read_plot_field(member, request.plot);
    }
    if (problem) return problem;
  }
  return {};
}

void write_result(std::uint64_t seed, std::uint64_t index, const Teller& told, Buffer& out) {
  Pen pen(out.room(128 + json::longest_escaped(told.thing().size() + told.text().size())));
  pen.literal(R"(,"seed":)");
  pen.number(seed);
  pen.literal(R"(,"index":)");
  pen.number(index);
  pen.literal(R"(,"thing":")");
  pen = Pen(json::write_escaped(told.thing(), pen.at()));
  pen.literal(R"(","text":")");
  pen = Pen(json::write_escaped(told.text(), pen.at()));
  pen.byte('"');
  out.commit(pen.at());
}

}  // namespace puzzlemill::story
