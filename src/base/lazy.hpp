#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <utility>

namespace puzzlemill {

/// A value that the first thread to ask for it makes.
template <class T>
class Lazy {
 public:
  explicit Lazy(std::function<std::unique_ptr<T>()> make) : make_(std::move(make)) {}

  const T& operator*() const {
    std::call_once(once_, [&] { value_ = make_(); });
    return *value_;
  }

 private:
  std::function<std::unique_ptr<T>()> make_;
  mutable std::once_flag once_;
  mutable std::unique_ptr<T> value_;
};

}  // namespace puzzlemill
