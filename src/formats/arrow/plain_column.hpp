#pragma once

#include <cstdint>

#include "formats/arrow/field.hpp"
#include "formats/json/value_store.hpp"

namespace puzzlemill::arrow {

/// The quick way to read the commonest columns: whole numbers, texts and lists of texts. It keeps
/// their buffers at hand, and gives up on any value that needs a closer look.
class PlainColumn {
 public:
  PlainColumn(const Field& type, const Array& array);

  /// Adds what a ValueReader would, or nothing. `index` counts from the array's own offset.
  bool add(std::int64_t index, json::ValueStore& store) const;

 private:
  enum class Values : std::uint8_t { kOther, kNumbers, kTexts, kLargeTexts, kViews };

  bool add_texts(std::int64_t first, std::int64_t end, json::ValueStore& store) const;
  template <class Offset>
  bool add_adjacent(std::int64_t first, std::int64_t end, json::ValueStore& store) const;
  bool add_views(std::int64_t first, std::int64_t end, json::ValueStore& store) const;

  Values values_ = Values::kOther;
  std::uint8_t list_width_ = 0;  ///< Of its offsets, if it is a list.
  std::int64_t offset_;
  const void* validity_ = nullptr;
  const char* list_offsets_ = nullptr;
  const char* slots_ = nullptr;  ///< The numbers, or the texts' offsets or views, from the first.
  const char* bytes_ = nullptr;
  std::int64_t readable_ = 0;  ///< How far a text may reach in `bytes_`, or the views in `slots_`.
  const Array* items_;
};

}  // namespace puzzlemill::arrow
