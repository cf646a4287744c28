#include "formats/json/raw_text.hpp"

namespace puzzlemill::json {

PaddedText RawWalker::follow(PaddedText value, std::span<const std::string> path) {
  for (const std::string& step : path) {
    if (value.empty()) break;
    const PaddedText outer = PaddedText::trust({after_blanks(value.data()), value.end()});
    value = {};
    if (outer[0] == '{') {
      for_each_member(outer, [&](PaddedText name, PaddedText member) {
        if (name == step && !is_null(member)) value = member;
      });
    } else if (std::optional<std::uint64_t> left = parse_whole_number(step); outer[0] == '[') {
      for_each_item(outer, [&](PaddedText item) {
        if (left && (*left)-- == 0 && !is_null(item)) value = item;
      });
    }
  }
  return value;
}

PaddedText RawWalker::unescaped(PaddedText quoted) {
  if (!name_parser_) name_parser_.emplace();
  Value name;
  return name_parser_->parse(quoted, name) ? PaddedText() : name.string();
}

}  // namespace puzzlemill::json
