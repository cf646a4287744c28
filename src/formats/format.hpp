#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "io/part.hpp"
#include "io/sink.hpp"
#include "jobs/handler.hpp"
#include "jobs/job.hpp"

namespace puzzlemill::formats {

/// A part of an output that takes jobs, once they have been computed or have failed.
class Writer : public io::Part {
 public:
  virtual void add(const jobs::Job& job) = 0;
};

/// One whole output.
class Document {
 public:
  virtual ~Document() = default;

  /// Any thread may call it.
  virtual std::unique_ptr<Writer> make_writer() = 0;
  /// Writes what comes after the last part.
  virtual void finish() {}
};

struct Destination {
  io::Sink& sink;
  bool takes_colour = false;
};

struct Format {
  std::string_view name;     ///< After --format.
  std::string_view summary;  ///< For --help.
  jobs::Needs needs;
  std::unique_ptr<Document> (*open)(const Destination& destination);
};

std::span<const Format> all_formats();

/// The `open` of a format whose output is nothing but its parts' bytes.
template <class OwnWriter>
std::unique_ptr<Document> open_concatenated(const Destination& destination) {
  class Concatenated final : public Document {
   public:
    explicit Concatenated(const Destination& to) : destination_(to) {}
    std::unique_ptr<Writer> make_writer() override {
      return std::make_unique<OwnWriter>(destination_);
    }

   private:
    Destination destination_;
  };
  return std::make_unique<Concatenated>(destination);
}

}  // namespace puzzlemill::formats
