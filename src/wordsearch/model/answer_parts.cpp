#include "wordsearch/model/answer_parts.hpp"

#include "base/name_table.hpp"
#include "base/strings.hpp"

namespace puzzlemill::wordsearch {

AnswerPart part_named(std::string_view name) {
  static const NameTable<AnswerPart> kParts = [] {
    NameTable<AnswerPart> table;
    for (const auto& [part, names] : kAnswerPartNames) {
      for (const std::string_view known : split(names, ' ')) table.add(known, part);
    }
    return table;
  }();
  constexpr std::size_t kLongest = 16;
  std::array<char, kLongest + PaddedText::kSlack> plain{};
  if (name.size() > kLongest) return AnswerPart::kOther;
  std::size_t size = 0;
  for (const char byte : name) {
    if (byte != '_')
      plain[size++] = static_cast<char>('A' <= byte && byte <= 'Z' ? byte | 0x20 : byte);
  }
  const AnswerPart* part = kParts.find(PaddedText::trust({plain.data(), size}));
  return part != nullptr ? *part : AnswerPart::kOther;
}

}  // namespace puzzlemill::wordsearch
