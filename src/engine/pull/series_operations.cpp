#include "engine/pull/series_operations.hpp"

#include "base/usage_error.hpp"
#include "formats/arrow/write_results.hpp"
#include "jobs/kinds.hpp"

namespace puzzlemill::engine {
namespace {

class GenerateOperation final : public Operation {
 public:
  explicit GenerateOperation(Generation generation)
      : generation_(std::move(generation)),
        feed_(generation_.series().start, generation_.series().count) {}

  arrow::Document& begin_table(const Poll& /*poll*/) override {
    if (generation_.recipe().mix == Mix::kMixed)
      throw UsageError(
          "a table holds jobs of one kind, and mixed makes several; iterate, or write NDJSON");
    arrow::Layout layout;
    arrow::Field job = arrow::type_of_jobs(generation_.recipe(), generation_.has_answers());
    for (arrow::Field& column : job.children)
      layout.add(std::move(column), {arrow::Layout::From::kMadeJob});
    return table_.emplace(std::move(layout));
  }

  pipeline::Feed& feed() override { return feed_; }
  [[nodiscard]] std::unique_ptr<pipeline::Worker> make_worker() const override {
    return generation_.make_worker(table_.has_value());
  }

 private:
  Generation generation_;
  pipeline::NumberFeed feed_;
  std::optional<arrow::Document> table_;
};

arrow::Layout layout_of_stories(const formats::CorpusForm& form) {
  using From = arrow::Layout::From;
  const jobs::Settings unused;
  jobs::StoryHandler handler(unused);
  form.prepare(handler);
  arrow::Layout layout;
  layout.kind = jobs::kind_named(jobs::StoryHandler::kName);
  layout.add(arrow::Field::text("id"), {From::kId});
  layout.add(arrow::Field::text("type"), {From::kType});
  for (std::uint32_t at = 0; at < handler.result_fields.size(); ++at) {
    const jobs::ResultField& field = handler.result_fields[at];
    if (!field.is_absent())
      layout.add(arrow::type_of(field, {}), {.from = From::kResult, .field = at});
  }
  layout.add(arrow::Field::text("error"), {From::kError});
  return layout;
}

class StoryOperation final : public Operation {
 public:
  explicit StoryOperation(std::unique_ptr<Corpus> corpus) : corpus_(std::move(corpus)) {}

  [[nodiscard]] std::span<const std::string> splits() const override { return corpus_->splits(); }
  void use_files(std::span<io::Sink* const> files) override { corpus_->use_files(files); }
  arrow::Document& begin_table(const Poll& /*poll*/) override {
    return table_.emplace(layout_of_stories(corpus_->use_table()));
  }
  pipeline::Feed& feed() override { return corpus_->feed(); }
  void check_is_whole() const override { corpus_->check_is_whole(); }
  void adapt(pipeline::Work& work) override { corpus_->adapt(work); }
  [[nodiscard]] std::unique_ptr<pipeline::Worker> make_worker() const override {
    return corpus_->make_worker();
  }

 private:
  std::unique_ptr<Corpus> corpus_;
  std::optional<arrow::Document> table_;
};

}  // namespace

std::unique_ptr<Operation> generate_operation(Generation generation) {
  return std::make_unique<GenerateOperation>(std::move(generation));
}

std::unique_ptr<Operation> story_operation(std::unique_ptr<Corpus> corpus) {
  return std::make_unique<StoryOperation>(std::move(corpus));
}

}  // namespace puzzlemill::engine
