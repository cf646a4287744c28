#include "engine/list_worker.hpp"

#include "engine/copy_feed.hpp"
#include "engine/list_loader.hpp"
#include "formats/json/write_fields.hpp"
#include "formats/json/write_generated.hpp"
#include "formats/table_writer.hpp"
#include "jobs/kinds.hpp"
#include "text/printable.hpp"
#include "wordsearch/generate/list_generator.hpp"

namespace puzzlemill::engine {
namespace {

class ListWorker final : public pipeline::Worker {
 public:
  ListWorker(const ListSettings& settings, std::optional<ListColumns> columns, bool has_rejects)
      : copies_(settings.copies), columns_(columns), has_rejects_(has_rejects), loader_(settings) {
    job_.kind = jobs::kind_named("wordsearch");
    handler_ = jobs::kinds()[job_.kind].make(handler_settings_);
    job_.handler = handler_.get();
  }

  void work(const pipeline::Items& items, std::size_t index, io::Part& part,
            jobs::Tally& tally) override {
    const auto& own = static_cast<const CopyItems&>(items);
    const std::size_t list = (own.first_item + index) / copies_;
    const std::uint64_t copy = (own.first_item + index) % copies_;
    const bool goes_on = lists_ && number_ == own.jobs->first + list && copy_ < copy;
    if (!goes_on) begin(own.jobs, list);
    copy_ = copy;
    // A list that cannot be made has one result, however many copies were asked for.
    if (copy > 0 && is_refused_) return;
    if (copy > 0) take(generator_.make_copy(copy));
    name_job();
    append_line(part.bytes);
    if (columns_) add_row(static_cast<formats::TableWriter&>(part));
    job_.count_in(tally);
    if (has_rejects_ && job_.problem && (copy == 0 || !generator_.ran_out_earlier()))
      lists_->append_line_of(list, part.rejects);
  }

 private:
  void begin(const std::shared_ptr<const JobItems>& lists, std::size_t list) {
    lists_ = lists;
    number_ = lists->first + list;
    job_.origin = lists->origin;
    job_.line =
        lists->form == JobItems::Form::kRows ? number_ + 1 : lists->batch.records[list].line;
    Problem problem = loader_.load(*lists, list);
    if (!problem) problem = generator_.begin(loader_.list().recipe, loader_.list().seed, number_);
    is_refused_ = static_cast<bool>(problem);
    take(std::move(problem));
  }

  /// A title tells more than a line does, above all of a list in a column.
  void take(Problem problem) {
    const std::string& title = *loader_.list().recipe.title;
    job_.problem = !problem || title.empty()
                       ? std::move(problem)
                       : Problem(problem.code(), "{}: {}", text::quoted(title), problem.cause());
  }

  void name_job() {
    job_.id = loader_.list().id;
    const bool has_own = !std::holds_alternative<std::monostate>(job_.id);
    const bool has_copies = copies_ > 1 && !is_refused_;
    if (has_own && !has_copies && !(columns_ && columns_->has_text_ids)) return;
    id_.clear();
    has_own ? id_.append(job_.title()) : id_.print(loader_.list().seed, '-', number_);
    if (has_copies) id_.print('-', copy_ + 1);
    job_.id = id_.view();
  }

  void append_line(Buffer& out) const {
    json::begin_object(job_.id, out);
    if (job_.problem) {
      out.append(R"(,"type":"wordsearch")");
      json::append_field("title", *loader_.list().recipe.title, out);
    } else {
      json::append_puzzle(generator_.puzzle(),
                          {.has_cell_rows = columns_ && columns_->has_cell_rows}, out);
    }
    for (const jobs::KeptField& field : loader_.kept()) json::append_kept(field, out);
    if (job_.problem) json::append_field("error", job_.error(), out);
    out.append("}\n");
  }

  /// Turns the line that was written into a row.
  void add_row(formats::TableWriter& rows) {
    json::Value made;
    Problem misfit = parser_.parse(rows.bytes.view(), made);
    const bool is_read = !misfit;
    if (is_read) misfit = rows.check(job_, made);
    if (!job_.problem) job_.problem = std::move(misfit);
    rows.add(job_, is_read ? std::optional(made) : std::nullopt);
    rows.bytes.clear();
  }

  std::uint64_t copies_;
  std::optional<ListColumns> columns_;
  bool has_rejects_;
  ListLoader loader_;
  wordsearch::generator::ListGenerator generator_;
  json::Parser parser_;
  jobs::Settings handler_settings_;
  std::unique_ptr<jobs::Handler> handler_;  ///< It only gives the job its kind.

  // The list in hand.
  std::shared_ptr<const JobItems> lists_;
  std::uint64_t number_ = 0;
  std::uint64_t copy_ = 0;
  bool is_refused_ = false;
  jobs::Job job_;
  Buffer id_;
};

}  // namespace

std::unique_ptr<pipeline::Worker> make_list_worker(const ListSettings& settings,
                                                   std::optional<ListColumns> columns,
                                                   bool has_rejects) {
  return std::make_unique<ListWorker>(settings, columns, has_rejects);
}

}  // namespace puzzlemill::engine
