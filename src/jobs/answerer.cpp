#include "jobs/answerer.hpp"

#include <array>
#include <optional>

#include <algorithm>
#include "base/pen.hpp"
#include "jobs/fields.hpp"
#include "jobs/kind.hpp"
#include "json/parser.hpp"
#include "json/write.hpp"
#include "text/printable.hpp"
#include "wordsearch/json.hpp"

namespace puzzlemill::jobs {

namespace {

struct Place : Origin {
  std::uint64_t line;
};

}  // namespace

class Answerer::Workings {
 public:
  explicit Workings(const Settings& settings) : settings_(settings) {
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
      ((type_fields_[kind] += R"(,"type":")") += kinds_[kind].name) += "\"";
    }
    type_fields_[kUnknown] += R"(,"type":"")";
  }

  void answer(std::string_view job, const Problem& unreadable, const Place& place, Buffer& out,
              Tally& tally) {
    id_.reset();
    kind_ = kUnknown;
    valid_job_ = "{}";
    default_id_ = place.default_id;
    if (unreadable) return write(unreadable, place, out, tally);
    // Scratch is worth keeping while large jobs keep coming, but not after them or after a huge
    // one.
    largest_job_ = std::max(largest_job_, job.size());
    is_bloated_ = is_bloated_ || job.size() > kHugeJob ||
                  (largest_job_ > kLargeJob && job.size() < largest_job_ / 64);
    Problem problem = read(job);
    if (!problem) {
      if (!handlers_[kind_]) handlers_[kind_] = kinds_[kind_].make(settings_);
      problem = handlers_[kind_]->answer(members_, tally);
      is_bloated_ = is_bloated_ || handlers_[kind_]->is_bloated();
    }
    write(problem, place, out, tally);
  }

  [[nodiscard]] bool is_bloated() const { return is_bloated_; }

  void write_id(Buffer& out) const {
    if (!id_)
      return default_id_.empty() ? out.append("null") : json::append_string(default_id_, out);
    if (const auto number = id_->natural()) {
      Pen pen(out.room(Pen::kLongestNumber));
      pen.number(*number);
      return out.commit(pen.at());
    }
    if (id_->is_string()) return json::append_string(id_->string(), out);
    out.print('-', 0 - static_cast<std::uint64_t>(id_->integer().value_or(0)));
  }

  [[nodiscard]] std::string title() const {
    if (!id_) return std::string(default_id_);
    return id_->is_string() ? std::string(id_->string()) : id_->description();
  }

  void write_kept(Buffer& out) const { write_kept_fields(settings_.kept_fields, valid_job_, out); }

 private:
  static constexpr std::size_t kUnknown = Tally::kMostKinds;
  static constexpr std::size_t kLargeJob = std::size_t{256} << 10;
  static constexpr std::size_t kHugeJob = 2'200'000;  ///< Over a million Cyrillic cells.

  void write(const Problem& problem, const Place& place, Buffer& out, Tally& tally) {
    ++tally.jobs;
    if (kind_ != kUnknown) ++tally.by_kind[kind_];
    if (problem) note_failure(problem, place, tally);
    if (settings_.format == Format::kText) return write_text(problem, place, out);
    out.append(R"({"id":)");
    write_id(out);
    Pen pen(out.room(sizeof type_fields_[0]));
    pen.piece(type_fields_[kind_]);
    out.commit(pen.at());
    if (!problem) handlers_[kind_]->write_fields(out);
    if (!settings_.kept_fields.empty()) write_kept(out);
    if (problem) {
      json::append_field("error", message(problem, place), out);
      out.append("}\n");
    } else {
      out.append(",\"error\":\"\"}\n");
    }
  }

  Problem read(std::string_view job) {
    json::Value root;
    if (auto problem = parser_.parse(job, root)) return problem;
    if (!root.is_object()) {
      return Problem(Code::kBadJson, "a job must be an object, not {}", root.description());
    }
    valid_job_ = job;
    root.list_members(members_);
    if (!settings_.mappings.empty()) map_fields(settings_.mappings, root, members_);
    const json::Member* id = nullptr;
    const json::Member* type = nullptr;
    for (const json::Member& member : members_) {
      if (member.name == "id") id = &member;
      if (member.name == "type") type = &member;
    }
    Problem problem = choose_kind(type);
    if (id != nullptr) {
      if (!id->value.natural() && !id->value.is_string() && !id->value.integer()) {
        return json::wrong_kind("id", "a string or a 64-bit integer", id->value);
      }
      id_ = id->value;
    }
    return problem;
  }

