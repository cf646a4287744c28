#include "engine/list_loader.hpp"

namespace puzzlemill::engine {

Problem ListLoader::load(const JobItems& items, std::size_t index) {
  json::Value root;
  if (items.form == JobItems::Form::kRows) {
    Problem problem = items.rows->read(items.first_row + index, values_, root);
    return read(std::move(problem), root, {});
  }
  const json::Record& record = items.batch.records[index];
  const std::string_view text = items.batch.text_of(record);
  Problem problem =
      record.flaw == json::Flaw::kNone ? parser_.parse(text, root) : json::problem_of(record.flaw);
  return read(std::move(problem), root, text);
}

Problem ListLoader::read(Problem problem, json::Value root, std::string_view text) {
  list_ = settings_.defaults;
  members_ = !problem && root.is_object() ? std::optional(root) : std::nullopt;
  if (!settings_.fields.kept.empty()) {
    !members_      ? kept_.find_in_only({}, {})
    : text.empty() ? kept_.find_in(root)
                   : kept_.find_in(PaddedText::trust(text));
  }
  if (!problem) problem = importers::read_list_job(root, settings_.fields, list_);
  if (!list_.recipe.title) list_.recipe.title.emplace();
  return problem;
}

}  // namespace puzzlemill::engine
