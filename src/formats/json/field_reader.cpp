#include "formats/json/field_reader.hpp"

#include <algorithm>

#include "formats/json/read_answers.hpp"
#include "formats/json/read_wordsearch.hpp"
#include "formats/json/write_fields.hpp"
#include "text/printable.hpp"

namespace puzzlemill::json {
namespace {

namespace field = jobs::field;

/// Reads one member as each type of field. What is long and rare stays out of the hot loop.
struct SlotReader {
  Problem operator()(bool* flag) const {
    const auto given = member.value.boolean();
    if (!given) return wrong_kind(member.name, "true or false", member.value);
    *flag = *given;
    return {};
  }

  Problem operator()(field::Number number) const {
    const auto given = member.value.whole_number();
    if (given && *given >= static_cast<std::int64_t>(number.smallest) &&
        static_cast<std::uint64_t>(*given) <= number.largest) {
      *number.value = static_cast<std::uint64_t>(*given);
      return {};
    }
    return refuse(number);
  }

  [[gnu::noinline]] Problem refuse(field::Number number) const {
    if (number.is_a_limit && member.value.natural())
      return too_large("more than {} {}", number.largest, member.name);
    return wrong_kind(member.name,
                      fmt::format("a whole number from {} to {}", number.smallest, number.largest),
                      member.value);
  }

  [[gnu::noinline]] Problem operator()(field::Choice choice) const {
    PaddedText name;
    if (auto problem = read_string(member, name)) return problem;
    const auto found = std::ranges::find(choice.names, std::string_view(name));
    if (found == choice.names.end()) {
      return bad_field("{} {} is none of {}", member.name, text::quoted(name),
                       join(choice.names, ", "));
    }
    *choice.index = static_cast<std::uint8_t>(found - choice.names.begin());
    return {};
  }

  Problem operator()(PaddedText* text) const { return read_string(member, *text); }

  [[gnu::noinline]] Problem operator()(std::vector<PaddedText>* texts) const {
    if (!member.value.is_array())
      return wrong_kind(member.name, "an array of strings", member.value);
    texts->clear();
    for (const Value item : member.value.array()) {
      if (!item.is_string()) {
        return wrong_kind(fmt::format("item {} of {}", texts->size() + 1, member.name), "a string",
                          item);
      }
      texts->push_back(item.string());
    }
    return {};
  }

  Problem operator()(field::Guesses guesses) const {
    return member.value.is_string() ? read_string(member, guesses.list->letters)
                                    : read_entries(*guesses.list);
  }

  Problem operator()(field::OnlyWord only) const {
    if (only.request->has_words || !member.value.is_string()) return {};
    only.request->words.assign(1, member.value.string());
    only.request->has_words = true;
    return {};
  }

  [[gnu::noinline]] Problem operator()(field::Response response) const {
    if (member.value.is_string()) return read_string(member, *response.text);
    scratch.clear();
    append_value(member.value, scratch);
    *response.text = scratch.view();
    return {};
  }

  Problem operator()(field::GridSide side) const {
    *side.cells = static_cast<std::size_t>(
        std::max<std::int64_t>(member.value.whole_number().value_or(0), 0));
    return {};
  }

  Problem operator()(field::Language language) const {
    if (member.value.is_string()) *language.tag = member.value.string();
    return {};
  }

  Problem operator()(field::Grid grid) const {
    return read_grid(member, *grid.stated, inner, *grid.text);
  }
  Problem operator()(field::Words words) const { return read_words(member, inner, *words.words); }
  Problem operator()(field::Directions all) const { return read_directions(member, *all.set); }
  Problem operator()(field::Answers key) const { return read_answers(member, inner, *key.request); }

  Problem operator()(field::Grammar grammar) const {
    return grammars.read(member, *grammar.source);
  }

  [[gnu::noinline]] Problem operator()(field::Names names) const {
    if (member.value.is_string()) return read_string(member, *names.text);
    std::vector<PaddedText> list;
    if (auto problem = (*this)(&list)) return problem;
    scratch.clear();
    scratch.append(join(list, ","));
    *names.text = scratch.view();
    return {};
  }

  [[gnu::noinline]] Problem read_entries(hangman::GuessList& guesses) const {
    if (!member.value.is_array())
      return wrong_kind(member.name, "a string or an array of letters and words", member.value);
    guesses.clear();
    scratch.clear();
    for (const Value item : member.value.array()) {
      if (!item.is_string())
        return wrong_kind(fmt::format("each item of {}", member.name), "a letter or a word", item);
      guesses.add(item.string(), scratch);
    }
    return {};
  }

  const Member& member;
  Buffer& scratch;
  InnerParser& inner;
  GrammarReader& grammars;
};

}  // namespace

FieldReader::FieldReader(std::span<const jobs::Field> fields, std::string_view ignored) {
  targets_.reserve(fields.size());
  for (const jobs::Field& field : fields) {
    if (field.name == ignored) continue;
    Target* target = &targets_.emplace_back(Target{&field});
    const bool is_read_last =
        field.is_required || !field.other_names.empty() || field.only_with != nullptr;
    if (is_read_last) read_last_.push_back(target);
    names_.add(field.name, {target, is_read_last, 0});
  }
  // These are rare, so they are looked at last.
  for (Target* target : read_last_) {
    std::size_t rank = 0;
    for (const std::string_view name : target->field->other_names)
      names_.add(name, {target, true, ++rank});
  }
}

[[gnu::always_inline]] inline Problem FieldReader::read(const Member& member, Target& target) {
  if (target.field->is_given != nullptr) *target.field->is_given = true;
  return std::visit(SlotReader{member, target.scratch, target.inner, target.grammars},
                    target.field->slot);
}

bool FieldReader::is_a_misfit(const Member& member) {
  const Name* name = names_.find(member.name);
  return name != nullptr && !name->is_read_last && read(member, *name->target);
}

const Member* FieldReader::member_for(std::string_view field,
                                      std::span<const Member> members) const {
  const Member* best = nullptr;
  std::size_t best_rank = SIZE_MAX;
  for (const Member& member : members) {
    const Name* name = names_.find(member.name);
    if (name == nullptr || name->target->field->name != field || name->rank > best_rank) continue;
    best = &member;
    best_rank = name->rank;
  }
  return best;
}

[[gnu::flatten]] Problem FieldReader::read(std::span<const Member> members) {
  for (Target* target : read_last_) target->member = nullptr;
  met_other_name_ = false;
  for (const Member& member : members) {
    const Name* name = names_.find(member.name);
    if (name == nullptr) {
      met_other_name_ = true;
      continue;
    }
    Target& target = *name->target;
    if (!name->is_read_last) {
      if (auto problem = read(member, target)) return problem;
    } else if (target.member == nullptr || name->rank <= target.rank) {
      target.member = &member;
      target.rank = name->rank;
    }
  }
  for (Target* target : read_last_) {
    if (target->member != nullptr) {
      if (target->field->only_with != nullptr && !*target->field->only_with) continue;
      if (auto problem = read(*target->member, *target)) return problem;
    } else if (target->field->is_required) {
      return bad_field("{} is missing", target->field->name);
    }
  }
  return {};
}

}  // namespace puzzlemill::json
