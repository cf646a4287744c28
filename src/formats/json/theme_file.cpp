#include "formats/json/theme_file.hpp"

#include <algorithm>

#include "formats/json/field_reader.hpp"
#include "text/printable.hpp"

namespace puzzlemill::json {

Problem ThemeFile::read(std::string_view text, const jobs::Settings& settings) {
  text_ = Buffer(text);
  Value root;
  if (auto problem = parser_.parse(text_.view(), root)) return problem;
  if (!root.is_object()) return wrong_kind("a theme", "an object", root);

  std::vector<std::string_view> known;
  for (const jobs::Field& field : story_.fields) {
    const bool is_for_grammars = field.name == "grammar" || field.only_with != nullptr;
    if (field.name != "seed" && field.name != "index" && !is_for_grammars)
      known.push_back(field.name);
  }
  std::vector<Member> members;
  root.for_each_member([&](const Member& member) { members.push_back(member); });
  for (const Member& member : members) {
    const std::string_view name = member.name;
    if (std::ranges::count(known, name) != 0 || name == "name" || name == "description" ||
        name == "type")
      continue;
    const std::string hint =
        root.member("origin") ? "; --grammar takes a grammar" : suggestion(name, known);
    return bad_field("a theme has no field {}{}", text::quoted(name),
                     hint.empty() ? "; it has " + join(known, ", ") : hint);
  }

  story_.clear();
  if (auto problem = FieldReader(story_.fields).read(members)) return problem;
  defaults_.emplace(story_.fields, settings).apply();
  return {};
}

}  // namespace puzzlemill::json
