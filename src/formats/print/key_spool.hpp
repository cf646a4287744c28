#pragma once

#include <cstdint>
#include <functional>

#include "formats/drawing/drawing.hpp"
#include "io/spool.hpp"

namespace puzzlemill::print {

/// Holds a book's keys until its last puzzle is written, in memory that does not grow.
class KeySpool {
 public:
  void add(const drawing::Drawing& key);
  /// In order. Call it once.
  void for_each(const std::function<void(const drawing::Drawing&)>& visit);

 private:
  io::Spool spool_;
};

}  // namespace puzzlemill::print