  [[nodiscard]] std::string_view implied_type() const {
    std::string_view type;
    for (const json::Member& member : members_) {
      if (wordsearch::names_a_grid(member.name)) return "wordsearch";
      if (member.name == "word") type = "hangman";
    }
    return type;
  }

  Problem choose_kind(const json::Member* type) {
    PaddedText given;
    if (type != nullptr) {
      if (auto problem = json::read_string(*type, given)) return problem;
    }
    const std::string_view name = type != nullptr ? given : implied_type();
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
      if (kinds_[kind].name == name) {
        kind_ = kind;
        return {};
      }
    }
    if (type == nullptr) {
      return Problem(Code::kUnknownType,
                     "the job has no type, grid or word (--field maps other names)");
    }
    return Problem(Code::kUnknownType, "{} is none of {}", text::quoted(name),
                   join(kinds_, ", ", [](const Kind& kind) { return kind.name; }));
  }

  static std::string message(const Problem& problem, const Place& place) {
    const std::string file = place.is_one_of_several ? text::printable(place.file) + ' ' : "";
    return fmt::format("{}: {}{}{}: {}", name_of(problem.code()), file,
                       place.counts_bytes ? "byte " : "line ", place.line, problem.cause());
  }

  static void note_failure(const Problem& problem, const Place& place, Tally& tally) {
    ++tally.failed;
    ++tally.by_code[static_cast<std::size_t>(problem.code())];
    if (tally.first_failures.size() == Tally::kFailuresKept) return;
    tally.first_failures.push_back(fmt::format("{}{}{}: {}: {}", text::printable(place.file),
                                               place.counts_bytes ? ": byte " : ":", place.line,
                                               name_of(problem.code()), problem.cause()));
  }

  void write_text(const Problem& problem, const Place& place, Buffer& out) {
    out.append(kind_ == kUnknown ? "job" : kinds_[kind_].name);
    if (const std::string name = title(); !name.empty()) out.print(' ', text::printable(name));
    out.append(": ");
    problem ? out.print(message(problem, place), '\n') : handlers_[kind_]->write_text(out);
    for (const std::string& name : settings_.kept_fields) {
      Buffer field;
      write_kept_fields({&name, 1}, valid_job_, field);
      out.print(text::printable(field.view().substr(1)), '\n');
    }
    out.append('\n');
  }

  const Settings& settings_;
  std::span<const Kind> kinds_ = kinds();
  std::array<Piece<31>, kUnknown + 1> type_fields_;
  std::array<std::unique_ptr<Handler>, Tally::kMostKinds> handlers_;
  json::Parser parser_;
  std::size_t largest_job_ = 0;
  bool is_bloated_ = false;

  // The job in hand.
  std::string_view valid_job_;
  json::Members members_;
  std::optional<json::Value> id_;
  std::string_view default_id_;
  std::size_t kind_ = kUnknown;
};

Answerer::Answerer(const Settings& settings) : workings_(std::make_unique<Workings>(settings)) {}

Answerer::~Answerer() = default;

void Answerer::answer(const io::Batch& batch, std::size_t index, const Origin& origin, Buffer& out,
                      Tally& tally) {
  const io::Record& record = batch.records[index];
  workings_->answer(batch.text_of(record), io::problem_of(record.flaw), {origin, record.line}, out,
                    tally);
}

void Answerer::answer(std::string_view job, const Problem& unreadable, std::uint64_t line,
                      const Origin& origin, Buffer& out, Tally& tally) {
  workings_->answer(job, unreadable, {origin, line}, out, tally);
}

std::string Answerer::title() const { return workings_->title(); }
void Answerer::write_id(Buffer& out) const { workings_->write_id(out); }
void Answerer::write_kept(Buffer& out) const { workings_->write_kept(out); }

bool Answerer::is_bloated() const { return workings_->is_bloated(); }

}  // namespace puzzlemill::jobs
