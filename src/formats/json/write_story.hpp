#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/buffer.hpp"
#include "base/pen.hpp"
#include "story/story.hpp"

namespace puzzlemill::json {

void append_labels(std::span<const story::Label> labels, Buffer& out);

/// Writes the results of one seed's stories, with the ids "SEED-INDEX". The bytes are those of a
/// ResultWriter, which would take longer than a short story does.
class StoryWriter {
 public:
  StoryWriter(std::uint64_t seed, bool has_thing, bool has_labels);

  /// `split` is a plain name, or empty.
  void write(const story::Story& story, std::string_view split, Buffer& out);

 private:
  void write_index(std::uint64_t index, Pen& pen) const;

  bool has_thing_;
  bool has_labels_;
  Piece<31> before_id_;
  Piece<63> before_index_;
  // The digits of an index but the last three seldom change.
  std::uint64_t thousands_ = 0;
  Piece<15> thousands_digits_;
};

}  // namespace puzzlemill::json
