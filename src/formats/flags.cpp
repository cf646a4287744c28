#include "formats/flags.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/overloaded.hpp"
#include "base/strings.hpp"
#include "base/usage_error.hpp"
#include "text/arguments.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace puzzlemill::formats {

namespace field = jobs::field;

Flag flag_of(const jobs::Field& option) {
  Flag flag = {fmt::format("--{}", option.name), "", option.help, {}};
  std::ranges::replace(flag.name, '_', '-');
  std::visit(
      Overloaded{[](bool*) {},  //
                 [&](PaddedText*) { flag.value = "TEXT"; },
                 [&](field::Language) { flag.value = "TAG"; },
                 [&](field::Directions) { flag.value = "LIST"; },
                 [&](field::Names) { flag.value = "LIST"; },
                 [&](field::Number number) { flag.value = number.largest == 1 ? "0|1" : "N"; },
                 [&](field::Choice choice) {
                   flag.value = "NAME";
                   flag.choices.assign(choice.names.begin(), choice.names.end());
                 },
                 [&](const auto&) {
                   throw std::logic_error(flag.name + " is of a type that no flag has");
                 }},
      option.slot);
  return flag;
}

jobs::OptionValue read_flag(const jobs::Field& option, std::string_view typed) {
  const std::string name = flag_of(option).name;
  if (const auto* number = std::get_if<field::Number>(&option.slot))
    return text::number_within(typed, number->smallest, number->largest, name);
  if (const auto* choice = std::get_if<field::Choice>(&option.slot))
    return text::index_among(choice->names, typed, name);
  if (std::holds_alternative<field::Directions>(option.slot)) return read_directions(typed, name);
  if (std::holds_alternative<bool*>(option.slot)) return typed == "false" ? 0U : 1U;
  if (std::holds_alternative<field::Language>(option.slot) && !text::Language::is_tag(typed))
    throw UsageError("{} takes a tag such as de or pt-BR, not {}", name, text::quoted(typed));
  if (!text::is_valid_utf8(typed))
    throw UsageError("{} {} is not UTF-8", name, text::quoted(typed));
  return std::string(typed);
}

wordsearch::DirectionSet read_directions(std::string_view typed, std::string_view flag) {
  const std::string list = text::printable(typed);
  wordsearch::DirectionSet directions = 0;
  for (const std::string_view name : split(list, ',')) {
    const auto direction = wordsearch::direction_named(text::trim(name));
    if (!direction) {
      throw UsageError("{} takes some of {}, not {}", flag, join(wordsearch::kDirectionNames, ","),
                       text::quoted(name));
    }
    directions |= only(*direction);
  }
  return directions;
}

}  // namespace puzzlemill::formats
