#include "formats/json/repaired_job.hpp"

#include <algorithm>

#include "formats/json/rewrite_key.hpp"
#include "formats/json/syntax.hpp"
#include "formats/json/write_fields.hpp"

namespace puzzlemill::json {
namespace {

using wordsearch::Cell;
using wordsearch::Square;
using wordsearch::repair::Change;
using wordsearch::repair::Repair;

void append_changes(const Repair& repair, std::uint64_t base, Buffer& out) {
  append_array(repair.changes, out, [&](const Change& change) {
    const Square at = repair.grid->shape().square(static_cast<std::uint32_t>(change.cell));
    out.print(R"({"place":[)", at.row + base, ',', at.col + base, ']');
    append_field("from", repair.grid->first_text(change.cell), out);
    append_field("to", change.to.text, out);
    out.append('}');
  });
}

/// A copy in which all but the plain bytes within strings are blanked out.
void copy_string_contents(std::string_view text, std::string& copy) {
  copy.assign(text.size(), '\0');
  bool is_inside = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') {
      is_inside = !is_inside;
    } else if (text[at] == '\\') {
      at += text[at + 1] == 'u' ? 5 : 1;
    } else if (is_inside) {
      copy[at] = text[at];
    }
  }
}

}  // namespace

PaddedText RepairedJobWriter::on_one_line(PaddedText job) {
  if (job.find('\n') == PaddedText::npos) {
    const std::size_t start = job.find('{');
    return job.slice(start, job.rfind('}') + 1 - start);
  }
  minified_.clear();
  append_minified(job, minified_);
  return minified_.view();
}

template <class Append>
void RepairedJobWriter::replace(std::string_view old, Append append) {
  const std::size_t start = replacements_.size();
  append();
  edits_.push_back({old, start, replacements_.size()});
}

/// Whatever form a grid has, its cells come in reading order. Going backwards passes no header.
bool RepairedJobWriter::append_grid_as_given(PaddedText given, const Repair& repair) {
  if (Value grid; given.find("\\u") != PaddedText::npos && !parser_.parse(given, grid)) {
    unescaped_.clear();
    append_value(grid, unescaped_);
    given = unescaped_.view();
  }
  copy_string_contents(given, in_strings_);
  const wordsearch::repair::Draft& grid = *repair.grid;
  std::vector<std::size_t> places(repair.changes.size());
  std::size_t unplaced = places.size();
  std::string_view before = in_strings_;
  for (Cell cell = grid.shape().size() - 1; unplaced > 0; --cell) {
    if (grid[cell].symbol == wordsearch::kHole) continue;
    const bool is_changed = cell == repair.changes[unplaced - 1].cell;
    const std::string_view text = is_changed ? grid.first_text(cell) : grid[cell].text;
    const std::size_t place = text.size() == 1 ? before.rfind(text[0]) : before.rfind(text);
    if (place == std::string_view::npos) return false;
    before = before.substr(0, place);
    if (is_changed) places[--unplaced] = place;
  }
  std::size_t done = 0;
  for (std::size_t at = 0; at < places.size(); ++at) {
    replacements_.append(given.substr(done, places[at] - done));
    append_escaped(repair.changes[at].to.text, replacements_);
    done = places[at] + grid.first_text(repair.changes[at].cell).size();
  }
  replacements_.append(given.substr(done));
  return true;
}

void RepairedJobWriter::write(const Source& source, const Repair& repair, GridForm form,
                              Buffer& out) {
  const PaddedText job = on_one_line(source.text);
  const auto text_of = [&](std::string_view field) {
    return walker_.follow(job, source.reader.path_to(field, source.job));
  };
  edits_.clear();
  replacements_.clear();
  if (!repair.changes.empty()) {
    const PaddedText given = text_of("grid");
    replace(given, [&] {
      if (form == GridForm::kAsGiven && append_grid_as_given(given, repair)) return;
      const wordsearch::repair::Draft& grid = *repair.grid;
      append_grid(
          grid.shape(), [&](Square at) { return grid[grid.shape().cell(at)].text; }, replacements_);
    });
  }
  if (!repair.key.empty()) {
    const PaddedText key = text_of("answers");
    replace(key, [&] { rewrite_key(key, source.request.answers, repair.key, replacements_); });
  }
  const auto changes = [&] { append_changes(repair, source.request.options.base, replacements_); };
  if (source.reader.has_key("changes")) {
    walker_.for_each_member(job, [&](PaddedText name, PaddedText value) {
      if (name == "changes") replace(value, changes);
    });
  } else {
    replace(job.substr(job.size() - 1, 0), [&] {
      replacements_.append(R"(,"changes":)");
      changes();
    });
  }

  std::ranges::sort(edits_, {}, [](const Edit& edit) { return edit.old.data(); });
  const char* done = job.data();
  for (const auto& [old, start, end] : edits_) {
    if (old.data() < done) continue;
    out.print(std::string_view(done, old.data()), replacements_.view().substr(start, end - start));
    done = old.data() + old.size();
  }
  out.print(std::string_view(done, job.data() + job.size()), '\n');
}

}  // namespace puzzlemill::json
