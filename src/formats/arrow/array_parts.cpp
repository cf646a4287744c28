#include "formats/arrow/array_parts.hpp"

namespace puzzlemill::arrow {

Owned<Array> ArrayParts::exported(std::int64_t length, std::int64_t null_count,
                                  std::int64_t offset) && {
  auto parts = std::make_unique<ArrayParts>(std::move(*this));
  for (Owned<Array>& child : parts->children) parts->child_pointers.push_back(&child.raw);
  Array array = {length,
                 null_count,
                 offset,
                 std::ssize(parts->buffers),
                 std::ssize(parts->children),
                 parts->buffers.data(),
                 parts->child_pointers.data(),
                 parts->dictionary ? &parts->dictionary.raw : nullptr,
                 [](Array* self) {
                   delete static_cast<ArrayParts*>(self->private_data);
                   self->release = nullptr;
                 },
                 nullptr};
  array.private_data = parts.release();
  return Owned(array);
}

}  // namespace puzzlemill::arrow
