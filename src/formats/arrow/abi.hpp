#pragma once

#include <cstdint>
#include <utility>

// The layouts of Arrow's C data and stream interfaces, which need no Arrow library.
namespace puzzlemill::arrow {

struct Schema {
  static constexpr std::int64_t kNullable = 2;

  const char* format;
  const char* name;
  const char* metadata;
  std::int64_t flags;
  std::int64_t n_children;
  Schema** children;
  Schema* dictionary;
  void (*release)(Schema*);
  void* private_data;
};

struct Array {
  std::int64_t length;
  std::int64_t null_count;
  std::int64_t offset;
  std::int64_t n_buffers;
  std::int64_t n_children;
  const void** buffers;
  Array** children;
  Array* dictionary;
  void (*release)(Array*);
  void* private_data;
};

struct Stream {
  int (*get_schema)(Stream*, Schema* out);
  int (*get_next)(Stream*, Array* out);
  const char* (*get_last_error)(Stream*);
  void (*release)(Stream*);
  void* private_data;
};

/// Releases one of those, unless it has been handed over.
template <class Raw>
class Owned {
 public:
  Owned() = default;
  /// Takes it over, and marks the original as released.
  explicit Owned(Raw& from) : raw(from) { from.release = nullptr; }
  Owned(Owned&& other) noexcept : Owned(other.raw) {}
  Owned& operator=(Owned&& other) noexcept {
    std::swap(raw, other.raw);
    return *this;
  }
  ~Owned() {
    if (raw.release != nullptr) raw.release(&raw);
  }

  explicit operator bool() const { return raw.release != nullptr; }
  Raw hand_over() { return std::exchange(raw, {}); }

  Raw raw{};
};

}  // namespace puzzlemill::arrow
