#include "jobs/handlers.hpp"

#include "base/overloaded.hpp"
#include "jobs/kinds.hpp"
#include "jobs/kinds/hangman.hpp"

namespace puzzlemill::jobs {

Problem compute_or_check(const Job& job, const Needs& needs, Tally& tally) {
  if (!needs.only_kind.empty() && kinds()[job.kind].name != needs.only_kind) {
    return bad_field("this output format takes only {} jobs, not {}", needs.only_kind,
                     kinds()[job.kind].name);
  }
  if (needs.result) return job.handler->compute(needs, tally);
  ++tally.only_checked;
  return job.handler->check();
}

Defaults::Defaults(std::span<const Field> fields, const Settings& settings) {
  for (const Field& field : fields) {
    const auto found = settings.defaults.find(field.name);
    if (field.help.empty() || found == settings.defaults.end()) continue;
    if (field.flag_needs_type && !settings.named_kind.starts_with(HangmanHandler::kName)) continue;
    const auto* text = std::get_if<std::string>(&found->second);
    defaults_.push_back(text != nullptr ? Default{&field, 0, texts_.keep(*text)}
                                        : Default{&field, std::get<0>(found->second), {}});
  }
}

void Defaults::apply(const Default& one) {
  std::visit(
      Overloaded{
          [&](bool* flag) { *flag = one.number != 0; },
          [&](field::Number number) { *number.value = one.number; },
          [&](field::Choice choice) { *choice.index = static_cast<std::uint8_t>(one.number); },
          [&](field::Directions all) { *all.set = static_cast<unsigned>(one.number); },
          [&](field::Language language) { *language.tag = one.text; },
          [&](field::Names names) { *names.text = one.text; },
          [&](PaddedText* text) { *text = one.text; },
          [](const auto& /*no option has another type*/) {}},
      one.field->slot);
  if (one.field->is_given != nullptr) *one.field->is_given = true;
}

Handlers::Handlers(const Settings& settings) {
  for (const Kind& kind : kinds()) {
    handlers_.push_back(kind.make(settings));
    defaults_.emplace_back(handlers_.back()->fields, settings);
  }
}

}  // namespace puzzlemill::jobs
