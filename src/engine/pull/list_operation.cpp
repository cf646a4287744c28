#include "engine/pull/list_operation.hpp"

#include "engine/copy_feed.hpp"
#include "engine/list_loader.hpp"
#include "engine/list_worker.hpp"
#include "formats/arrow/value_kinds.hpp"
#include "formats/arrow/write_results.hpp"
#include "wordsearch/generate/compiled_recipe.hpp"

namespace puzzlemill::engine {
namespace {

/// Looks at the lists before any is made, to fix the columns of their table.
class ListSurvey {
 public:
  explicit ListSurvey(const ListSettings& settings)
      : settings_(settings), loader_(settings), kept_(settings.fields.kept.size()) {}

  void add(const JobItems& items, std::size_t index) {
    const Problem problem = loader_.load(items, index);
    const importers::ListJob& list = loader_.list();
    const json::Node id = arrow::node_of(list.id);
    ids_.add(json::Value(&id));
    lacks_an_id_ = lacks_an_id_ || json::Value(&id).is_null();
    for (std::size_t at = 0; loader_.members() && at < kept_.size(); ++at) {
      if (const auto value = loader_.members()->follow(settings_.fields.kept[at].path))
        kept_[at].add(*value);
    }
    if (problem || has_cell_rows_ || recipe_.compile(list.recipe)) return;
    has_cell_rows_ = !recipe_.symbol_table().is_simple() ||
                     recipe_.symbol_table().style().language.has_conjuncts();
  }

  [[nodiscard]] ListColumns columns() const {
    return {id_type().kind == arrow::Kind::kText, has_cell_rows_};
  }

  [[nodiscard]] arrow::Layout layout() const {
    using arrow::Field;
    using From = arrow::Layout::From;
    const Field text = Field::text("");
    const Field number = Field::number("");
    const Field answer = {
        "",
        "+s",
        {Field::text("word"), Field::list_of("start", number), Field::list_of("end", number)}};
    arrow::Layout layout;
    for (const Field& column :
         {id_type(), Field::text("type"), Field::text("title"),
          Field::list_of("grid", has_cell_rows_ ? Field::list_of("", text) : text),
          Field::list_of("words", text), Field::list_of("clues", text),
          Field::list_of("secret_words", text), Field::text("message"), Field("leftover", "b"),
          Field::text("language"), Field("ignore_accents", "b"), Field::list_of("answers", answer)})
      layout.add(column, {From::kMember, {}, {column.name}});
    for (std::size_t at = 0; at < kept_.size(); ++at) {
      const std::string& name = settings_.fields.kept[at].name;
      layout.add(kept_[at].type(name), {From::kMember, {}, {name}});
    }
    layout.add(Field::text("error"), {From::kError});
    return layout;
  }

 private:
  [[nodiscard]] arrow::Field id_type() const {
    return lacks_an_id_ || settings_.copies > 1 ? arrow::Field::text("id") : ids_.type("id");
  }

  const ListSettings& settings_;
  ListLoader loader_;
  wordsearch::generator::CompiledRecipe recipe_;
  arrow::ValueKinds ids_;
  std::vector<arrow::ValueKinds> kept_;
  bool lacks_an_id_ = false;
  bool has_cell_rows_ = false;
};

class ListOperation final : public Operation {
 public:
  ListOperation(Jobs lists, ListSettings settings, bool has_rejects)
      : settings_(std::move(settings)), has_rejects_(has_rejects), source_(std::move(lists)) {}

  void begin_lines(bool /*restores_members*/) override { source_.begin(filter_); }

  arrow::Document& begin_table(const Poll& poll) override {
    source_.begin(filter_);
    ListSurvey survey(settings_);
    // A table's types do not tell which scripts its lists are in.
    source_.look_ahead(
        JobSource::kMostRowsAhead,
        [&](const JobItems& items, std::size_t index) { survey.add(items, index); }, poll);
    columns_ = survey.columns();
    return table_.emplace(survey.layout());
  }

  pipeline::Feed& feed() override { return copies_; }
  bool refill(bool has_run_dry) override {
    return copies_.holds_more() || source_.refill(has_run_dry);
  }
  [[nodiscard]] bool may_wait() const override { return source_.may_wait(); }

  [[nodiscard]] std::unique_ptr<pipeline::Worker> make_worker() const override {
    return make_list_worker(settings_, columns_, has_rejects_);
  }

 private:
  ListSettings settings_;
  bool has_rejects_;
  MemberFilter filter_{settings_.fields, MemberFilter::Use::kValue};
  JobSource source_;
  CopyFeed copies_{source_.feed(), settings_.copies};
  std::optional<ListColumns> columns_;
  std::optional<arrow::Document> table_;
};

}  // namespace

std::unique_ptr<Operation> list_operation(Jobs lists, ListSettings settings, bool has_rejects) {
  return std::make_unique<ListOperation>(std::move(lists), std::move(settings), has_rejects);
}

}  // namespace puzzlemill::engine
