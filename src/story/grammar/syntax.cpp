#include "story/grammar/syntax.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "text/printable.hpp"

namespace puzzlemill::story::grammar {
namespace {

struct Section {
  enum Kind : std::uint8_t { kText, kTag, kAction };

  Kind kind;
  std::string_view text;  ///< Without its marks.
};

/// Cuts a text at its outermost marks. Returns a mark that has no partner, or 0.
char cut_sections(std::string_view text, std::vector<Section>& sections) {
  std::int64_t depth = 0;
  bool closes_too_many = false;
  bool is_in_a_tag = false;
  std::size_t start = 0;
  const auto end_section = [&](Section::Kind kind, std::size_t end) {
    if (kind != Section::kText || start < end)
      sections.push_back({kind, text.substr(start, end - start)});
    start = end + 1;
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == '[') {
      if (depth++ == 0 && !is_in_a_tag) end_section(Section::kText, at);
    } else if (text[at] == ']') {
      if (--depth == 0 && !is_in_a_tag) end_section(Section::kAction, at);
      closes_too_many = closes_too_many || depth < 0;
    } else if (text[at] == '#' && depth == 0) {
      end_section(is_in_a_tag ? Section::kTag : Section::kText, at);
      is_in_a_tag = !is_in_a_tag;
    }
  }
  end_section(Section::kText, text.size());
  return closes_too_many ? ']' : depth > 0 ? '[' : is_in_a_tag ? '#' : '\0';
}

enum class Within : std::uint8_t { kAction, kTag, kArguments };

/// Tracery cuts at every separator. That spoils one which is escaped, or in a nested action or a
/// modifier's arguments, so those stay whole here.
std::vector<std::string_view> cut_at(char separator, std::string_view text, Within within) {
  std::vector<std::string_view> parts;
  std::int64_t depth = 0;
  bool is_in_a_tag = within == Within::kTag;
  bool is_in_arguments = false;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char mark = text[at];
    if (mark == '\\') {
      ++at;
    } else if (mark == separator && depth <= 0 && !is_in_arguments) {
      parts.push_back(text.substr(start, at - start));
      start = at + 1;
    } else if (within != Within::kArguments) {
      depth += mark == '[' ? 1 : mark == ']' ? -1 : 0;
      if (mark == '#' && depth == 0) is_in_a_tag = !is_in_a_tag;
      is_in_arguments = is_in_a_tag && mark != ')' && (is_in_arguments || mark == '(');
    }
  }
  parts.push_back(text.substr(start));
  return parts;
}

}  // namespace

Problem Parser::parse(std::string_view choice) {
  omissions = {};
  if (choice.find_first_of("#[]") != kNowhere) return parse_text(choice, 0);
  steps.push_back({unescaped(choice), Step::kText});
  return {};
}

Problem Parser::parse_text(std::string_view text, std::size_t depth) {
  if (depth > limits::kNesting)
    return too_large("nests actions more than {} deep", limits::kNesting);
  std::vector<Section> sections;
  if (const char mark = cut_sections(text, sections); mark != 0 && !is_lenient_) {
    return bad_field(R"(has a {0} without a partner in {1}; for the sign itself, JSON has \\{0})",
                     mark, text::quoted(text));
  }
  for (const auto& [kind, inside] : sections) {
    if (kind == Section::kText) {
      steps.push_back({unescaped(inside), Step::kText});
    } else if (auto problem =
                   kind == Section::kTag ? parse_tag(inside, depth) : parse_action(inside, depth)) {
      return problem;
    }
  }
  return {};
}

/// A tag's actions come first, wherever they stand, and its pushes are undone after it.
Problem Parser::parse_tag(std::string_view tag, std::size_t depth) {
  std::vector<Section> sections;
  cut_sections(tag, sections);
  std::vector<std::string_view> names;
  std::vector<Step> undoing;
  for (const auto& [kind, inside] : sections) {
    if (kind == Section::kText) {
      names.push_back(inside);
      continue;
    }
    if (auto problem = parse_action(inside, depth)) return problem;
    if (steps.back().kind == Step::kPush) undoing.push_back({steps.back().text, Step::kPop});
  }
  if (names.size() != 1 && !is_lenient_) {
    return bad_field("has the tag {}, which names {}", text::quoted(fmt::format("#{}#", tag)),
                     names.empty() ? "no rule" : "more than one rule");
  }
  const auto parts = cut_at('.', names.empty() ? "undefined" : names[0], Within::kTag);
  steps.push_back({unescaped(parts[0]), Step::kUse, static_cast<std::uint32_t>(modifiers.size()),
                   static_cast<std::uint32_t>(parts.size() - 1)});
  for (const std::string_view modifier : std::span(parts).subspan(1)) {
    if (auto problem = parse_modifier(modifier)) return problem;
  }
  steps.insert(steps.end(), undoing.begin(), undoing.end());
  return {};
}

Problem Parser::parse_action(std::string_view action, std::size_t depth) {
  const auto parts = cut_at(':', action, Within::kAction);
  if (parts.size() > 2) omissions[kSecondColon] = action;
  if (parts.size() == 1 && action.find_first_of("#[") == kNowhere) omissions[kProse] = action;
  if (parts.size() > 1 && parts[1] == "POP") {
    steps.push_back({unescaped(parts[0]), Step::kPop});
    return {};
  }
  const bool pushes = parts.size() > 1;
  const auto values = pushes ? cut_at(',', parts[1], Within::kAction) : parts;
  for (const std::string_view value : values) {
    steps.push_back({{}, Step::kOpen});
    if (auto problem = parse_text(value, depth + 1)) return problem;
    steps.push_back({{}, pushes ? Step::kKeep : Step::kDrop});
  }
  if (pushes)
    steps.push_back(
        {unescaped(parts[0]), Step::kPush, 0, static_cast<std::uint32_t>(values.size())});
  return {};
}

Problem Parser::parse_modifier(std::string_view text) {
  const std::size_t open = text.find('(');
  const std::size_t close = text.rfind(')');
  const bool has_arguments = open > 0 && close != kNowhere && open < close && open + 1 < close;
  const std::string_view name = has_arguments ? text.substr(0, open) : text;
  const auto arguments =
      cut_at(',', has_arguments ? text.substr(open + 1, close - open - 1) : "", Within::kArguments);
  const auto kind =
      static_cast<Modifier::Kind>(std::ranges::find(kModifierNames, name) - kModifierNames.begin());
  if (kind == Modifier::kReplace && arguments.size() > 1) {
    modifiers.push_back(
        {kind, std::string(unescaped(arguments[0])), std::string(unescaped(arguments[1]))});
  } else if (kind != Modifier::kReplace && kind != Modifier::kAppend) {
    modifiers.push_back({kind});
  } else if (is_lenient_) {
    modifiers.push_back({Modifier::kAppend, "", fmt::format("((.{}))", unescaped(name))});
  } else if (kind == Modifier::kReplace) {
    return bad_field("has {}, but that needs two texts, as in replace(a,b)", text::quoted(text));
  } else {
    const std::string hint = suggestion(name, kModifierNames);
    return bad_field("has the unknown modifier {}{}", text::quoted(name),
                     hint.empty() ? "; there are " + join(kModifierNames, ", ") : hint);
  }
  return {};
}

std::string_view Parser::unescaped(std::string_view text) {
  if (text.find('\\') == kNowhere) return text;
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\\' || ++at < text.size()) plain += text[at];
  }
  return texts_.keep(plain);
}

}  // namespace puzzlemill::story::grammar
