#pragma once

#include <string_view>

#include "base/buffer.hpp"
#include "base/overloaded.hpp"
#include "base/pen.hpp"
#include "formats/json/value.hpp"
#include "formats/json/write.hpp"
#include "jobs/field.hpp"
#include "jobs/job.hpp"
#include "wordsearch/model/cell_row.hpp"

// The parts of jobs, some of which results have too.
namespace puzzlemill::json {

/// Appends the opening brace and the id.
inline void begin_object(const jobs::Id& id, Buffer& out) {
  out.append(R"({"id":)");
  std::visit(Overloaded{[&](std::monostate) { out.append("null"); },
                        [&](std::uint64_t number) {
                          Pen pen(out.room(Pen::kLongestNumber));
                          pen.number(number);
                          out.commit(pen.at());
                        },
                        [&](std::int64_t negative) {
                          out.print('-', 0 - static_cast<std::uint64_t>(negative));
                        },
                        [&](PaddedText text) { append_string(text, out); }},
             id);
}

/// Appends `,"name":value`.
void append_kept(const jobs::KeptField& field, Buffer& out);

/// Appends what a request holds for a field, in its plainest form. A grid must be sound.
void append_slot(const jobs::Slot& slot, Buffer& out);

/// Appends a string if that keeps the row's cells apart, and otherwise an array.
void append_row(const wordsearch::CellRow& row, Buffer& out);

/// Appends a grid, given its size and a function from a square to its text.
template <class CellAt>
void append_grid(wordsearch::Extent extent, CellAt cell_at, Buffer& out) {
  out.append('[');
  for (wordsearch::Square at; at.row < extent.rows; ++at.row) {
    wordsearch::CellRow row;
    for (at.col = 0; at.col < extent.cols; ++at.col) row.push_back(cell_at(at));
    if (at.row > 0) out.append(',');
    append_row(row, out);
  }
  out.append(']');
}

/// A parsed value, as JSON again.
void append_value(Value value, Buffer& out);

/// The same, but a string has no quotes, and 3.0 is 3, as a data frame means it.
std::string text_of(Value value);

}  // namespace puzzlemill::json
